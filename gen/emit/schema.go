package emit

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/homenetmcp/homenet-mcp/gen/ir"
)

// The arguments that package tool reads for every collection and every write.
var (
	pagingArgs = []*ir.Arg{
		{Name: "limit", Kind: "int"},
		{Name: "offset", Kind: "int"},
		{Name: "response_format", Kind: "enum", Enum: []string{"markdown", "json"}},
	}
	dryRunArg = &ir.Arg{Name: "dry_run", Kind: "bool", Description: "Preview only"}
)

var untilArg = &ir.Arg{Name: "until", Kind: "text", Description: "Or end at, such as 07:00 or tomorrow 8am"}

// ownArgs returns the arguments in a tool's entry, as clients see them.
func ownArgs(t *ir.Tool) (args []*ir.Arg) {
	for _, a := range t.Args {
		if a.Kind == ir.EndKind {
			args = append(args, &ir.Arg{Name: "duration", Kind: "duration", Description: a.Description}, untilArg)
		} else {
			args = append(args, a)
		}
	}
	return args
}

func allArgs(t *ir.Tool) []*ir.Arg {
	args := ownArgs(t)
	if t.Columns != nil {
		args = append(args, pagingArgs...)
	}
	if t.Writes() {
		args = append(args, dryRunArg)
	}
	return args
}

type property struct {
	Type        string    `json:"type"`
	Items       *property `json:"items,omitempty"`
	Enum        []string  `json:"enum,omitempty"`
	Description string    `json:"description,omitempty"`
}

// inputSchema is the plainest schema that says enough: one scalar type for each
// property and no references or unions, since one rejected schema can cost a
// client every tool. Properties keep the allowlist's order.
func inputSchema(t *ir.Tool) string {
	var properties, required []string
	for _, a := range allArgs(t) {
		p := property{Type: ir.ArgKinds[a.Kind].Schema, Enum: a.Enum, Description: a.Description}
		if p.Type == "array" {
			p.Items = &property{Type: "string"}
		}
		properties = append(properties, compact(a.Name)+":"+compact(p))
		if a.Required {
			required = append(required, a.Name)
		}
	}
	schema := `{"type":"object","properties":{` + strings.Join(properties, ",") + "}"
	if required != nil {
		schema += `,"required":` + compact(required)
	}
	if t.Result != nil {
		schema += closed
	}
	return schema + "}"
}

func compact[T string | []string | property](v T) string {
	var b bytes.Buffer
	enc := json.NewEncoder(&b)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(v) // these types always encode
	return strings.TrimSpace(b.String())
}
