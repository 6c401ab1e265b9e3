package ir

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
)

// arg compiles an argument. Its type comes from schema when a plain read maps
// it onto the contract, else from its own "from", else from its kind.
func (c *compiler) arg(in argYAML, schema *openapi3.Schema) *Arg {
	file := c.File
	if in.shared {
		i := slices.IndexFunc(c.common.Args, func(a argYAML) bool { return a.Name.Value == in.Name.Value })
		if i < 0 {
			c.Errorf(in.Name, "%s has no argument %q", c.shared.Path, in.Name)
			return &Arg{}
		}
		in, file = c.common.Args[i], c.shared
	}
	a := &Arg{Name: in.Name.Value, Description: in.Description, Enum: in.Enum, Required: in.Required, Keep: in.Keep}
	a.Proposed = in.Proposed.Value
	if in.Proposed.Set() && ProposedKinds[a.Proposed] == "" {
		file.Errorf(in.Proposed, "proposed %q is not one of %s", a.Proposed, keys(ProposedKinds))
	}
	if in.From.Set() {
		var err error
		if schema, err = c.lookup(in.From.Value); err != nil {
			file.Errorf(in.From, "%v", err)
		}
	}
	natural := "text"
	if schema != nil {
		natural, a.EnumType = kindOf(schema), c.box.Names.Enum(schema)
		if a.Enum == nil {
			a.Enum = contract.Enum(schema)
		}
	}
	if a.Enum != nil {
		natural = "enum"
	}
	a.Kind = cmp.Or(in.Kind.Value, natural)
	if _, ok := ArgKinds[a.Kind]; !ok {
		file.Errorf(in.Name, "kind %q is not one of %s", a.Kind, keys(ArgKinds))
	}
	return a
}

// lookup resolves "POST /path name": a parameter, a field of the body, or
// failing those a field of the reply.
func (c *compiler) lookup(from string) (*openapi3.Schema, error) {
	i := strings.LastIndexByte(from, ' ')
	op, err := c.box.Find(from[:max(i, 0)])
	if err != nil {
		return nil, err
	}
	name := from[i+1:]
	if p, err := op.Parameter(name); err == nil {
		return p.Schema.Value, nil
	}
	media := cmp.Or(op.Body(), op.Reply(contract.JSON))
	if media == nil {
		return nil, fmt.Errorf("%s has no parameter %q", op, name)
	}
	s, err := contract.Field(media.Schema.Value, name)
	if err != nil {
		return nil, fmt.Errorf("%s has no parameter %q and %w", op, name, err)
	}
	return s, nil
}

// kindOf is the kind of argument or column that holds a schema's values as they are.
func kindOf(s *openapi3.Schema) string {
	switch t := contract.Type(s); t {
	case openapi3.TypeString:
		return "text"
	case openapi3.TypeInteger:
		return "int"
	case openapi3.TypeBoolean:
		return "bool"
	case openapi3.TypeArray:
		return kindOf(s.Items.Value) + "s"
	default:
		return t
	}
}

func (c *compiler) column(in columnYAML, natural string) *Column {
	if in.Labels != nil {
		natural = "label"
	}
	col := &Column{Name: in.Name.Value, Kind: cmp.Or(in.Kind.Value, natural), Optional: in.Optional, Labels: in.Labels}
	if _, ok := ColumnKinds[col.Kind]; !ok {
		c.Errorf(in.Name, "column %s: kind %q is not one of %s", col.Name, col.Kind, keys(ColumnKinds))
	}
	return col
}

func keys[V any](m map[string]V) string { return strings.Join(slices.Sorted(maps.Keys(m)), ", ") }
