package write

import (
	"context"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
)

// ReverseAll plans the edits that take records back.
func (w *Work) ReverseAll(ctx context.Context, records []journal.Record) error {
	for _, r := range records {
		if err := w.reverse(ctx, r); err != nil {
			return err
		}
	}
	return nil
}

func (w *Work) reverse(ctx context.Context, r journal.Record) error {
	switch r.Kind {
	case store.EntryKind{}.Name():
		entries, err := w.OpenEntries(ctx, change.Keys[store.Entry](r)...)
		if err != nil {
			return err
		}
		err = entries.Reverse(r)
		for _, e := range entries.Edits() { // the keeper is to move the blocks that come back
			if e.After != nil && e.After.MAC != "" {
				w.Follow(e.After.MAC)
			}
		}
		return err
	case (&store.ServiceKind{}).Name():
		if _, err := w.OpenServices(ctx); err != nil {
			return err
		}
		return w.Services.Reverse(r)
	}
	m, err := store.ModelNamed(r.Kind)
	if err != nil {
		return err
	}
	items, err := w.Open(ctx, m, change.Keys[store.Item](r)...)
	if err != nil {
		return err
	}
	return items.Reverse(r)
}
