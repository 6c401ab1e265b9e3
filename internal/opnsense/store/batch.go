package store

import (
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/item"
)

// fewItems is the most items that are read or written one by one where a batch is possible.
const fewItems = 8

// Batches reports whether that many items are handled in batches. Only filter rules can be.
func (m *Model) Batches(items int) bool { return items > fewItems && m.Table == opnsense.ModelRule }

// readBatch fills in the fields of the items that exist, in one request.
func (k ItemKind) readBatch(ctx context.Context, items []Item) error {
	all, err := filter.AllRules(ctx, k.Firewall.API())
	for i := range items {
		items[i].Fields = k.Writable(all[items[i].UUID])
	}
	return err
}

// writeBatches creates and deletes what it can in batches, and returns the edits that are left.
func (k ItemKind) writeBatches(ctx context.Context, edits []change.Edit[Item]) ([]change.Edit[Item], error) {
	var removals, done []string
	additions := map[string]item.Fields{}
	for _, e := range edits {
		if e.Before == nil {
			additions[e.After.UUID] = e.After.Fields
		} else if e.After == nil {
			removals = append(removals, e.Before.UUID)
		}
	}
	if k.Batches(len(additions)) {
		created, err := filter.CreateRules(ctx, k.Firewall.API(), additions)
		if err != nil {
			return nil, err
		}
		done = created
	}
	if k.Batches(len(removals)) {
		deleted, err := filter.DeleteRules(ctx, k.Firewall.API(), removals)
		if err != nil {
			return nil, err
		}
		done = append(done, deleted...)
	}
	return slices.DeleteFunc(slices.Clone(edits), func(e change.Edit[Item]) bool { return slices.Contains(done, e.Subject().UUID) }), nil
}
