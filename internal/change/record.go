package change

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// ExpireAfter makes the change end by itself after d, or stay for good when d is
// zero. Either way it takes over from a timed change to the same objects.
func (tx *Tx) ExpireAfter(d time.Duration) { tx.lasts = &d }

// Stage marks the change as saved but not in effect until it is applied.
func (tx *Tx) Stage() { tx.entry.Staged = true }

// records returns the journal's form of the steps, or nil if one has no way back.
func (tx *Tx) records() (records []journal.Record) {
	for _, s := range tx.steps {
		r := s.record()
		if r.Kind == "" {
			return nil
		}
		records = append(records, r)
	}
	return records
}

// begin journals the change, and sees to it that something will end it.
func (tx *Tx) begin(tool string, changes []Change) error {
	e, records := &tx.entry, tx.records()
	e.ID, e.Tool, e.Count, e.Final = tx.joint, tool, len(changes), records == nil
	for _, c := range changes[:min(len(changes), 3)] {
		e.What = append(e.What, c.What)
	}
	if !tx.journal.Begin(e, records) && !e.Final {
		tx.Notef("There is no writable state directory, so undo lasts only as long as this process.")
	}
	if e.Ends.IsZero() {
		return nil
	}
	keeper, err := tx.journal.Guard(*e)
	if err != nil {
		tx.journal.Drop(e.ID)
		return fmt.Errorf("nothing was changed, since nothing could end the change: %w", err)
	}
	tx.Notef("%s", keeper)
	return nil
}

// A leftover is the error of a change of which some part may be on the box.
type leftover struct{ error }

func (l leftover) Unwrap() error { return l.error }

// end journals how the writes went, and returns their error.
func (tx *Tx) end(err error) error {
	e := &tx.entry
	switch {
	case err == nil:
		e.Status = journal.Done
		tx.undo.finish(tx)
		for _, old := range tx.retimed {
			tx.journal.Rewrite(&old.entry, old.records)
		}
	case errors.As(err, &leftover{}):
		e.Status, e.Problem = journal.Unclear, "It failed, and some of it may be left."
		if !e.Final {
			err = fmt.Errorf("%w. homenet_undo_change with change_id=%s takes back whatever is there", err, e.ID)
		}
	default:
		tx.journal.Drop(e.ID)
		return err
	}
	tx.journal.Save(*e)
	return err
}

// A Named kind can be found again by its name, so its edits can be undone.
type Named interface{ Name() string }

func (t *Table[T]) record() journal.Record {
	named, ok := t.kind.(Named)
	if !ok {
		return journal.Record{}
	}
	r := recordOf(named.Name(), t.edits)
	r.Edits = slices.DeleteFunc(r.Edits, func(e journal.Edit) bool { return t.inherited[e.Key].Key != "" })
	r.Edits = slices.AppendSeq(r.Edits, maps.Values(t.inherited))
	return r
}

func recordOf[T Object](kind string, edits []Edit[T]) journal.Record {
	encode := func(v *T) json.RawMessage {
		if v == nil {
			return nil
		}
		return rest.JSON(v)
	}
	return journal.Record{Kind: kind, Edits: tool.Each(edits, func(e Edit[T]) journal.Edit {
		return journal.Edit{Key: e.Subject().Key(), Before: encode(e.Before), After: encode(e.After)}
	})}
}

// Edits returns the edits of a record.
func Edits[T Object](r journal.Record) (edits []Edit[T], err error) {
	if err = json.Unmarshal(rest.JSON(r.Edits), &edits); err != nil {
		err = fmt.Errorf("the journal's record of %s cannot be read: %w", r.Kind, err)
	}
	return edits, err
}

// Follows journals edits that the box will make by itself in the course of a
// later step, such as a deleted group leaving its members, so that an undo restores them too.
func (t *Table[T]) Follows(what string, after []T) {
	if named, ok := t.kind.(Named); ok && len(after) > 0 {
		edits := tool.Each(after, func(v T) Edit[T] { return Edit[T]{t.index[v.Key()], &v} })
		t.tx.steps = append(t.tx.steps, consequence{recordOf(named.Name(), edits), Diff(what, len(after), 0)})
	}
}

type consequence struct {
	edits  journal.Record
	change Change
}

func (c consequence) check(context.Context) ([]Change, error)      { return []Change{c.change}, nil }
func (consequence) apply(context.Context) error                    { return nil }
func (c consequence) verify(ctx context.Context) ([]Change, error) { return c.check(ctx) }
func (consequence) revert(context.Context) (bool, error)           { return false, nil }
func (c consequence) record() journal.Record                       { return c.edits }
