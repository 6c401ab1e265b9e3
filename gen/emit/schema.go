package emit

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/homenetmcp/homenet-mcp/gen/ir"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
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

func inputSchema(t *ir.Tool) string {
	return tool.InputSchema(slice.Each(allArgs(t), func(a *ir.Arg) tool.Argument {
		return tool.Argument{Name: a.Name, Type: ir.ArgKinds[a.Kind].Schema, Enum: a.Enum, Description: a.Description, Required: a.Required}
	}), t.Result != nil)
}

func compact[T string | []string](v T) string {
	var b bytes.Buffer
	enc := json.NewEncoder(&b)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(v) // these types always encode
	return strings.TrimSpace(b.String())
}
