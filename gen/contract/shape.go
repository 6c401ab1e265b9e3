package contract

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
)

// An overlay can change an operation with these extensions, which say in a line
// what plain OpenAPI needs a page for:
//
//	x-method: POST            the method that really works
//	x-optional: [uuid]        path parameters that may be left out
//	x-model: Unbound.…host    it reads or writes this component
//	x-rows: {id: string}      a grid's rows have these fields too
//	x-body, x-reply: {…}      the body has these fields too; the reply has this shape
//
// Every grid is a POST, since a GET ignores the paging and the phrase of many.
// A shape is a type's name, a mapping of fields, [item], or {"*": value} for a map.

// Grid returns the body of a request for rows.
func Grid() *openapi3.Schema {
	return openapi3.NewObjectSchema().
		WithProperty("current", openapi3.NewIntegerSchema()).
		WithProperty("rowCount", openapi3.NewIntegerSchema()).
		WithProperty("searchPhrase", openapi3.NewStringSchema())
}

// Rows returns the reply to such a request.
func Rows(row *openapi3.SchemaRef) *openapi3.Schema {
	rows := openapi3.NewArraySchema()
	rows.Items = row
	return openapi3.NewObjectSchema().WithProperty("rows", rows).WithProperty("total", openapi3.NewIntegerSchema())
}

// Wrapped returns an object with one item. The name that wraps it is in a
// controller's code, so the contract leaves that open.
func Wrapped(item *openapi3.SchemaRef) *openapi3.Schema {
	s := openapi3.NewObjectSchema()
	s.AdditionalProperties.Schema = item
	return s
}

// IsGrid reports whether the operation takes a request for rows.
func (o *Operation) IsGrid() bool {
	return o.Body() != nil && o.Body().Schema.Value.Properties["rowCount"] != nil
}

var placeholder = regexp.MustCompile(`\{(\w+)\}`)

func (c *Contract) expand(o *Operation) (err error) {
	if method, ok := o.Extensions["x-method"].(string); ok {
		o.Method = method
	} else if o.IsGrid() || o.Extensions["x-rows"] != nil {
		o.Method = http.MethodPost
	}
	optional, _ := o.Extensions[OptionalKey].([]any)
	for _, m := range placeholder.FindAllStringSubmatch(o.Path, -1) {
		p, missing := o.Parameter(m[1])
		if missing != nil {
			p = openapi3.NewPathParameter(m[1]).WithSchema(openapi3.NewStringSchema())
			o.AddParameter(p)
		}
		if slices.Contains(optional, any(m[1])) {
			p.Extensions = map[string]any{OptionalKey: true}
		}
	}

	var body, reply *openapi3.Schema
	if name, fields := o.Extensions["x-model"], o.Extensions["x-rows"]; name != nil || fields != nil {
		model, row := o.Model()
		if name != nil {
			if model = fmt.Sprint(name); c.Doc.Components.Schemas[model] == nil {
				return fmt.Errorf("x-model: there is no component %s", model)
			}
			row = c.Doc.Components.Schemas[model].Value
		}
		if row, err = withFields(row, fields); err != nil {
			return err
		}
		switch ref := openapi3.NewSchemaRef(model, row); {
		case fields != nil || o.IsGrid():
			body, reply = Grid(), Rows(ref)
		case o.Method == http.MethodGet:
			reply = Wrapped(ref)
		default:
			body = Wrapped(ref)
		}
	}
	if fields := o.Extensions["x-body"]; fields != nil {
		if body, err = withFields(body, fields); err != nil {
			return err
		}
	}
	if s := o.Extensions["x-reply"]; s != nil {
		if reply, err = shape(s); err != nil {
			return err
		}
	}
	if body != nil {
		o.RequestBody = &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().WithJSONSchema(body)}
	}
	if reply != nil {
		o.Responses = openapi3.NewResponses(openapi3.WithName("200", openapi3.NewResponse().WithJSONSchema(reply)))
	}
	return nil
}

// withFields returns a copy of an object, which may be nil, with more fields.
func withFields(base *openapi3.Schema, fields any) (*openapi3.Schema, error) {
	out := openapi3.NewObjectSchema()
	if base != nil {
		maps.Copy(out.Properties, base.Properties)
	}
	if fields == nil {
		return out, nil
	}
	more, err := shape(fields)
	if err == nil {
		maps.Copy(out.Properties, more.Properties)
	}
	return out, err
}

func shape(v any) (*openapi3.Schema, error) {
	switch v := v.(type) {
	case string:
		if slices.Contains([]string{"string", "integer", "number", "boolean"}, v) {
			return &openapi3.Schema{Type: &openapi3.Types{v}}, nil
		}
	case []any:
		if len(v) == 1 {
			item, err := shape(v[0])
			return openapi3.NewArraySchema().WithItems(item), err
		}
	case map[string]any:
		out := openapi3.NewObjectSchema()
		for name, field := range v {
			s, err := shape(field)
			if err != nil {
				return nil, err
			}
			if name == "*" {
				out.WithAdditionalProperties(s)
			} else {
				out.WithProperty(name, s)
			}
		}
		return out, nil
	}
	return nil, fmt.Errorf("%v is not a shape", v)
}
