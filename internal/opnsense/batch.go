package opnsense

import (
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// fewItems is the most items that are read or written one by one where a batch is possible.
const fewItems = 8

// batches reports whether that many items are handled in batches. Only filter rules can be.
func (m *model) batches(items int) bool { return items > fewItems && m.table == opnsense.ModelRule }

// readBatch is readEach in one request.
func (k itemKind) readBatch(ctx context.Context, items []item) error {
	all, err := opn.AllRules(ctx, k.box.api)
	for i := range items {
		items[i].Fields = k.writable(all[items[i].UUID])
	}
	return err
}

// writeBatches creates and deletes what it can in batches, and returns the edits that are left.
func (k itemKind) writeBatches(ctx context.Context, edits []change.Edit[item]) ([]change.Edit[item], error) {
	var removals, done []string
	additions := map[string]opn.Item{}
	for _, e := range edits {
		if e.Before == nil {
			additions[e.After.UUID] = e.After.Fields
		} else if e.After == nil {
			removals = append(removals, e.Before.UUID)
		}
	}
	if k.batches(len(additions)) {
		created, err := opn.CreateRules(ctx, k.box.api, additions)
		if err != nil {
			return nil, err
		}
		done = created
	}
	if k.batches(len(removals)) {
		deleted, err := opn.DeleteRules(ctx, k.box.api, removals)
		if err != nil {
			return nil, err
		}
		done = append(done, deleted...)
	}
	return slices.DeleteFunc(slices.Clone(edits), func(e change.Edit[item]) bool { return slices.Contains(done, e.Subject().UUID) }), nil
}
