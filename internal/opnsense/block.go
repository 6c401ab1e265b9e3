package opnsense

import (
	"context"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

type blockResult struct {
	change.Result
	StatesDropped *int `json:"states_dropped,omitempty"`
	// Setup is a change of its own, so that undoing one block leaves the others in force.
	Setup *change.Result `json:"setup,omitempty"`
}

// BlockDevice implements opnsense_block_device.
func (b *Box) BlockDevice(ctx context.Context, args tools.OPNsenseBlockDeviceArgs) (tool.Result, error) {
	l, err := blockListFor(args.End)
	if err != nil {
		return nil, err
	}
	d, err := b.findSubject(ctx, args.Device)
	if err != nil {
		return nil, err
	}
	if err := b.refuseEssential(ctx, d); err != nil {
		return nil, err
	}

	var result blockResult
	setup, err := b.edit(ctx, func(w *work) error { return w.setUp(ctx, l) })
	if err != nil {
		return nil, err
	} else if setup.Changed {
		result.Setup = &setup
	}
	result.Result, err = b.edit(ctx, func(w *work) error { return w.block(ctx, d, l, args.End) })
	if err != nil && setup.ID != "" {
		return nil, fmt.Errorf("%w. The alias %s and its rule were set up first, and stay: change %s", err, l.alias, setup.ID)
	} else if err != nil {
		return nil, err
	}

	if !result.DryRun { // pf lets open connections go on, whatever the rules say
		dropped, err := b.dropStates(context.WithoutCancel(ctx), d.hosts())
		if result.StatesDropped = &dropped; err != nil {
			result.Notes = append(result.Notes, fmt.Sprintf("New connections are blocked, but open ones may go on: %v. Try opnsense_kill_states.", err))
		}
	}
	return tool.JSON(result), nil
}

func (w *work) block(ctx context.Context, d subject, l blockList, end tool.End) error {
	writing := rest.PermitOf(ctx).Write
	if writing {
		if err := w.checkInForce(ctx, l); err != nil {
			return err
		}
	}
	table, err := w.openBlocked(ctx, d)
	if err != nil {
		return err
	}
	var renewals []change.Edit[entry]
	for _, ip := range d.ips {
		e := entry{l.alias, ip.String()}
		if _, present := table.Get(e.Key()); present && !end.IsZero() {
			renewals = append(renewals, change.Edit[entry]{Before: &e}, change.Edit[entry]{After: &e})
		}
		table.Put(e)
	}
	for _, other := range table.Where(func(e entry) bool { return e.Alias != l.alias && d.has(plainAddr(e.Address)) }) {
		w.Notef("It is also in %s, and stays blocked until both blocks have ended. opnsense_unblock_device ends them all.", other.Alias)
	}
	if end.IsZero() {
		return nil
	}
	w.Expire(end)
	table.Supersedes = func(change.Edit[entry]) (bool, error) { return true, nil }
	w.Notef("%s", l.backstop())
	// An entry ages from when it was added, so the firewall would end this block with the earlier one.
	if writing && renewals != nil {
		if err := (entryKind{w.box}).Apply(context.WithoutCancel(ctx), renewals); err != nil {
			return fmt.Errorf("the earlier block could not be renewed, and may have been lifted: %w. Repeat this", err)
		}
	}
	return nil
}

// openBlocked reads every list of blocked devices.
func (w *work) openBlocked(ctx context.Context, d subject) (*change.Table[entry], error) {
	if d.caveat != "" {
		w.Notef("%s", d.caveat)
	}
	return w.openEntries(ctx, tool.Each(blockLists, func(l blockList) string { return l.alias })...)
}

// UnblockDevice implements opnsense_unblock_device.
func (b *Box) UnblockDevice(ctx context.Context, args tools.OPNsenseUnblockDeviceArgs) (tool.Result, error) {
	d, err := b.findSubject(ctx, args.Device)
	if err != nil {
		return nil, err
	}
	return b.write(ctx, func(w *work) error {
		table, err := w.openBlocked(ctx, d)
		if err != nil {
			return err
		}
		var others []string
		for _, e := range table.All() {
			if d.has(plainAddr(e.Address)) {
				table.Delete(e.Key())
			} else {
				others = tool.AppendNew(others, e.Address)
			}
		}
		if others != nil {
			w.Notef("Still blocked, and not known to be this device's: %s.", tool.Some(others))
		}
		return nil
	})
}
