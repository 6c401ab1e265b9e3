package ir

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/gen/client"
	"github.com/homenetmcp/homenet-mcp/gen/contract"
)

// converts lists, for the column kinds that convert, the kinds they take.
var converts = map[string][]string{
	"time":   {"int", "number"},
	"groups": {"ints"},
	"label":  {"int"},
}

// plain compiles a tool that is nothing but its allowlist entry.
func (c *compiler) plain(t *Tool, in toolYAML) {
	op := c.use(t, c.File, in.Read)
	if op == nil {
		return
	}
	if len(op.In(openapi3.ParameterInPath)) > op.Optional() || op.Reply(contract.JSON) == nil || !in.Rows.Set() || in.Columns == nil {
		c.Errorf(in.Read, "a plain read needs rows, columns, and an operation with a JSON reply and no path parameter")
		return
	}
	rows, err := contract.Field(op.Reply(contract.JSON).Schema.Value, in.Rows.Value)
	if err == nil && rows.Items == nil {
		err = errors.New("rows must name an array")
	}
	if err != nil {
		c.Errorf(in.Rows, "%s: %v", op, err)
		return
	}
	row := rows.Items.Value
	t.Plain = &Plain{Op: op, Rows: strings.FieldsFunc(in.Rows.Value, func(r rune) bool { return r == '.' })}

	for _, name := range slices.Sorted(maps.Keys(in.Fixed)) {
		if _, err := op.Parameter(name); err != nil {
			c.Errorf(in.Fixed[name], "%v", err)
		}
		t.Plain.Fixed = append(t.Plain.Fixed, Fixed{name, in.Fixed[name].Value})
	}
	for _, a := range in.Args {
		t.Args = append(t.Args, c.plainArg(a, op, row))
	}
	for _, in := range in.Columns {
		from := cmp.Or(in.From, in.Name)
		field, schema := c.field(row, from)
		if schema == nil {
			continue
		}
		has := kindOf(schema)
		col := c.column(in, has)
		col.From = field
		if col.Kind != has && !slices.Contains(converts[col.Kind], has) || schema.Nullable && client.IsNumber(schema) {
			c.Errorf(from, "field %s cannot be shown as %s", from, col.Kind)
		}
		if col.Kind == "groups" {
			c.use(t, c.File, text{Value: "group names", Line: from.Line})
		}
		t.Columns = append(t.Columns, col)
	}
}

func (c *compiler) plainArg(in argYAML, op *contract.Operation, row *openapi3.Schema) *Arg {
	switch {
	case in.Param.Set():
		p, err := op.Parameter(in.Param.Value)
		if err != nil {
			c.Errorf(in.Param, "%v", err)
			return &Arg{}
		}
		a := c.arg(in, p.Schema.Value)
		a.Param = p.Name
		return a
	case in.Equals.Set():
		field, schema := c.field(row, in.Equals)
		a := c.arg(in, schema)
		a.Equals, a.Keep = &field, true
		return a
	case in.Search != nil:
		a := c.arg(in, nil)
		for _, name := range in.Search {
			field, schema := c.field(row, name)
			if schema != nil && !strings.HasPrefix(kindOf(schema), "text") {
				c.Errorf(name, "field %s is not text", name)
			}
			a.Search = append(a.Search, field)
		}
		return a
	}
	c.Errorf(in.Name, "in a plain read, argument %s needs param, equals or search", in.Name)
	return &Arg{}
}

// field resolves "a.b", or "a[].b" for a field of every element of an array.
// The schema is nil when there is no such field.
func (c *compiler) field(row *openapi3.Schema, name text) (Field, *openapi3.Schema) {
	path, each, many := strings.Cut(name.Value, "[].")
	s, err := contract.Field(row, path)
	if err == nil && many {
		if s.Items == nil {
			err = errors.New(path + " is not an array")
		} else if s, err = contract.Field(s.Items.Value, each); err == nil {
			s = openapi3.NewArraySchema().WithItems(s)
		}
	}
	if err != nil {
		c.Errorf(name, "%v", err)
		return Field{}, nil
	}
	return Field{Path: strings.Split(path, "."), Each: each, Enum: c.box.Names.Enum(s) != ""}, s
}
