package change

import (
	"fmt"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Blocking a name for an hour, or for good, while it is blocked for ten minutes
// writes nothing to the box, but must still change when the block ends. So the
// new change inherits the edit from the earlier one.

// A timed is an earlier change that has an end, with what is left of its records.
type timed struct {
	entry   journal.Entry
	records []journal.Record
}

// retime sets the change's end, and lets its tables inherit.
func (tx *Tx) retime() error {
	if tx.lasts == nil {
		return nil
	}
	if *tx.lasts > 0 {
		tx.entry.Ends = time.Now().Add(*tx.lasts)
	}
	for _, e := range tx.journal.OpenWhere(func(e journal.Entry) bool { return e.Pending() && !e.Ends.IsZero() && e.Trial == nil }) {
		records, err := tx.journal.Records(e.ID)
		if err != nil {
			return err
		}
		old, taken := timed{entry: e}, false
		for _, r := range records {
			had := len(r.Edits)
			for _, s := range tx.steps {
				if h, ok := s.(heir); ok {
					if err := h.inherit(e, &r); err != nil {
						return err
					}
				}
			}
			if taken = taken || len(r.Edits) < had; len(r.Edits) > 0 {
				old.records = append(old.records, r)
			}
		}
		if old.records == nil {
			old.entry.Ends, old.entry.Final, old.entry.Problem = time.Time{}, true, "A later change took it over."
		}
		if taken {
			tx.retimed = append(tx.retimed, old)
		}
	}
	return nil
}

type heir interface {
	inherit(from journal.Entry, r *journal.Record) error
}

// inherit takes out of r the edits to objects that the table puts.
func (t *Table[T]) inherit(from journal.Entry, r *journal.Record) error {
	if named, ok := t.kind.(Named); !ok || named.Name() != r.Kind || t.Supersedes == nil {
		return nil
	}
	edits, err := Edits[T](*r)
	if err != nil {
		return err
	}
	var left []journal.Edit
	for i, old := range edits {
		key := old.Subject().Key()
		at, same := t.at[key]
		if same = same && old.After != nil && t.edits[at].After != nil; same {
			if same, err = t.Supersedes(old); err != nil {
				return fmt.Errorf("nothing was changed: %w. Undo change %s first", err, from.ID)
			}
		}
		if !same {
			left = append(left, r.Edits[i])
			continue
		}
		back, _ := t.back(old, t.edits[at].Before, Overdue)
		edit := recordOf(r.Kind, []Edit[T]{{back, t.edits[at].After}}).Edits[0]
		if t.edits[at].Before != nil {
			edit.Until = from.Ends
		}
		t.inherited[key] = edit
		t.retimed = append(t.retimed, Diff("end of "+t.kind.Describe(old).What, tool.At(from.Ends), tool.At(t.tx.entry.Ends)))
	}
	r.Edits = left
	return nil
}

// resume gives an inherited edit its earlier end back, in a change of its own.
func (tx *Tx) resume(kind string, e journal.Edit, what string) {
	u, ends := tx.undo, e.Until
	i := slices.IndexFunc(u.resumed, func(t timed) bool { return t.entry.Ends.Equal(ends) && t.records[0].Kind == kind })
	if i < 0 {
		i, u.resumed = len(u.resumed), append(u.resumed, timed{journal.Entry{Tool: u.Entry.Tool, What: []string{what}, Ends: ends}, []journal.Record{{Kind: kind}}})
	}
	e.Until = time.Time{}
	u.resumed[i].entry.Count++
	u.resumed[i].records[0].Edits = append(u.resumed[i].records[0].Edits, e)
	tx.steps = append(tx.steps, consequence{change: Diff("end of "+what, tool.At(u.Entry.Ends), tool.At(ends))})
}
