package main

import (
	"fmt"

	"github.com/homenetmcp/homenet-mcp/gen/ir"
	"github.com/homenetmcp/homenet-mcp/gen/specdiff"
)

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

// committed compiles the allowlist against the committed contract. Halfway through
// an upgrade it has been edited to fit the imported one, which then serves instead.
func committed(root, name string, imported files) (*ir.Box, []*ir.Toolset, error) {
	box, sets, err := compile(root, name, nil)
	if err != nil {
		return compile(root, name, imported)
	}
	return box, sets, nil
}

// rehearse returns what would stop `make regen` from taking a box's import.
func rehearse(root, name string, out files) error {
	box, sets, err := compile(root, name, out)
	if err == nil {
		err = emitBox(box, sets, files{})
	}
	if err != nil {
		return fmt.Errorf("`make regen` would stop at:\n%w", err)
	}
	return nil
}
