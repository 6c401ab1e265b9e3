package opnsense

import (
	"cmp"
	"context"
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
func (r applyResult) Render(redactor *redact.Redactor, size int) string {
	r.Changes = append([]change.Change{}, r.Changes...)
	return tool.JSON(r).Render(redactor, size)
}

// A savepoint's revision is this and the time.
const savepointPrefix = "sp-"

const nothingNext = "Nothing is left to do."

// ApplyChanges implements opnsense_apply_firewall_changes.
func (b *Box) ApplyChanges(ctx context.Context, args tools.OPNsenseApplyFirewallChangesArgs) (tool.Result, error) {
	revision := strings.TrimSpace(args.Revision)
	switch args.Mode {
	case "savepoint": // the journal has every edit's way back already
		return applyResult{
			Revision: savepointPrefix + strconv.FormatInt(time.Now().UnixMicro(), 36),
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
		wanted := loadable(e.After)
		if e.kind.model == ruleModel && len(loaded.Stats) > 0 && e.Subject().Fields["sched"] == "" && isLoaded != wanted {
			return fmt.Errorf("pf %s %s. It rejected the ruleset, or the rule names something that is not there",
				cmp.Or(when(wanted, "did not load"), "still has"), e.kind.Describe(e.Edit).What)
		}
	}
	return err
}
