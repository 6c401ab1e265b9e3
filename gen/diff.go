package main

import (
	"fmt"

	"github.com/homenetmcp/homenet-mcp/gen/ir"
	"github.com/homenetmcp/homenet-mcp/gen/source"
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
