package contract

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// The extensions that an importer writes.
const (
	PrivilegesKey = "x-privileges" // on the document
	PluginKey     = "x-plugin"     // on an operation that a plugin provides
	OptionalKey   = "x-optional"   // on a path parameter, which OpenAPI would always require
)

// A Privilege opens the paths that match one of its patterns, in which * is any text.
type Privilege struct {
	Name     string   `json:"name"`
	Patterns []string `json:"patterns"`
}

// grant gives each operation the names of the privileges that open it, the narrowest first.
func (c *Contract) grant() error {
	var privileges map[string]Privilege
	if data, err := json.Marshal(c.Doc.Extensions[PrivilegesKey]); err != nil {
		return err
	} else if err := json.Unmarshal(data, &privileges); err != nil {
		return fmt.Errorf("%s: %w", PrivilegesKey, err)
	}
	opens := map[string]int{}
	for _, p := range privileges {
		for _, op := range c.Operations {
			if slices.ContainsFunc(p.Patterns, op.matches) && !slices.Contains(op.Privileges, p.Name) {
				op.Privileges = append(op.Privileges, p.Name)
				opens[p.Name]++
			}
		}
	}
	for _, op := range c.Operations {
		slices.SortFunc(op.Privileges, func(a, b string) int { return cmp.Or(cmp.Compare(opens[a], opens[b]), cmp.Compare(a, b)) })
	}
	return nil
}

// matches follows OPNsense, where a final "/*" also matches the bare path.
func (o *Operation) matches(pattern string) bool {
	stem, open := strings.CutSuffix(pattern, "*")
	for _, uri := range []string{o.Path[1:], o.Route()} {
		if uri == pattern || open && (strings.HasPrefix(uri, stem) || uri+"/" == stem) {
			return true
		}
	}
	return false
}

// Route is the path without its parameters, as in "firewall/alias/get_item".
func (o *Operation) Route() string {
	route, _, _ := strings.Cut(o.Path[1:], "/{")
	return route
}

// Optional returns how many of the last path parameters may be left out.
func (o *Operation) Optional() (n int) {
	for _, p := range o.In(openapi3.ParameterInPath) {
		if n++; p.Extensions[OptionalKey] != true {
			n = 0
		}
	}
	return n
}

// Model returns the name and fields of the model item that an operation reads or writes.
func (o *Operation) Model() (string, *openapi3.Schema) {
	for _, media := range []*openapi3.MediaType{o.Reply(JSON), o.Body()} {
		if media == nil || media.Schema == nil {
			continue
		}
		ref := media.Schema.Value.AdditionalProperties.Schema
		if rows := media.Schema.Value.Properties["rows"]; rows != nil {
			ref = rows.Value.Items
		}
		if ref != nil && ref.Ref != "" {
			return path.Base(ref.Ref), ref.Value
		}
	}
	return "", nil
}
