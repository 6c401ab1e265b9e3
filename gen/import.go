package main

import (
	"cmp"
	"maps"
	"path/filepath"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/ftl"
	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
)

func importFTL(opts options, out files) error {
	doc, sums, err := ftl.Import(opts.ftl)
	if err != nil {
		return err
	}
	if out["spec/pihole/openapi.yaml"], err = contract.Marshal(doc); err != nil {
		return err
	}

	// The fragments do not say which release they are from.
	const path = "spec/pihole/source.yaml"
	var last contract.Source
	if _, err := yamlfile.Read(filepath.Join(opts.root, path), &last); err != nil || !maps.Equal(last.SHA256, sums) {
		last.Release = "unknown"
	}
	out[path], err = contract.Source{Release: cmp.Or(opts.release, last.Release), SHA256: sums}.Marshal()
	return err
}
