package change_test

import (
	"errors"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/timing"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// lasting plans the end of a change. Zero is for good.
func lasting(d time.Duration) plan {
	return also(func(tx *change.Tx) { tx.Expire(timing.EndAfter(d)) })
}

// pass moves the clock on, and asks for the end of every timed change. The engine ends only those that are due.
func (b *box) pass(d time.Duration) {
	b.t.Helper()
	b.now = b.now.Add(d)
	for _, e := range b.entries() {
		if e.Timed() {
			b.ok(b.undo(e.ID, change.Due))
		}
	}
}

func TestATimedChangeEndsOnTimeWhateverTheJudgeSays(t *testing.T) {
	b := newBox(t, "a=1")
	r := b.ok(b.write(b.edit("a=2 b=3"), lasting(time.Hour)))
	if r.Ends != tool.At(b.now.Add(time.Hour)) {
		t.Errorf("it ends at %s", r.Ends)
	}
	b.judge = func(tx *change.Tx) error {
		if len(change.Planned[note](tx)) > 0 {
			return errors.New("nothing may change")
		}
		return nil
	}
	b.pass(time.Hour - time.Second)
	b.wantNotes("a=2 b=3")
	b.pass(time.Second)
	b.wantNotes("a=1")
	b.wantStatus(r.ID, journal.Expired)
}

func TestATimedChangeIsRefusedWithoutAKeeper(t *testing.T) {
	b := newBox(t, "")
	b.noKeeper = errors.New("no keeper runs")
	_, err := b.write(b.edit("a=1"), lasting(time.Hour))
	b.wantError(err, "nothing was changed", "no keeper runs")
	b.wantUntouched()
}

func TestAnEndLeavesWhatTheOwnerHasTakenOver(t *testing.T) {
	b := newBox(t, "")
	b.ok(b.write(b.edit("edited=1 recreated=2 untouched=3"), lasting(time.Hour)))
	b.set("edited", "mine")
	delete(b.notes, "recreated")
	b.set("recreated", "2")
	b.pass(time.Hour)
	b.wantNotes("edited=mine recreated=2")
}

func TestAnEndThatFailsKeepsItsProgressAndStaysDue(t *testing.T) {
	b := newBox(t, "")
	r := b.ok(b.write(b.edit("a=1"), b.edit("b=2"), lasting(time.Hour)))
	b.now, b.onWrite = b.now.Add(time.Hour), failOn("b", errBox)
	_, err := b.undo(r.ID, change.Due)
	b.wantError(err, errBox.Error())
	b.wantNotes("b=2")

	b.onWrite = nil
	b.pass(0)
	b.wantNotes("")
}

func TestALaterChangeReplacesTheEnd(t *testing.T) {
	b := newBox(t, "")
	b.ok(b.write(b.edit("longer=1 lasting=2 unchanged=3"), lasting(time.Minute)))
	b.ok(b.write(b.edit("longer=1"), lasting(time.Hour)))
	b.ok(b.write(b.edit("lasting=2"), lasting(0)))
	b.pass(time.Minute)
	b.wantNotes("lasting=2 longer=1")
	b.pass(time.Hour)
	b.wantNotes("lasting=2")
}

func TestUndoingAnExtensionRestoresTheEarlierEnd(t *testing.T) {
	b := newBox(t, "")
	b.ok(b.write(b.edit("a=1"), lasting(time.Minute)))
	longer := b.ok(b.write(b.edit("a=1"), lasting(time.Hour)))
	b.ok(b.undo(longer.ID, change.Asked))
	b.wantNotes("a=1")
	b.pass(time.Minute)
	b.wantNotes("")
}

func TestUndoCannotBringBackAChangeWhoseTimeIsUp(t *testing.T) {
	b := newBox(t, "")
	timed := b.ok(b.write(b.edit("a=1"), lasting(time.Minute)))
	undo := b.ok(b.undo(timed.ID, change.Asked))
	b.pass(time.Hour)
	_, err := b.undo(undo.ID, change.Asked)
	b.wantError(err, "whose time is up")
	b.wantNotes("")
}
