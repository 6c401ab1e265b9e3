package main

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"

	"github.com/getkin/kin-openapi/openapi3"
	"go.yaml.in/yaml/v3"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/ftl"
	"github.com/homenetmcp/homenet-mcp/gen/reference"
	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
)

// An importer returns a box's contract, and checksums of what it read.
type importer func(from string) (*openapi3.T, map[string]string, error)

var importers = map[string]importer{
	"pihole":   ftl.Import,
	"opnsense": func(dir string) (*openapi3.T, map[string]string, error) { return reference.Import(os.DirFS(dir)) },
}

func importBox(opts options, box, from string, out files) error {
	doc, sums, err := importers[box](from)
	if err != nil {
		return err
	}
	if out["spec/"+box+"/openapi.yaml"], err = contract.Marshal(doc); err != nil {
		return err
	}

	// Neither source says which release it is from.
	path := "spec/" + box + "/source.yaml"
	var last contract.Source
	if _, err := yamlfile.Read(filepath.Join(opts.root, path), &last); err != nil || !maps.Equal(last.SHA256, sums) {
		last.Release = "unknown"
	}
	out[path], err = contract.Source{Release: cmp.Or(opts.release, last.Release), SHA256: sums}.Marshal()
	return err
}

// releaseOf returns the name of a box's release: the one just imported, or else the committed one.
func releaseOf(root, box string, out files) (string, error) {
	var source contract.Source
	path := "spec/" + box + "/source.yaml"
	if imported := out[path]; imported != nil {
		err := yaml.Unmarshal(imported, &source)
		return source.Release, err
	}
	_, err := yamlfile.Read(filepath.Join(root, path), &source)
	return source.Release, err
}
