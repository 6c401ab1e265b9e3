package tool

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// An Argument is a property of a tool's input schema.
type Argument struct {
	Name        string
	Type        string // that of JSON Schema. An array holds strings.
	Enum        []string
	Description string
	Required    bool
}

// Kind tells a person what the argument takes, such as "logs|network, required".
func (a Argument) Kind() string {
	kind := a.Type
	if a.Enum != nil {
		kind = strings.Join(a.Enum, "|")
	}
	if a.Required {
		kind += ", required"
	}
	return kind
}

func (a Argument) String() string {
	return strings.TrimSpace(fmt.Sprintf("%s (%s) %s", a.Name, a.Kind(), a.Description))
}

// Arguments reads back what [InputSchema] has written.
func (d *Def) Arguments() (all []Argument) {
	required := slice.Each(gjson.Get(d.Schema, "required").Array(), gjson.Result.String)
	for name, p := range gjson.Get(d.Schema, "properties").ForEach {
		a := Argument{Name: name.Str, Type: p.Get("type").Str, Description: p.Get("description").Str, Required: slices.Contains(required, name.Str)}
		for _, value := range p.Get("enum").Array() {
			a.Enum = append(a.Enum, value.Str)
		}
		all = append(all, a)
	}
	return all
}

// WithArguments returns a copy of the definition that takes these arguments instead.
func (d *Def) WithArguments(args []Argument) *Def {
	changed := *d
	changed.Schema = InputSchema(args, d.Output != "")
	return &changed
}

// InputSchema returns the plainest schema that says enough: one type for each property, and no references or unions,
// since one rejected schema can cost a client every tool. The arguments keep their order. A closed schema allows no others.
func InputSchema(args []Argument, closed bool) string {
	out := append(make([]byte, 0, 2048), `{"type":"object","properties":{`...)
	var required []string
	for i, a := range args {
		if i > 0 {
			out = append(out, ',')
		}
		out = jsontext.AppendString(append(jsontext.AppendString(out, a.Name), `:{"type":`...), a.Type)
		if a.Type == "array" {
			out = append(out, `,"items":{"type":"string"}`...)
		}
		out = appendList(out, "enum", a.Enum)
		if a.Description != "" {
			out = jsontext.AppendString(append(out, `,"description":`...), a.Description)
		}
		out = append(out, '}')
		if a.Required {
			required = append(required, a.Name)
		}
	}
	out = appendList(append(out, '}'), "required", required)
	if closed {
		out = append(out, `,"additionalProperties":false`...)
	}
	return string(append(out, '}'))
}

func appendList(out []byte, key string, values []string) []byte {
	if len(values) == 0 {
		return out
	}
	out = append(jsontext.AppendString(append(out, ','), key), ":["...)
	for _, value := range values {
		out = append(jsontext.AppendString(out, value), ',')
	}
	return append(out[:len(out)-1], ']')
}
