package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	case "keep", "cancel_rollback":
		return b.confirm(ctx, revision)
	case "revert":
		return b.revert(ctx, revision)
	}
	return b.apply(ctx, revision)
}

// apply loads the saved rules on trial, and rolls them back at once if that goes wrong.
func (b *Box) apply(ctx context.Context, revision string) (tool.Result, error) {
	a := &applying{work: &work{box: b}, revision: revision}
	out, err := change.Run(ctx, scope{b}, func(tx *change.Tx) error {
		a.Tx = tx
		return a.plan(ctx)
	})
	if err == nil {
		result, _ := out.(change.Result)
		return a.describe(result), nil
	}
	if a.trial == nil || a.ID() == "" {
		return nil, err
	}
	if _, unrecorded := errors.AsType[change.Unrecorded](err); unrecorded {
		err = fmt.Errorf("the apply could not have been confirmed: %w", errors.Unwrap(err))
	}
	if failed := b.abort(ctx, a.ID()); failed != nil {
		return nil, fmt.Errorf("%w. Rolling back failed too: %w", err, failed)
	}
	return nil, fmt.Errorf("%w. The staged changes were rolled back and are gone, and the firewall answers again", err)
}

// An applying is the work of one apply.
type applying struct {
	*work
	revision string
	trial    *journal.Trial // nil when nothing of ours is staged
	noTimer  string         // why the firewall's own timer is not armed
}

// plan refuses an apply that is not safe, or could not be rolled back.
func (a *applying) plan(ctx context.Context) error {
	s, err := a.staging(ctx)
	if err != nil {
		return err
	}
	permit := rest.PermitOf(ctx)
	if len(s.net) == 0 {
		a.Finally(func() error { return a.box.unstage(s.ids...) })
		if !permit.ConfirmArgument {
			return nil
		}
		a.Riskf("it loads whatever was saved elsewhere, and cannot be rolled back")
		a.Do("reload the filter", func(ctx context.Context) error { return a.load(ctx, "", nil) })
		return a.guardAccess(ctx, proposal{})
	}
	edits, err := editsOf(s.net)
	if err != nil {
		return err
	}
	if requestsToRollBack(edits) > opn.MaxKeptRequests {
		return fmt.Errorf("nothing was applied: %d edits are more than could be rolled back after a lock-out. Undo some with homenet_undo_change, and apply them in smaller sets", len(edits))
	}
	if err := a.guardAccess(ctx, proposal{}); err != nil {
		return err
	}
	a.trial = &journal.Trial{Covers: s.ids, Revision: cmp.Or(a.revision, s.ids[0])}
	if permit.Write {
		a.trial.Timer, a.noTimer = a.box.timerRevision(ctx, s.changes)
	}
	a.Try(change.Attempt{
		Trial: *a.trial, Records: s.net, Lasts: trialTime,
		Changes: tool.Each(edits, func(e itemEdit) change.Change { return e.model.Describe(e.Edit) }),
		Load:    func(ctx context.Context) error { return a.load(ctx, a.trial.Timer, edits) },
	})
	return nil
}

func (a *applying) describe(result change.Result) applyResult {
	r := applyResult{Result: result}
	switch {
	case !r.Changed:
		r.Next = "Nothing of this server's is staged. To load edits that were saved elsewhere, which cannot be rolled back, repeat with confirm=true."
	case r.DryRun:
		r.Ends, r.Next = 0, "Repeat without dry_run."
	case a.trial == nil:
		r.Protection, r.Next, r.Live = []string{"None: no change of this server's was staged."}, nothingNext, new(true)
	default:
		r.Revision, r.Live = a.trial.Revision, new(true)
		r.Protection = []string{
			fmt.Sprintf("Unless confirmed, the keeper rolls this back over connections opened before the apply: at %s, %s.", r.Ends, a.Caveat()),
			"The firewall's own 60 s timer is armed too. It restores filter rules, not port forwards.",
		}
		if a.trial.Timer == "" {
			r.Protection[1] = "The firewall's own timer is not armed: " + a.noTimer + "."
		}
		r.Next = "Check that what matters still works, then within 60 s call this with mode=keep to keep the changes, or mode=revert."
	}
	return r
}
