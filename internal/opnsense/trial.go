package opnsense

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// trialOf returns the open trial, unless it is of another revision than the one given.
func (b *Box) trialOf(revision string) (e journal.Entry, open bool, err error) {
	if e, open = b.openTrial(); open && revision != "" && revision != e.Trial.Revision && revision != e.ID {
		err = fmt.Errorf("the apply that awaits confirmation is revision %s, not %s", e.Trial.Revision, tool.Quote(revision))
	}
	return e, open, err
}

// pastTrial returns the latest apply of a revision, or of any.
func (b *Box) pastTrial(revision string) (journal.Entry, error) {
	past, _ := b.journal.All()
	past = slices.DeleteFunc(past, func(e journal.Entry) bool {
		return e.Trial == nil || revision != "" && revision != e.Trial.Revision && revision != e.ID
	})
	if len(past) == 0 {
		return journal.Entry{}, errors.New("no such apply is known. Call this with mode=apply first")
	}
	return past[len(past)-1], nil
}

func (b *Box) confirm(ctx context.Context, revision string) (r applyResult, err error) {
	unlock, err := scope{b}.Lock(ctx)
	if err != nil {
		return r, err
	}
	defer unlock()
	e, open, err := b.trialOf(revision)
	if err == nil && !open {
		e, err = b.pastTrial(revision)
	}
	r.ID, r.Changed, r.DryRun, r.Next = e.ID, open, !rest.PermitOf(ctx).Write, nothingNext
	switch {
	case err != nil:
		return r, err
	case open && !r.DryRun && rest.PermitOf(ctx).Confirmed && time.Now().After(e.Ends):
		return b.giveUp(e), nil
	case !e.Stands() || open && time.Now().After(e.Ends):
		return r, fmt.Errorf("too late: revision %s is rolled back, or being so. Make the changes again", e.Trial.Revision)
	case !open || r.DryRun:
		return r, nil
	}
	if err := b.client.Probe(ctx); err != nil {
		return r, fmt.Errorf("not confirmed, so it is rolled back at %s: a new connection to the firewall failed (%w)", tool.At(e.Ends), err)
	}
	if err := b.stopTimer(ctx, e); err != nil {
		return r, fmt.Errorf("not confirmed, so it is rolled back at %s unless this is repeated: %w", tool.At(e.Ends), err)
	}
	if time.Now().After(e.Ends) {
		return r, fmt.Errorf("too late: revision %s is being rolled back. Make the changes again", e.Trial.Revision)
	}
	b.unstage(e.Trial.Covers, journal.Done)
	e.Status, e.Ends = journal.Done, time.Time{}
	b.journal.Save(e)
	r.Live, r.Notes = new(true), []string{"The changes are permanent. homenet_undo_change with this change_id stages their reversal."}
	return r, nil
}

// giveUp ends a rollback that keeps failing, and leaves its changes staged.
func (b *Box) giveUp(e journal.Entry) applyResult {
	e.Status, e.Ends, e.Problem = journal.Unclear, time.Time{}, "Its rollback was given up."
	b.journal.Save(e)
	return applyResult{Result: change.Result{Changed: true}, Next: "The rollback is given up, and what it could not restore is still staged. Check the rules, then apply."}
}

// revert rolls the open trial back. Without one it stages the reversal of a
// revision that was confirmed, or discards what has been staged since a savepoint.
func (b *Box) revert(ctx context.Context, revision string) (tool.Result, error) {
	if e, open, err := b.trialOf(revision); err != nil {
		return nil, err
	} else if open {
		return b.endTrial(ctx, e.ID)
	}
	var since time.Time
	if revision != "" {
		stamp, isSavepoint := strings.CutPrefix(revision, savepointPrefix)
		micros, notTime := strconv.ParseInt(stamp, 36, 64)
		if e, err := b.pastTrial(revision); err == nil {
			return b.undoByID(ctx, e.ID)
		} else if !isSavepoint || notTime != nil {
			return nil, fmt.Errorf("%s is not the revision of a savepoint or an apply. Leave it out to discard all that is staged", tool.Quote(revision))
		}
		since = time.UnixMicro(micros)
	}

	staged := b.journal.OpenWhere(func(e journal.Entry) bool { return e.Staged && e.Stands() && e.Time.After(since) })
	r := applyResult{Next: nothingNext}
	r.Changed, r.DryRun = len(staged) > 0, !rest.PermitOf(ctx).Write
	r.Notes = []string{fmt.Sprintf("Staged changes discarded: %d.", len(staged))}
	for _, e := range slices.Backward(staged) {
		if _, err := b.undoByID(ctx, e.ID); err != nil && !r.DryRun {
			return nil, fmt.Errorf("change %s and those before it are still staged: %w", e.ID, err)
		}
	}
	if s, _ := b.staged(); len(s.net) > 0 && !r.DryRun {
		r.Next = "Edits are still staged. mode=apply puts them in force."
	}
	return r, nil
}
