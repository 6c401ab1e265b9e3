package client

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/goname"
	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A hoister gives every object of the contract a named type, shared by all the
// operations that have the same object, in place of anonymous structs.
type hoister struct {
	names   *Names
	schemas openapi3.Schemas
}

// hoist returns a reference for s, named by the first candidate that is free or
// already holds the same shape. The last candidate is the most specific.
func (h *hoister) hoist(s *openapi3.Schema, candidates ...string) *openapi3.SchemaRef {
	out := *s
	out.Extensions = maps.Clone(s.Extensions)
	if s.Extensions["x-type"] != nil {
		out.Extensions = nil // a model's facts about a field would keep equal Go types apart
	}
	specific := candidates[len(candidates)-1]
	switch {
	case s.Extensions["x-go-type"] != nil:
		return (&openapi3.Schema{Extensions: out.Extensions}).NewRef()
	case h.names.Enum(s) != "":
		return h.define(&openapi3.Schema{Type: s.Type, Enum: s.Enum}, h.names.Enum(s))
	case s.Items != nil:
		items := slice.Each(candidates, func(c string) string { return singular(strings.TrimSuffix(c, "Reply")) })
		out.Items = h.hoist(s.Items.Value, items...)
	case s.AdditionalProperties.Schema != nil:
		out.AdditionalProperties.Schema = h.hoist(s.AdditionalProperties.Schema.Value, strings.TrimSuffix(specific, "Reply")+"Value")
	case len(s.Properties) > 0:
		return h.object(&out, candidates)
	}
	// A box may send a value that its contract lacks, so an unnamed enum is a
	// plain string. A null number is not zero, but a null string is empty.
	out.Enum = nil
	out.Nullable = s.Nullable && IsNumber(s)
	if out.Nullable {
		out.Extensions = map[string]any{"x-go-type-skip-optional-pointer": false}
	}
	return out.NewRef()
}

// IsNumber reports whether s is an integer or a number.
func IsNumber(s *openapi3.Schema) bool {
	return contract.Type(s) == openapi3.TypeInteger || contract.Type(s) == openapi3.TypeNumber
}

func (h *hoister) object(s *openapi3.Schema, candidates []string) *openapi3.SchemaRef {
	parent := strings.TrimSuffix(candidates[len(candidates)-1], "Reply")
	if len(candidates) > 1 && h.schemas[candidates[0]] == nil {
		parent = candidates[0]
	}
	properties := openapi3.Schemas{}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		field, child := goname.Exported(name), s.Properties[name].Value
		names := []string{join(parent, field)}
		// Rows get a short name: Domain after their field, or Service after their operation.
		if name == "rows" {
			names = []string{parent, join(parent, field)}
		} else if child.Items != nil && strings.HasSuffix(candidates[0], "Reply") {
			names = []string{field, join(parent, field)}
		}
		ref := h.hoist(child, names...)
		extend(ref, "x-go-name", field)
		properties[name] = ref
	}
	s.Properties, s.Nullable = properties, false
	return h.define(s, candidates...)
}

func (h *hoister) define(s *openapi3.Schema, candidates ...string) *openapi3.SchemaRef {
	for n := 2; ; n++ {
		for _, name := range candidates {
			s.Extensions = map[string]any{"x-go-name": name}
			if h.schemas[name] == nil {
				h.schemas[name] = s.NewRef()
			}
			if same(h.schemas[name].Value, s) {
				return openapi3.NewSchemaRef("#/components/schemas/"+name, h.schemas[name].Value)
			}
		}
		candidates = append(candidates[:0:0], fmt.Sprint(strings.TrimRight(candidates[len(candidates)-1], "0123456789"), n))
	}
}

// extend sets an extension on a reference itself, not on what it refers to.
func extend(ref *openapi3.SchemaRef, key, value string) {
	target := &ref.Extensions
	if ref.Ref == "" {
		target = &ref.Value.Extensions
	}
	if *target == nil {
		*target = map[string]any{}
	}
	(*target)[key] = value
}

func same(a, b *openapi3.Schema) bool { return jsontext.Of(a).Raw == jsontext.Of(b).Raw }

// join names a field's type after its parent, without a stutter.
func join(parent, field string) string {
	if strings.HasSuffix(parent, field) {
		return parent
	}
	return parent + field
}

func singular(name string) string {
	if stem, ok := strings.CutSuffix(name, "ies"); ok {
		return stem + "y"
	}
	if stem, ok := strings.CutSuffix(name, "iases"); ok {
		return stem + "ias"
	}
	if stem, ok := strings.CutSuffix(name, "s"); ok {
		return stem
	}
	return name + "Item"
}
