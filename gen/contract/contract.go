// Package contract reads and writes a box's structure-only OpenAPI document.
package contract

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/oapi-codegen/oapi-codegen/v2/pkg/util"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Contract is a box's API with the overlay's corrections applied.
type Contract struct {
	Box        string
	Doc        *openapi3.T
	Operations []*Operation // by path, then method
}

// An Operation is identified by method and path. Upstream's operation ids
// move between releases, so the importers drop them.
type Operation struct {
	Method, Path string
	*openapi3.Operation
	Privileges []string // any one of which opens it
}

func (o *Operation) String() string { return o.Method + " " + o.Path }

// Path returns where a box's contract is kept below root.
func Path(root, box string) string { return filepath.Join(root, "spec", box, "openapi.yaml") }

// Load reads the contract at path. An overlay, unless empty, is applied
// strictly: an action whose target is gone is an error.
func Load(box, path, overlay string) (*Contract, error) {
	doc, err := util.LoadSwaggerWithOverlay(path, util.LoadSwaggerWithOverlayOpts{Path: overlay, Strict: true})
	if err != nil {
		return nil, err
	}
	c := &Contract{Box: box, Doc: doc}
	for path, item := range doc.Paths.Map() {
		for method, op := range item.Operations() {
			o := &Operation{Method: method, Path: path, Operation: op}
			if err := c.expand(o); err != nil {
				return nil, fmt.Errorf("%s: %s: %w", overlay, o, err)
			}
			c.Operations = append(c.Operations, o)
		}
	}
	slices.SortFunc(c.Operations, func(a, b *Operation) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Method, b.Method))
	})
	return c, c.grant()
}

// Find returns the operation written as "GET /path".
func (c *Contract) Find(name string) (*Operation, error) {
	for _, op := range c.Operations {
		if op.String() == name {
			return op, nil
		}
	}
	return nil, fmt.Errorf("the %s contract has no operation %q", c.Box, name)
}

// Parameter returns the path or query parameter of that name.
func (o *Operation) Parameter(name string) (*openapi3.Parameter, error) {
	for _, p := range o.Parameters {
		if p.Value.Name == name {
			return p.Value, nil
		}
	}
	return nil, fmt.Errorf("%s has no parameter %q", o, name)
}

// In returns the parameters in "path" or "query".
func (o *Operation) In(place string) []*openapi3.Parameter {
	all := slice.Each(o.Parameters, func(p *openapi3.ParameterRef) *openapi3.Parameter { return p.Value })
	return slice.Where(all, func(p *openapi3.Parameter) bool { return p.In == place })
}

// JSON is the media type of requests and replies.
const JSON = "application/json"

// Body returns the JSON request body, or nil.
func (o *Operation) Body() *openapi3.MediaType {
	if o.RequestBody == nil {
		return nil
	}
	return o.RequestBody.Value.Content[JSON]
}

// Reply returns the successful reply of a media type, or nil.
func (o *Operation) Reply(mediaType string) *openapi3.MediaType {
	responses := o.Responses.Map()
	for _, status := range slices.Sorted(maps.Keys(responses)) {
		if m := responses[status].Value.Content[mediaType]; m != nil && strings.HasPrefix(status, "2") {
			return m
		}
	}
	return nil
}

// Field follows a dotted path of properties from s. "." is s itself.
func Field(s *openapi3.Schema, path string) (*openapi3.Schema, error) {
	for name := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		next := s.Properties[name]
		if next == nil {
			return nil, fmt.Errorf("no field %q; there are: %s", name, strings.Join(slices.Sorted(maps.Keys(s.Properties)), ", "))
		}
		s = next.Value
	}
	return s, nil
}

// Type returns a schema's one type, or "" when it has none.
func Type(s *openapi3.Schema) string {
	if types := s.Type.Slice(); len(types) == 1 {
		return types[0]
	}
	return ""
}

// Enum returns a schema's values as text.
func Enum(s *openapi3.Schema) []string {
	var out []string
	for _, v := range s.Enum {
		out = append(out, fmt.Sprint(v))
	}
	return out
}
