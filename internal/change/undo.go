package change

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A Cause is why a change is taken back.
type Cause uint8

// The causes.
const (
	Asked  Cause = iota
	Due          // its time is up
	CutOff       // its writer died, so it stands only if all of it was written
)

// An Undo takes one change back. It is a change like any other: the box runs it
// in the scope of the change's kinds, and calls [Reverse] for each record.
type Undo struct {
	Cause Cause
	Entry journal.Entry
	// Records are the change's, last first.
	Records []journal.Record
	// Unfinished says that a change which was cut off is taken back even when all
	// of it is saved, since what puts it in force may be missing.
	Unfinished bool
	// InForce says that a staged change has taken effect without an apply of ours.
	InForce bool

	applied, absent int      // the edits that are on the box, and those that are not
	left            []string // what was changed since, and so stays
	resumed         []timed  // what returns to the timed changes that it was taken over from
}

// NewUndo reads a change from the journal.
func NewUndo(j *journal.Journal, id string, cause Cause) (*Undo, error) {
	u := &Undo{Cause: cause, Entry: journal.Entry{ID: id}}
	return u, u.read(j)
}

func (u *Undo) read(j *journal.Journal) (err error) {
	if u.Entry, err = j.Get(u.Entry.ID); err != nil {
		return err
	}
	if u.Entry.Final && u.Cause == Asked {
		return fmt.Errorf("change %s (%s) cannot be undone. %s", u.Entry.ID, u.Entry.Tool, cmp.Or(u.Entry.Problem, "It left nothing that could be put back"))
	}
	u.Records, err = j.Records(u.Entry.ID)
	slices.Reverse(u.Records)
	return err
}

// Begin joins the undo to tx, and reads the change again now that the box is
// locked. It leaves no records when another process has seen to it meanwhile.
func (u *Undo) Begin(tx *Tx) error {
	if err := u.read(tx.journal); err != nil {
		return err
	}
	switch e := u.Entry; {
	case !e.Stands():
		tx.Notef("Change %s is already %s.", e.ID, e.Status)
	case u.Cause == CutOff && e.Status != journal.Writing, u.Cause == Due && (e.Ends.IsZero() || time.Now().Before(e.Ends)):
	default:
		tx.undo, tx.entry.Undoes = u, e.ID
		// What comes back of a timed change comes back with its end.
		if first, err := tx.journal.Get(e.Undoes); err == nil && u.Cause == Asked && !first.Ends.IsZero() {
			if tx.entry.Ends = first.Ends; time.Now().After(first.Ends) {
				return fmt.Errorf("nothing was changed: that would bring back change %s, whose time is up. Make it again", first.ID)
			}
		}
		return nil
	}
	u.Records = nil
	return nil
}

// Leeway is how far an undo may reach past later edits to the same object.
type Leeway uint8

// The degrees of leeway.
const (
	Exact   Leeway = iota
	Early          // a timed change is ended before its time
	Overdue        // it must end, whatever has happened since
)

func (u *Undo) leeway() Leeway {
	switch {
	case u.Cause == Due:
		return Overdue
	case u.Cause == Asked && !u.Entry.Ends.IsZero():
		return Early
	}
	return Exact
}

// A Rebaser is a Kind that can take an edit back from an object that has been
// edited again since, without touching the later edit.
type Rebaser[T Object] interface {
	Rebase(e Edit[T], now T, l Leeway) (back *T, ok bool)
}

// back returns the state that takes e back from now, if there is one.
func (t *Table[T]) back(e Edit[T], now *T, l Leeway) (*T, bool) {
	if t.kept(e.After, now) {
		return e.Before, true
	}
	if r, ok := t.kind.(Rebaser[T]); ok && now != nil && e.After != nil {
		if back, ok := r.Rebase(e, *now, l); ok {
			return back, true
		}
	}
	return now, l != Exact && now == nil // what is gone has ended
}

// Reverse plans the edits that take a record back on a table that was read with [Keys].
func (t *Table[T]) Reverse(r journal.Record) error {
	u := t.tx.undo
	edits, err := Edits[T](r)
	if err != nil {
		return err
	}
	for i, e := range edits {
		key := e.Subject().Key()
		now := t.index[key]
		if u.Cause == Asked && time.Now().Before(r.Edits[i].Until) && t.kept(e.After, now) {
			t.tx.resume(r.Kind, r.Edits[i], t.kind.Describe(e).What)
			continue
		}
		if e.Before != nil && (*e.Before).Key() != key && t.index[(*e.Before).Key()] != nil {
			if now != nil {
				return fmt.Errorf("nothing was changed: the earlier name of %s has been taken since", tool.Quote(t.kind.Describe(e).What))
			}
			now = t.index[(*e.Before).Key()]
		}
		if equal(e.Before, now) || !t.kept(e.After, now) && t.kept(e.Before, now) {
			u.absent++
			continue
		}
		back, ok := t.back(e, now, u.leeway())
		switch what := tool.Quote(t.kind.Describe(e).What); {
		case ok:
			u.applied++
			t.edit(key, back)
		case u.Cause != Asked:
			u.left = append(u.left, what)
		default:
			since := t.kind.Describe(Edit[T]{cmp.Or(e.After, e.Before), now})
			if e.After == nil {
				since.Before = []byte("null")
			}
			return fmt.Errorf("nothing was changed: %s has been changed since, from %.500s to %.500s. Undo the later change first, or set it directly", what, since.Before, since.After)
		}
	}
	return nil
}

// Keys returns the keys that a record's objects had and have.
func Keys[T Object](r journal.Record) (keys []string) {
	edits, _ := Edits[T](r) // Reverse reports it
	for _, e := range edits {
		keys = append(keys, e.keys()...)
	}
	return keys
}

// Reverse reads a record's objects, and plans the edits that take it back.
func Reverse[T Object](ctx context.Context, tx *Tx, kind Kind[T], r journal.Record) error {
	t, err := Open(ctx, tx, kind, Keys[T](r)...)
	if err != nil {
		return err
	}
	return t.Reverse(r)
}

// whole reports whether a change that was cut off had been written in full.
func (u *Undo) whole() bool { return u != nil && u.Cause == CutOff && u.absent == 0 && !u.Unfinished }

// finish journals what became of the change.
func (u *Undo) finish(tx *Tx) {
	if u == nil {
		return
	}
	e := u.Entry
	e.Status, e.Problem = [...]journal.Status{Asked: journal.Undone, Due: journal.Expired, CutOff: journal.TakenBack}[u.Cause], ""
	switch {
	case u.Cause == CutOff && e.Final:
		e.Status, e.Problem = journal.Unclear, "Its process died, so it may not have been carried out."
	case u.whole():
		e.Status, e.Problem = journal.Done, "Its process died after saving it, before checking its effect."
	case u.left != nil:
		e.Problem = "Changed since, and so left as they are: " + tool.Some(u.left) + "."
	}
	if e.Staged && !e.Stands() { // unless it took effect, its undo has none to take
		e.Staged, tx.entry.Staged = false, tx.entry.Staged && u.InForce
	}
	for _, t := range u.resumed {
		tx.journal.Begin(&t.entry, t.records)
		t.entry.Status = journal.Done
		tx.journal.Save(t.entry)
		keeper, _ := tx.journal.Guard(t.entry) // only a trial's guardian refuses
		tx.Notef("%s", keeper)
	}
	if first, err := tx.journal.Get(e.Undoes); err == nil && e.Status == journal.Done {
		first.Status = journal.Undone
		tx.journal.Save(first)
	} else if err == nil && e.Status == journal.Undone && first.Ends.IsZero() { // undoing an undo
		first.Status = journal.Done
		tx.journal.Save(first)
	}
	tx.journal.Save(e)
}
