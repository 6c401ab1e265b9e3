package opnsense

import (
	"maps"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

// An itemEdit is a journalled edit, with the model that it is to.
type itemEdit struct {
	change.Edit[item]
	model *model
}

func editsOf(records []journal.Record) (all []itemEdit, err error) {
	for _, r := range records {
		m, err := modelNamed(r.Kind)
		if err != nil {
			return nil, err
		}
		edits, err := change.Edits[item](r)
		if err != nil {
			return nil, err
		}
		for _, e := range edits {
			all = append(all, itemEdit{e, m})
		}
	}
	return all, nil
}

// records returns the edits that the work has planned, as the journal would have them.
func (w *work) records() (records []journal.Record) {
	for _, t := range w.tables {
		records = append(records, change.Record(t.model.name, t.Edits()))
	}
	return records
}

// netOf returns records that lead in one step where the changes lead in turn.
// Aliases come first, since rules may use them.
func netOf(changes []journal.Change) (net []journal.Record, err error) {
	byModel := map[*model][]change.Edit[item]{}
	at := map[string]int{} // by uuid, within its model's edits
	for _, c := range changes {
		edits, err := editsOf(c.Records)
		if err != nil {
			return nil, err
		}
		for _, e := range edits {
			key := e.model.name + e.Subject().UUID
			if i, again := at[key]; again {
				byModel[e.model][i] = e.model.chain(byModel[e.model][i], e.Edit)
			} else {
				at[key], byModel[e.model] = len(byModel[e.model]), append(byModel[e.model], e.Edit)
			}
		}
	}
	for _, m := range slices.Backward(models) {
		edits := slices.DeleteFunc(byModel[m], func(e change.Edit[item]) bool { return m.alike(e.Before, e.After) })
		if len(edits) > 0 {
			net = append(net, change.Record(m.name, edits))
		}
	}
	return append(net, tableRecords(byModel)...), nil
}

// alike reports whether two states, either of which may be absent, mean the same.
func (m *model) alike(a, b *item) bool {
	if a == nil || b == nil {
		return a == b
	}
	return m.has(*a, b.Fields) && m.has(*b, a.Fields)
}

// chain joins two edits of one item. Whatever someone else did to it between
// them becomes part of the starting state, so that a rollback does not lose it.
func (m *model) chain(first, next change.Edit[item]) change.Edit[item] {
	start := first.Before
	switch {
	case m.alike(first.After, next.Before):
	case start == nil && next.Before != nil: // as in Rebase: the rule has never been in force
		start = new(m.with(*next.Before, m.off))
	case first.After == nil || next.Before == nil || start == nil:
		start = next.Before
	default:
		start = new(m.with(*start, m.differing(next.Before, first.After)))
	}
	return change.Edit[item]{Before: start, After: next.After}
}

// Rebase implements [change.Rebaser]. It puts back the fields that an edit changed, unless they have been changed again.
// A new rule that the owner has edited must not outlast a rollback, nor may the edit be lost, so the rule is disabled.
func (k itemKind) Rebase(e change.Edit[item], now item, l change.Leeway) (*item, bool) {
	if l == change.Overdue && e.Before == nil && k.off != nil {
		return new(k.with(now, k.off)), true
	}
	if l == change.Exact || e.Before == nil {
		return nil, false
	}
	ours := k.differing(e.Before, e.After)
	maps.DeleteFunc(ours, func(name, _ string) bool { return !k.same(name, now.Fields[name], e.After.Fields[name]) })
	return new(k.with(now, ours)), true
}
