package change_test

import (
	"context"
	"errors"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

var errBox = errors.New("the box failed")

// failOn makes the writes to one note fail.
func failOn(name string, err error) func(*change.Edit[note]) error {
	return func(e *change.Edit[note]) error {
		if e.Subject().Name == name {
			return err
		}
		return nil
	}
}

func TestADryRunShowsWhatTheWriteDoes(t *testing.T) {
	b := newBox(t, "a=1 b=2 same=3")
	edit := b.edit("a=9 -b c=4 same=3 -absent")
	want := []string{`note a: "1" to "9"`, `note b: "2" to null`, `note c: null to "4"`}

	r := b.ok(b.run(b.permit(rest.Permit{}), edit))
	b.wantChanges(r, want...)
	b.wantUntouched()
	if !r.DryRun || r.ID != "" || b.locks > 0 {
		t.Errorf("the dry run took %d locks, and gave %+v", b.locks, r)
	}

	r = b.ok(b.write(edit))
	b.wantChanges(r, want...)
	b.wantNotes("a=9 c=4 same=3")
	e := b.wantStatus(r.ID, journal.Done)
	if r.DryRun || e.Tool != "edit_notes" || e.Count != 3 {
		t.Errorf("the result is %+v, and the entry %+v", r, e)
	}
}

func TestAChangeThatIsAlreadySoWritesNothing(t *testing.T) {
	b := newBox(t, "a=1")
	b.wantChanges(b.ok(b.write(b.edit("a=2 a=1 -absent"))))
	b.wantUntouched()
}

func TestEveryStepIsCheckedBeforeTheFirstWrite(t *testing.T) {
	b := newBox(t, "")
	_, err := b.write(b.edit("a=1"), b.edit("b="))
	b.wantError(err, "note b has no text")
	b.wantUntouched()
}

func TestAChangeIsJournalledBeforeItIsSent(t *testing.T) {
	b := newBox(t, "")
	var during []journal.Entry
	b.onWrite = func(*change.Edit[note]) error {
		during = b.entries()
		return nil
	}
	r := b.ok(b.write(b.edit("a=1")))
	if len(during) != 1 || during[0].ID != r.ID || during[0].Status != journal.Writing {
		t.Errorf("during the write the journal had %+v", during)
	}
}

func TestACancelledCallWritesAllOrNothing(t *testing.T) {
	b := newBox(t, "")
	ctx, cancel := context.WithCancel(b.permit(rest.Permit{Write: true}))
	_, err := b.run(ctx, b.edit("a=1"), also(func(*change.Tx) { cancel() }))
	b.wantError(err, context.Canceled.Error())
	b.wantUntouched()

	ctx, cancel = context.WithCancel(b.permit(rest.Permit{Write: true}))
	defer cancel()
	b.onWrite = func(*change.Edit[note]) error {
		cancel()
		return nil
	}
	b.ok(b.run(ctx, b.edit("a=1 b=2")))
	b.wantNotes("a=1 b=2")
}

var risky = also(func(tx *change.Tx) { tx.Riskf("it is risky") })

func TestARiskNeedsConfirm(t *testing.T) {
	b := newBox(t, "a=1")
	r := b.ok(b.run(b.permit(rest.Permit{}), b.edit("a=2"), risky))
	if r.NeedsConfirm != "it is risky" {
		t.Errorf("the dry run gave %+v", r)
	}
	_, err := b.write(b.edit("a=2"), risky)
	b.wantError(err, "it is risky", "confirm=true")
	b.wantChanges(b.ok(b.write(b.edit("a=1"), risky))) // no edit, so no risk
	b.wantUntouched()

	b.ok(b.run(b.permit(rest.Permit{Write: true, Confirmed: true}), b.edit("a=2"), risky))
	b.wantNotes("a=2")
}

func TestConsentCoversOnlyTheEditsThatThePersonSaw(t *testing.T) {
	b := newBox(t, "a=1")
	attempt := func(approved []tool.Risk, edits string) ([]tool.Risk, error) {
		ctx, consent := tool.WithConsent(b.permit(rest.Permit{Write: true, ConfirmArgument: true}), approved)
		_, err := b.run(ctx, b.edit(edits), risky)
		return consent.Open(), err
	}
	asked, err := attempt(nil, "a=2")
	if tool.ClassOf(err) != tool.NeedsConsent || len(asked) != 1 || asked[0].Edits[0].What != "note a" {
		t.Fatalf("the person is asked %+v: %v", asked, err)
	}
	_, err = attempt(asked, "a=3")
	b.wantError(err, "the user is asked")
	b.set("a", "changed")
	_, err = attempt(asked, "a=2")
	b.wantError(err, "the user is asked")
	b.wantUntouched()

	b.set("a", "1")
	if _, err := attempt(asked, "a=2"); err != nil {
		t.Fatal(err)
	}
	b.wantNotes("a=2")
}

func TestARehearsalCollectsRisksAndADryRunDoesNot(t *testing.T) {
	b := newBox(t, "")
	ctx, consent := tool.WithConsent(b.permit(rest.Permit{}), nil)
	b.ok(b.run(ctx, b.edit("a=1"), risky))
	_, err := b.run(change.Rehearsal(ctx), b.edit("a=1"), risky)
	if tool.ClassOf(err) != tool.NeedsConsent || len(consent.Open()) != 1 {
		t.Errorf("the open risks are %+v: %v", consent.Open(), err)
	}
	b.wantUntouched()
}

func TestTheJudgeRefusesAsksOrWarns(t *testing.T) {
	b := newBox(t, "a=1")
	b.judge = func(tx *change.Tx) error {
		tx.Warnf("It has %d edits.", len(change.Planned[note](tx)))
		for _, e := range change.Planned[note](tx) {
			if e.After == nil {
				return errors.New("notes must stay")
			}
			if e.Before != nil {
				tx.Riskf("it overwrites a note")
			}
		}
		return nil
	}
	for _, permit := range []rest.Permit{{}, {Write: true, Confirmed: true}} {
		_, err := b.run(b.permit(permit), b.edit("b=2"), b.edit("-a"))
		b.wantError(err, "notes must stay")
	}
	_, err := b.write(b.edit("a=2"))
	b.wantError(err, "it overwrites a note")
	unchanged := b.ok(b.write(b.edit("a=1")))
	b.wantUntouched()

	added := b.ok(b.write(b.edit("b=2"), b.edit("c=3")))
	if unchanged.Warning != "It has 0 edits." || added.Warning != "It has 2 edits." {
		t.Errorf("the warnings are %q and %q", unchanged.Warning, added.Warning)
	}
	_, err = b.undo(added.ID, change.Asked)
	b.wantError(err, "notes must stay")
}

func TestAFailedStepRollsBackTheStepsBeforeIt(t *testing.T) {
	b := newBox(t, "a=1 b=2")
	b.onWrite = failOn("d", errBox)
	_, err := b.write(b.edit("d=4"))
	b.wantError(err, errBox.Error(), "Nothing was changed")

	_, err = b.write(b.edit("a=9 -b"), b.edit("c=3 d=4"), b.edit("e=5"))
	b.wantError(err, errBox.Error(), "was taken back")
	b.wantNotes("a=1 b=2")
	if len(b.entries()) > 0 {
		t.Errorf("the journal has %+v", b.entries())
	}
}

func TestAChangeThatMayBeLeftIsUnclearAndCanBeUndone(t *testing.T) {
	for want, misbehave := range map[string]func(*box){
		"Taking the change back failed too": func(b *box) {
			b.onWrite = func(*change.Edit[note]) error {
				if b.writes > 1 {
					return errBox
				}
				return nil
			}
		},
		"may yet carry out the request":   func(b *box) { b.onWrite = failOn("b", rest.Unanswered(errBox)) },
		"its effect could not be checked": func(b *box) { b.settleErr = errBox },
		"could not be read back": func(b *box) {
			b.onWrite = func(*change.Edit[note]) error {
				b.loadErr = errBox
				return nil
			}
		},
	} {
		t.Run(want, func(t *testing.T) {
			b := newBox(t, "a=1")
			misbehave(b)
			_, err := b.write(b.edit("a=9 b=2"))
			id := b.entries()[0].ID
			b.wantError(err, want, "change_id="+id)
			b.wantStatus(id, journal.Unclear)

			b.onWrite, b.settleErr, b.loadErr = nil, nil, nil
			b.ok(b.undo(id, change.Asked))
			b.wantNotes("a=1")
		})
	}
}

func TestABusyBoxIsSentOnlyWhatIsLeft(t *testing.T) {
	b := newBox(t, "")
	b.onWrite = func(*change.Edit[note]) error {
		if b.writes == 2 {
			return change.ErrBusy
		}
		return nil
	}
	b.ok(b.write(b.edit("a=1 b=2")))
	b.wantNotes("a=1 b=2")
	if b.writes != 3 {
		t.Errorf("%d edits were sent, want a once and b twice", b.writes)
	}

	b.onWrite = failOn("c", change.ErrBusy)
	_, err := b.write(b.edit("c=3"))
	b.wantError(err, change.ErrBusy.Error(), "Nothing was changed")
}

func TestTheResultIsWhatWasReadBack(t *testing.T) {
	b := newBox(t, "a=1")
	b.onWrite = func(e *change.Edit[note]) error {
		if e.After != nil && e.After.Name == "b" {
			e.After = &note{Name: "b", Text: "TEXT"}
		}
		return nil
	}
	_, err := b.write(b.edit("a=2 b=other"))
	b.wantError(err, "did not keep it", "TEXT", "was taken back")
	b.wantNotes("a=1")

	b.wantChanges(b.ok(b.write(b.edit("b=text"))), `note b: null to "TEXT"`)
}
