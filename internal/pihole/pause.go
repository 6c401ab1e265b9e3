package pihole

import (
	"context"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/timing"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// FTL's own timer ends a pause, but a restart makes FTL forget the timer and
// keep the pause. So a pause is also a timed change, which the keeper ends if FTL has not.

// timeSwitch makes a change to the switch end when its timer does, and replace any earlier pause.
func timeSwitch(tx *change.Tx, end timing.End) error {
	tx.Expire(end)
	timed, err := tx.Timed()
	for _, c := range timed {
		if slices.ContainsFunc(c.Records, func(r journal.Record) bool { return r.Kind == rules.KindBlocking }) {
			tx.TakeOver(c.ID)
		}
	}
	return err
}

// undoSwitch takes back a change to the switch.
func (b *Box) undoSwitch(ctx context.Context, tx *change.Tx, u *change.Undo) error {
	table, err := change.Open(ctx, tx, blockingKind{b.API()})
	if err != nil {
		return err
	}
	if u.Cause == change.Due {
		return b.endPause(ctx, tx, table, u)
	}
	if err := table.Reverse(u.Records[0]); err != nil || len(table.Edits()) == 0 {
		return err
	}
	var end timing.End
	if until := table.Edits()[0].After.Until; until != 0 {
		end = timing.EndAfter(max(time.Until(until.Time()), time.Second))
	}
	return timeSwitch(tx, end)
}

// endPause switches back, unless the owner has set the switch since. If our timer
// is gone and FTL has not restarted, then the owner must have done so.
func (b *Box) endPause(ctx context.Context, tx *change.Tx, table *change.Table[blocking], u *change.Undo) error {
	during, err := journal.Decode[journal.Blocking](u.Records[0].Edits[0].After)
	now := table.All()[0]
	if err != nil || now.Enabled != during.Enabled {
		return err
	}
	ours := now.Until != 0 && time.Until(now.Until.Time()) < timerSlack
	if now.Until == 0 {
		uptime, err := ftl.Uptime(ctx, b.API())
		if err != nil {
			return err
		}
		ours = uptime < tx.Now().Sub(u.Entry.Time)
	}
	if ours {
		table.Put(blocking{Enabled: !during.Enabled})
	}
	return nil
}

// Rebase lets a pause whose timer FTL has forgotten be ended early.
func (blockingKind) Rebase(e change.Edit[blocking], now blocking, l change.UndoMode) (*blocking, bool) {
	return e.Before, l != change.Exact && now.Enabled == e.After.Enabled && now.Until == 0
}
