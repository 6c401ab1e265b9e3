package network

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

const (
	// tick is how often deadlines are compared with the clock. A timer would
	// not count the time that the machine sleeps.
	tick = 250 * time.Millisecond
	// patience is how long a box that fails is tried, before that is left to the next start.
	patience = 24 * time.Hour
)

// GuardianPermit is for taking back what was agreed when the change was made.
var GuardianPermit = rest.Permit{Tool: "guardian", Write: true, Confirmed: true}

// Settle sees to the changes that are pending now: it finishes those whose
// writer died, and ends the timed ones when they are due. It returns when none
// is left, or when relieved says that another guardian has taken over.
func (b Box) Settle(ctx context.Context, relieved func() bool) {
	pending := b.Journal.OpenWhere(journal.Entry.Pending)
	var failing time.Time // since when
	for len(pending) > 0 && ctx.Err() == nil && !relieved() {
		failed, needed := false, false
		for i, old := range pending {
			// While one change keeps this guardian here, the others need no reading until they are due.
			if needed && old.Status != journal.Writing && old.Trial == nil && time.Now().Before(old.Ends) {
				continue
			}
			e, err := b.Journal.Get(old.ID)
			if pending[i] = e; err != nil {
				pending[i] = journal.Entry{}
			} else if e.Pending() {
				needed, failed = true, b.settle(ctx, e) != nil || failed
			}
		}
		pending = slices.DeleteFunc(pending, func(e journal.Entry) bool { return !e.Pending() })

		wait := tick
		if !failed {
			failing = time.Time{}
		} else if failing = cmp.Or(failing, time.Now()); time.Since(failing) > patience {
			return
		} else {
			wait = min(time.Second+time.Since(failing)/2, time.Minute)
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}

// SettleDue is one round of [Box.Settle]. It yields each change that it saw to.
func (b Box) SettleDue(ctx context.Context) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for _, e := range b.Journal.OpenWhere(journal.Entry.Pending) {
			if (e.Trial == nil && e.Status == journal.Writing || time.Now().After(e.Ends)) && !yield(e.ID, b.settle(ctx, e)) {
				return
			}
		}
	}
}

func (b Box) settle(ctx context.Context, e journal.Entry) (err error) {
	defer tool.Recover(&err)
	switch {
	case e.Trial == nil && e.Status == journal.Writing: // a trial is rolled back at its end, however far it came
		_, err = b.undo(ctx, GuardianPermit, e.ID, change.CutOff)
	case time.Now().After(e.Ends):
		_, err = b.undo(ctx, GuardianPermit, e.ID, change.Due)
	}
	return err
}
