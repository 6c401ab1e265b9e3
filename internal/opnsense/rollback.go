package opnsense

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// trialLock is held by whoever answers for the open trial's rollback: its
// guardian for as long as that lives, and after that anyone who needs it done.
const trialLock = "trial"

// An itemEdit is a journalled edit, with the kind that can write it.
type itemEdit struct {
	change.Edit[item]
	kind itemKind
}

func (b *Box) editsOf(records []journal.Record) (all []itemEdit, err error) {
	for _, r := range records {
		m, err := modelNamed(r.Kind)
		if err != nil {
			return nil, err
		}
		edits, err := change.Edits[item](r)
		if err != nil {
			return nil, err
		}
		for _, e := range edits {
			all = append(all, itemEdit{e, itemKind{m, &work{box: b}}})
		}
	}
	return all, nil
}

// requestsToRollBack counts a read, a write and a second read for each edit, the reload, and stopping the timer;
// and for a second attempt, the reads again and a few more.
func requestsToRollBack(edits int) int { return 4*edits + 8 }

// Watch is the guardian of an apply. It opens its connections, calls ready, and
// rolls back over them unless the journal shows a confirmation in time.
func (b *Box) Watch(ctx context.Context, id string, ready func()) error {
	unlock, err := b.lockTrial(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	records, err := b.journal.Records(id)
	if err != nil {
		return err
	}
	edits, err := b.editsOf(records)
	if err != nil {
		return err
	}
	kept, err := b.client.Keep(ctx, requestsToRollBack(len(edits)))
	if err != nil {
		return err
	}
	defer kept.Close()
	ready()

	// Being told to stop, as at a shutdown, is no confirmation.
	stopping, ctx := ctx.Done(), context.WithoutCancel(ctx)
	over := *b
	over.api = kept.API
	for refresh, poll := time.Tick(opn.KeepAlive), time.Tick(50*time.Millisecond); ; {
		select {
		case <-refresh:
			_ = kept.Refresh(ctx) // a connection that is lost is dialled again when it is needed
		case <-stopping:
			return over.insist(ctx, id)
		case <-poll:
			if e, err := b.journal.Get(id); err != nil || !e.Pending() {
				return nil
			} else if time.Now().After(e.Ends) {
				return over.insist(ctx, id)
			}
		}
	}
}

// insist is rollBack for a firewall that may be busy with its reload.
func (b *Box) insist(ctx context.Context, id string) (err error) {
	for attempt := range 3 {
		time.Sleep(time.Duration(attempt) * time.Second)
		if err = b.rollBack(ctx, id); err == nil {
			break
		}
	}
	return err
}

func (b *Box) lockTrial(ctx context.Context) (unlock func(), err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, lockWait, errors.New("a rollback is still under way. homenet_list_changes shows how it ends"))
	defer cancel()
	return b.state.Lock(ctx, trialLock)
}

// endTrial is abort for a caller who asked.
func (b *Box) endTrial(ctx context.Context, id string) (tool.Result, error) {
	r := applyResult{Next: nothingNext}
	if r.Changed, r.DryRun = true, !rest.PermitOf(ctx).Write; r.DryRun {
		return r, nil
	}
	r.Live, r.Notes = new(true), []string{"The applied changes were rolled back."}
	return r, b.abort(ctx, id)
}

// abort makes a trial due, and returns once it is rolled back: by its guardian, or here if that is gone.
func (b *Box) abort(ctx context.Context, id string) error {
	ctx = context.WithoutCancel(ctx)
	unlock, err := scope{b}.Lock(ctx)
	if err != nil {
		return err
	}
	if e, err := b.journal.Get(id); err == nil && e.Pending() && time.Now().Before(e.Ends) {
		e.Ends = time.Now()
		b.journal.Save(e)
	}
	unlock()

	if unlock, err = b.lockTrial(ctx); err != nil {
		return err
	}
	defer unlock()
	if err := b.rollBack(ctx, id); err != nil {
		return fmt.Errorf("%w. The rollback stays pending: mode=revert tries it again, and mode=cancel_rollback with confirm=true gives it up", err)
	}
	if e, _ := b.journal.Get(id); e.Stands() {
		return errors.New("the apply was confirmed meanwhile")
	} else if e.Problem != "" {
		return errors.New("only a part was rolled back. " + e.Problem)
	}
	if err := b.client.Probe(ctx); err != nil {
		return fmt.Errorf("this server's changes are taken back, but a new connection still fails (%w). An edit that was saved elsewhere may be the cause; "+
			"the firewall's console can restore a backup", err)
	}
	return nil
}

// rollBack puts back what a trial changed, and reloads. It leaves the engine out,
// which would restore the bad rules if a request failed. It skips what is
// back already, so it does no harm before or after the firewall's own timer.
func (b *Box) rollBack(ctx context.Context, id string) error {
	// A writer that the lock-out has stalled must not hold this up.
	wait, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if unlock, err := (scope{b}).Lock(wait); err == nil {
		defer unlock()
	}
	e, err := b.journal.Get(id)
	if err != nil || !e.Pending() {
		return err
	}
	records, err := b.journal.Records(id)
	if err != nil {
		return err
	}
	edits, err := b.editsOf(records)
	if err != nil {
		return err
	}
	var (
		left   []string
		failed error
	)
	for _, edit := range slices.Backward(edits) {
		var unanswered *rest.NetError
		switch what, err := edit.kind.Describe(edit.Edit).What, edit.restore(ctx); {
		case errors.Is(err, errChangedSince):
			left = append(left, what)
		case errors.As(err, &unanswered):
			return err
		case err != nil:
			failed = errors.Join(failed, fmt.Errorf("%s was not restored: %w", what, err))
		}
	}
	// Reloading what was restored may be enough to let us back in.
	if err := errors.Join(failed, b.api.ApplyRules(ctx, "")); err != nil {
		return err
	}
	_ = b.stopTimer(ctx, e) // should it fire, it restores the same rules

	b.unstage(e.Trial.Covers, journal.TakenBack)
	e.Status, e.Problem = journal.TakenBack, when(left != nil, "Changed since, and so left as they are: "+strings.Join(left, ", ")+".")
	b.journal.Save(e)
	return nil
}

var errChangedSince = errors.New("it has been changed since")

func (e itemEdit) restore(ctx context.Context) error {
	read := func() (*item, error) {
		f, err := e.kind.read(ctx, e.Subject().UUID)
		if f == nil {
			return nil, err
		}
		return &item{e.Subject().UUID, f}, err
	}
	is := func(want, got *item) bool {
		return want == got || want != nil && got != nil && e.kind.Kept(*want, *got)
	}
	now, err := read()
	if err != nil || is(e.Before, now) {
		return err
	} else if !is(e.After, now) {
		return errChangedSince
	}
	failed := e.kind.Apply(ctx, []change.Edit[item]{{Before: now, After: e.Before}})
	if now, err = read(); err != nil || is(e.Before, now) {
		return err
	}
	return cmp.Or(failed, errors.New("the firewall did not keep it"))
}

// stopTimer cancels the firewall's own rollback. That looks once a second whether it
// has been cancelled, and until then the next apply would silently get no timer.
func (b *Box) stopTimer(ctx context.Context, e journal.Entry) error {
	if e.Trial.Timer == "" {
		return nil
	}
	err := b.api.CancelRollback(ctx, e.Trial.Timer)
	b.state.Write(timerFile, rest.JSON(time.Now().Add(1500*time.Millisecond)))
	return err
}

// timerFile holds the time by which the timer that was last cancelled has ended.
const timerFile = "timer-free"

func (b *Box) awaitTimer() {
	var free time.Time
	_ = json.Unmarshal(b.state.Read(timerFile), &free) // without the file, there was none
	time.Sleep(min(time.Until(free), 2*time.Second))
}
