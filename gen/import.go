package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"

	"github.com/getkin/kin-openapi/openapi3"
	"go.yaml.in/yaml/v3"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/ftl"
	"github.com/homenetmcp/homenet-mcp/gen/ir"
	"github.com/homenetmcp/homenet-mcp/gen/reference"
	"github.com/homenetmcp/homenet-mcp/gen/source"
	"github.com/homenetmcp/homenet-mcp/gen/specdiff"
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

// compare reports how the contract just imported into out differs from the base.
// The tools and overrides that it names are always the committed ones.
func compare(opts options, name string, out files) (*specdiff.Report, error) {
	base := files{}
	if opts.base != "" {
		if err := importBox(opts, name, opts.base, base); err != nil {
			return nil, err
		}
	}
	before, err := loadContract(opts.root, name, "", base)
	if err != nil {
		return nil, err
	}
	after, err := loadContract(opts.root, name, "", out)
	if err != nil {
		return nil, err
	}
	box, sets, err := committed(opts.root, name, out)
	if err != nil {
		return nil, err
	}
	return specdiff.Compare(opts.root, box, sets, before, after)
}

// committed returns one box and every toolset, compiled against the committed contracts. Halfway
// through an upgrade the allowlist has been edited to fit an imported one, which then serves instead.
func committed(root, name string, imported files) (*ir.Box, []*ir.Toolset, error) {
	var (
		wanted *ir.Box
		all    []*ir.Toolset
	)
	for _, each := range boxes {
		box, sets, err := compile(root, each, nil)
		if err != nil {
			if box, sets, err = compile(root, each, imported); err != nil {
				return nil, nil, err
			}
		}
		if all = append(all, sets...); each == name {
			wanted = box
		}
	}
	spanning, err := compileSpanning(root, all)
	return wanted, append(all, spanning...), err
}

// rehearse returns what would stop `make regen` from taking a box's import.
func rehearse(root, name string, out files) error {
	uses, err := source.Read(root)
	if err != nil {
		return err
	}
	box, sets, err := compile(root, name, out)
	if err == nil {
		err = emitBox(box, sets, uses, files{})
	}
	if err != nil {
		return fmt.Errorf("`make regen` would stop at:\n%w", err)
	}
	return nil
}
