package change_test

import (
	"context"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

func TestUndoRestoresEveryEditAndCanItselfBeUndone(t *testing.T) {
	b := newBox(t, "a=1 b=2")
	first := b.ok(b.write(b.edit("a=9 -b"), b.edit("c=3")))
	undo := b.ok(b.undo(first.ID, change.Asked))
	b.wantNotes("a=1 b=2")
	b.wantStatus(first.ID, journal.Undone)
	b.wantChanges(b.ok(b.undo(first.ID, change.Asked)))

	b.ok(b.undo(undo.ID, change.Asked))
	b.wantNotes("a=9 c=3")
	b.wantStatus(first.ID, journal.Done)
}

func TestUndoRefusesToOverwriteALaterEdit(t *testing.T) {
	b := newBox(t, "a=1")
	r := b.ok(b.write(b.edit("b=2 a=2")))
	b.set("a", "mine")
	_, err := b.undo(r.ID, change.Asked)
	b.wantError(err, `"note a" has been changed since, from "2" to "mine"`)
	b.wantNotes("a=mine b=2")
	b.wantStatus(r.ID, journal.Done)
}

func TestAnActionCannotBeUndone(t *testing.T) {
	b := newBox(t, "")
	r := b.ok(b.write(also(func(tx *change.Tx) { tx.Do("restart", func(context.Context) error { return nil }) })))
	_, err := b.undo(r.ID, change.Asked)
	b.wantError(err, "cannot be undone")
}

func TestEditsOutliveAFailedActionAfterThem(t *testing.T) {
	b := newBox(t, "")
	_, err := b.write(b.edit("a=1"), also(func(tx *change.Tx) { tx.Afterwards("reload", func(context.Context) error { return errBox }) }))
	b.wantError(err, "was made", "reload")
	b.wantNotes("a=1")
	b.ok(b.undo(b.entries()[0].ID, change.Asked))
	b.wantNotes("")
}

func TestAChangeWhoseWriterDiedStandsOnlyIfItIsComplete(t *testing.T) {
	for _, tc := range []struct {
		unwritten, want string
		status          journal.Status
	}{
		{"", "a=1 b=2", journal.Done},
		{"b", "", journal.TakenBack},
	} {
		b := newBox(t, "")
		r := b.ok(b.write(b.edit("a=1 b=2")))
		delete(b.notes, tc.unwritten)
		if err := b.journal.Update(r.ID, func(e *journal.Entry) { e.Status = journal.Writing }); err != nil {
			t.Fatal(err)
		}
		b.ok(b.undo(r.ID, change.CutOff))
		b.wantNotes(tc.want)
		b.wantStatus(r.ID, tc.status)
	}
}
