// Package reference imports OPNsense's published API reference: the tables of
// its documentation, and the model and ACL files of core and the plugins.
package reference

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
)

// An importer reads one reference directory, which holds checkouts, or parts
// of them, named docs, core and plugins.
type importer struct {
	fsys   fs.FS
	doc    *openapi3.T
	models map[string]*model // by path
	read   map[string][]byte
}

// Import returns the structure of the API, and a checksum for each repository.
func Import(fsys fs.FS) (*openapi3.T, map[string]string, error) {
	im := &importer{
		fsys: fsys,
		doc: &openapi3.T{
			OpenAPI:    "3.0.3",
			Info:       &openapi3.Info{Title: "OPNsense", Version: "1"},
			Paths:      openapi3.NewPaths(),
			Components: &openapi3.Components{Schemas: openapi3.Schemas{"Grid": contract.Grid().NewRef()}},
		},
		models: map[string]*model{},
		read:   map[string][]byte{},
	}
	pages, err := fs.Glob(fsys, "docs/source/development/api/*/*.rst")
	if err != nil || pages == nil {
		return nil, nil, errors.New("no API tables in docs/source/development/api: this is not OPNsense's reference")
	}
	for _, page := range pages {
		if err := im.page(page); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", page, err)
		}
	}
	if err := im.unlinkedModels(); err != nil {
		return nil, nil, err
	}
	privileges, err := im.privileges()
	if err != nil {
		return nil, nil, err
	}
	im.doc.Extensions = map[string]any{contract.PrivilegesKey: privileges}
	return im.doc, im.checksums(), nil
}

func (im *importer) readFile(name string) ([]byte, error) {
	data, err := fs.ReadFile(im.fsys, name)
	if err == nil {
		im.read[name] = data
	}
	return data, err
}

func (im *importer) checksums() map[string]string {
	lines := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(im.read)) {
		repository, _, _ := strings.Cut(name, "/")
		lines[repository] += fmt.Sprintf("%x  %s\n", sha256.Sum256(im.read[name]), name)
	}
	for repository, list := range lines {
		lines[repository] = fmt.Sprintf("%x", sha256.Sum256([]byte(list)))
	}
	return lines
}

func (im *importer) page(name string) error {
	data, err := im.readFile(name)
	if err != nil {
		return err
	}
	controllers, err := parseTables(string(data))
	if err != nil {
		return err
	}
	for _, c := range controllers {
		m, err := im.model(c.model)
		if err != nil {
			return err
		}
		for _, a := range c.actions {
			op := im.operation(c, a, m)
			if path.Base(path.Dir(name)) == "plugins" {
				op.Extensions = map[string]any{contract.PluginKey: true}
			}
			im.doc.AddOperation(a.path(c), a.method, op)
		}
	}
	return nil
}

func (im *importer) operation(c *controller, a action, m *model) *openapi3.Operation {
	reply := openapi3.NewResponse().WithDescription("")
	op := &openapi3.Operation{Responses: openapi3.NewResponses(openapi3.WithName("200", reply))}
	for _, p := range a.params {
		param := openapi3.NewPathParameter(p.name).WithSchema(openapi3.NewStringSchema())
		if p.optional {
			param.Extensions = map[string]any{contract.OptionalKey: true}
		}
		op.AddParameter(param)
	}

	verb, item := m.itemOf(c.name, a.name)
	if verb == "search" {
		grid := openapi3.NewSchemaRef("#/components/schemas/Grid", contract.Grid())
		op.RequestBody = &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().WithJSONSchemaRef(grid)}
	}
	if item == nil {
		return op
	}
	ref := openapi3.NewSchemaRef("#/components/schemas/"+item.component, item.schema)
	wrapped := contract.Wrapped(ref)
	switch verb {
	case "search":
		reply.WithJSONSchema(contract.Rows(ref))
	case "get":
		reply.WithJSONSchema(wrapped)
	case "add", "set":
		op.RequestBody = &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().WithJSONSchema(wrapped)}
	}
	return op
}

// privileges returns those that open any part of the API, by id.
func (im *importer) privileges() (map[string]contract.Privilege, error) {
	all := map[string]contract.Privilege{}
	err := fs.WalkDir(im.fsys, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, "/ACL/ACL.xml") {
			return err
		}
		acl, err := im.readXML(file)
		if err != nil {
			return err
		}
		for _, page := range acl.Children {
			p := all[page.XMLName.Local]
			p.Name = cmp.Or(p.Name, strings.TrimSpace(page.child("name").Text))
			for _, pattern := range page.child("patterns").Children {
				if uri, ok := strings.CutPrefix(strings.TrimSpace(pattern.Text), "api/"); ok {
					p.Patterns = append(p.Patterns, uri)
				}
			}
			if p.Patterns != nil {
				all[page.XMLName.Local] = p
			}
		}
		return nil
	})
	return all, err
}
