package opnsense

import (
	"context"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Undo takes a change back, under the guards of any other write. So the undo of
// a rule change that is in force is only staged.
func (b *Box) Undo(ctx context.Context, u *change.Undo) (tool.Result, error) {
	switch {
	case u.RollsBack() && u.Cause == change.Asked:
		return b.endTrial(ctx, u.Entry.ID)
	case u.RollsBack():
		return b.rollBack(ctx, u)
	}
	return b.write(ctx, func(w *work) error {
		if err := u.Begin(w.Tx); err != nil || !w.Undoing() {
			return err
		}
		w.undo, u.Unfinished = u, true
		if err := w.reverseAll(ctx, u.Records); err != nil {
			return err
		}
		if staged, _ := w.effect(); u.Entry.Staged && !staged {
			w.unstageIfLast(u.Entry.ID)
		}
		return nil
	})
}

func (w *work) reverseAll(ctx context.Context, records []journal.Record) error {
	for _, r := range records {
		if err := w.reverse(ctx, r); err != nil {
			return err
		}
	}
	return nil
}

func (w *work) reverse(ctx context.Context, r journal.Record) error {
	switch r.Kind {
	case entryKind{}.Name():
		entries, err := w.openEntries(ctx, change.Keys[entry](r)...)
		if err != nil {
			return err
		}
		err = entries.Reverse(r)
		w.followEntries(entries)
		return err
	case (&serviceKind{}).Name():
		if _, err := w.openServices(ctx); err != nil {
			return err
		}
		return w.services.Reverse(r)
	}
	m, err := modelNamed(r.Kind)
	if err != nil {
		return err
	}
	items, err := w.open(ctx, m, change.Keys[item](r)...)
	if err != nil {
		return err
	}
	return items.Reverse(r)
}

func modelNamed(name string) (*model, error) {
	if i := slices.IndexFunc(models, func(m *model) bool { return m.name == name }); i >= 0 {
		return models[i], nil
	}
	if m := tableModelNamed(name); m != nil {
		return m, nil
	}
	return nil, fmt.Errorf("this release cannot undo changes to %s", name)
}
