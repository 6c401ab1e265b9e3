package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// trialTime is how long an apply stands without confirmation, as with the firewall's own timer.
const trialTime = time.Minute

type applyResult struct {
	change.Result
	Revision   string   `json:"revision,omitempty"`
	Protection []string `json:"protection,omitempty"`
	Next       string   `json:"next"`
}

// Render implements [tool.Result].
func (r applyResult) Render(redactor *redact.Redactor) string {
	r.Changes = append([]change.Change{}, r.Changes...)
	return tool.JSON(r).Render(redactor)
}

const nothingNext = "Nothing is left to do."

// ApplyChanges implements opnsense_apply_firewall_changes.
func (b *Box) ApplyChanges(ctx context.Context, args tools.OPNsenseApplyFirewallChangesArgs) (tool.Result, error) {
	revision := strings.TrimSpace(args.Revision)
	switch args.Mode {
	case "savepoint": // the journal has every edit's way back already
		return applyResult{
			Revision: strconv.FormatInt(time.Now().UnixMilli(), 36),
			Next:     "Make the rule changes, then call this with mode=apply and this revision. Nothing is armed until then.",
		}, nil
	case "cancel_rollback":
		return b.confirm(ctx, revision)
	case "revert":
		return b.revert(ctx, revision)
	}
	trial, result, err := b.apply(ctx, revision)
	if err != nil && trial != "" {
		if failed := b.abort(ctx, trial); failed != nil {
			return nil, fmt.Errorf("%w. Rolling back failed too: %w", err, failed)
		}
		return nil, fmt.Errorf("%w. The staged changes were rolled back and are gone, and the firewall answers again", err)
	}
	return result, err
}

// apply loads the saved rules on trial. With an error, it returns the trial to roll back, if it has begun.
func (b *Box) apply(ctx context.Context, revision string) (trial string, r applyResult, err error) {
	unlock, err := scope{b}.Lock(ctx)
	if err != nil {
		return "", r, err
	}
	defer unlock()
	s, r, err := b.planApply(ctx)
	if err != nil || !r.Changed || r.DryRun {
		return "", r, err
	}
	ctx = context.WithoutCancel(ctx)
	if len(s.net) == 0 {
		r.Protection, r.Next, r.Live = []string{"None: no change of this server's was staged."}, nothingNext, new(true)
		return "", r, b.load(ctx, "", nil, &r)
	}

	b.awaitTimer()
	timer, noTimer := b.timerRevision(ctx)
	e := journal.Entry{
		Tool: rest.PermitOf(ctx).Tool, What: s.ids[:min(len(s.ids), 3)], Count: len(s.ids), Ends: time.Now().Add(trialTime),
		Trial: &journal.Trial{Covers: s.ids, Timer: timer, Revision: cmp.Or(revision, s.ids[0])},
	}
	b.journal.Begin(&e, s.net)
	keeper, err := b.journal.Guard(e)
	if err != nil {
		b.journal.Drop(e.ID)
		return "", r, fmt.Errorf("nothing was applied, since it could not be rolled back: %w", err)
	}
	e.Status, e.Ends = journal.Done, time.Now().Add(trialTime)
	b.journal.Save(e)
	if err := b.load(ctx, timer, s.net, &r); err != nil {
		return e.ID, r, err
	}

	r.ID, r.Ends, r.Revision, r.Live = e.ID, tool.At(e.Ends), e.Trial.Revision, new(true)
	r.Protection = []string{
		"Unless confirmed, this is rolled back at " + r.Ends.String() + ", over connections opened before the apply. " + keeper,
		cmp.Or(when(timer != "", "The firewall's own 60 s timer is armed too. It restores filter rules, not port forwards."), "The firewall's own timer is not armed: "+noTimer+"."),
	}
	r.Next = "Check that what matters still works, then within 60 s call this with mode=cancel_rollback to keep the changes, or mode=revert."
	return e.ID, r, nil
}

// planApply says what an apply would load, and refuses one that is not safe.
func (b *Box) planApply(ctx context.Context) (s staging, r applyResult, err error) {
	if err := b.noTrial(); err != nil {
		return s, r, err
	}
	if s, err = b.staged(); err != nil {
		return s, r, err
	}
	permit := rest.PermitOf(ctx)
	r.DryRun, r.Next = !permit.Write, "Repeat without dry_run."
	if len(s.net) == 0 && !permit.Confirmed {
		if permit.Write {
			b.unstage(s.ids, journal.Done)
		}
		r.Next = "Nothing of this server's is staged. To load edits that were saved elsewhere, which cannot be rolled back, repeat with confirm=true."
		return s, r, nil
	}
	edits, err := b.editsOf(s.net)
	if err != nil {
		return s, r, err
	}
	if requestsToRollBack(len(edits)) > opn.MaxKeptRequests {
		return s, r, fmt.Errorf("nothing was applied: %d edits are more than could be rolled back after a lock-out. Undo some, and apply them in smaller sets", len(edits))
	}
	r.Changed, r.Changes = true, tool.Each(edits, func(e itemEdit) change.Change { return e.kind.Describe(e.Edit) })
	if len(edits) > 10 {
		r.Changes, r.Total = r.Changes[:10], len(edits)
	}
	doubt, err := b.accessAfter(ctx, proposal{})
	if doubt != "" && !permit.Confirmed {
		if r.NeedsConfirm = "this may cut this server off from the firewall's API: " + doubt; permit.Write {
			err = fmt.Errorf("nothing was applied: %s. If the user accepts that, repeat with confirm=true", r.NeedsConfirm)
		}
	}
	return s, r, err
}

// load reloads the filter, and checks that pf took the rules and that they let us in.
// The firewall answers OK also when pf has rejected them.
func (b *Box) load(ctx context.Context, timer string, records []journal.Record, r *applyResult) error {
	const subsystem = "firewall"
	before, _ := b.api.GetSystemStatus(ctx) // if it cannot be read, it cannot be afterwards either
	if err := b.api.ApplyRules(ctx, timer); err != nil {
		return fmt.Errorf("the apply failed: %w", err)
	}
	if err := b.client.Probe(ctx); err != nil {
		return fmt.Errorf("with the new rules, a new connection to the firewall failed (%w)", err)
	}

	var g tool.Gather
	status, loaded := tool.Get(ctx, &g, "status", b.api.GetSystemStatus), tool.Get(ctx, &g, "rules", b.api.GetRuleCounters)
	unread, _ := g.Partial()
	if fault, ok := status.Subsystems[subsystem]; ok && fault != before.Subsystems[subsystem] {
		return fmt.Errorf("pf rejected the rules and kept the old ones: %s", strings.TrimSpace(fault.Message))
	}
	for _, part := range slices.Sorted(maps.Keys(unread)) {
		r.Notes = append(r.Notes, "Whether pf loaded the rules could not be checked in full: "+unread[part])
	}
	edits, err := b.editsOf(records)
	for _, e := range edits {
		_, isLoaded := loaded.Stats[e.Subject().UUID]
		wanted := e.After != nil && e.After.Fields["enabled"] == "1"
		if e.kind.model == ruleModel && len(loaded.Stats) > 0 && e.Subject().Fields["sched"] == "" && isLoaded != wanted {
			return fmt.Errorf("pf %s %s. It rejected the ruleset, or the rule names something that is not there",
				cmp.Or(when(wanted, "did not load"), "still has"), e.kind.Describe(e.Edit).What)
		}
	}
	return err
}

// trialOf returns the open trial, unless it is of another revision than the one given.
func (b *Box) trialOf(revision string) (e journal.Entry, open bool, err error) {
	if e, open = b.openTrial(); open && revision != "" && revision != e.Trial.Revision && revision != e.ID {
		err = fmt.Errorf("the apply that awaits confirmation is revision %s, not %s", e.Trial.Revision, tool.Quote(revision))
	}
	return e, open, err
}

// pastTrial returns the latest apply of a revision, or of any.
func (b *Box) pastTrial(revision string) (journal.Entry, error) {
	past := b.journal.Where(func(e journal.Entry) bool {
		return e.Trial != nil && (revision == "" || revision == e.Trial.Revision || revision == e.ID)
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

// revert rolls the open trial back. Without one it discards what is staged, or
// else stages the reversal of a revision that was confirmed.
func (b *Box) revert(ctx context.Context, revision string) (tool.Result, error) {
	if e, open, err := b.trialOf(revision); err != nil {
		return nil, err
	} else if open {
		return b.endTrial(ctx, e.ID)
	}
	s, err := b.staged()
	if err != nil {
		return nil, err
	}
	if len(s.ids) > 0 {
		r := applyResult{Next: nothingNext}
		r.Changed, r.DryRun, r.Notes = true, !rest.PermitOf(ctx).Write, []string{"Staged changes discarded: " + tool.Some(s.ids) + "."}
		for _, id := range slices.Backward(s.ids) {
			if r.DryRun {
				break
			} else if _, err := b.undoByID(ctx, id); err != nil {
				return nil, fmt.Errorf("change %s and those before it are still staged: %w", id, err)
			}
		}
		return r, nil
	}
	if revision == "" {
		return applyResult{Next: "Nothing is staged or awaits confirmation. To reverse a confirmed apply, give its revision."}, nil
	}
	e, err := b.pastTrial(revision)
	if err != nil {
		return nil, err
	}
	return b.undoByID(ctx, e.ID)
}
