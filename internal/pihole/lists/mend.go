package lists

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/instance"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

// Gravity copies the four tables when it starts, and puts the copy in place when it
// ends. A write in between is accepted and then lost. FTL does not show a run that
// cron or the web interface began, so the keeper watches for one to end after each write.

// Generation implements [change.Rebuilder], with the time at which gravity last ended.
func (tx *Tx) Generation(ctx context.Context) (int64, time.Duration, error) {
	stamp, err := gravity.Stamp(ctx, tx.Box.API())
	return stamp, instance.GravityHold, err
}

// Upkeep does the keeper's jobs on the four tables: [Upkeep.Mend] and [Upkeep.Follow].
type Upkeep struct {
	*instance.Pihole
	// lastCounts holds the sizes of the tables when the keeper last looked for rows that the owner has removed.
	lastCounts atomic.Value
}

// Mend implements [keeper.Mender].
func (b *Upkeep) Mend(ctx context.Context, recent []journal.Entry) (mended bool, err error) {
	stamp, err := gravity.Stamp(ctx, b.API())
	if err != nil {
		return false, err
	}
	if olderThan(stamp, recent) {
		return mendLosses(ctx, b.Pihole, stamp)
	}
	if err := b.noteRemovals(ctx, stamp, recent[len(recent)-1].ID); err != nil {
		return false, err
	}
	over := func(e journal.Entry) bool { return b.Journal().Now().After(e.Recheck.Until) }
	if stamp == 0 && !over(recent[len(recent)-1]) || !slices.ContainsFunc(recent, over) { // FTL has no stamp just after a start
		return false, nil
	}
	return false, updateRechecks(ctx, b.Pihole, func(e *journal.Entry) {
		if over(*e) {
			e.Recheck = nil
		}
	})
}

func olderThan(stamp int64, recent []journal.Entry) bool {
	return slices.ContainsFunc(recent, func(e journal.Entry) bool { return e.Recheck.Generation < stamp })
}

// mendIfRebuilt restores at once what a gravity run has lost, without waiting for the keeper.
func mendIfRebuilt(ctx context.Context, b *instance.Pihole) error {
	open, err := b.Journal().AllOpen()
	recent := open.Where(rechecked)
	if err != nil || recent == nil {
		return err
	}
	stamp, err := gravity.Stamp(ctx, b.API())
	if err == nil && olderThan(stamp, recent) {
		_, err = mendLosses(ctx, b, stamp)
	}
	return err
}

func rechecked(e journal.Entry) bool { return e.Recheck != nil && e.Status != journal.Writing }

// updateRechecks takes the lists' lock, and saves what edit changes in the entries that have a recheck.
func updateRechecks(ctx context.Context, b *instance.Pihole, edit func(*journal.Entry)) error {
	unlock, err := b.Lock(ctx, "lists")
	if err != nil {
		return err
	}
	defer unlock()
	return editRechecks(b, edit)
}

// editRechecks saves what edit changes. When it ends a change's recheck, it ends all earlier ones
// too. Otherwise the recheck of an added row could bring the row back after a later change removed it.
func editRechecks(b *instance.Pihole, edit func(*journal.Entry)) error {
	open, err := b.Journal().AllOpen()
	recent := open.Where(rechecked)
	before := slice.Each(recent, rest.JSON)
	ended := 0
	for i := range recent {
		if edit(&recent[i]); recent[i].Recheck == nil {
			ended = i + 1
		}
	}
	for i, e := range recent {
		if i < ended {
			e.Recheck = nil
		}
		if err == nil && !slices.Equal(before[i], rest.JSON(e)) {
			err = b.Journal().Save(e)
		}
	}
	return err
}

// endRechecks ends the rechecks after a gravity run of our own, which holds the lists' lock and
// so loses nothing. If an earlier run may have lost a change, it leaves them all to the keeper.
func endRechecks(b *instance.Pihole, stamp int64) error {
	open, err := b.Journal().AllOpen()
	if err != nil || slices.ContainsFunc(open.Where(rechecked), func(e journal.Entry) bool { return e.Recheck.Generation != stamp }) {
		return err
	}
	return editRechecks(b, func(e *journal.Entry) { e.Recheck = nil })
}

// mendLosses makes again what the run that ended at stamp has lost. Groups go first, since the other rows name them.
func mendLosses(ctx context.Context, b *instance.Pihole, stamp int64) (mended bool, err error) {
	if err := gravity.AwaitReload(ctx, b.API()); err != nil {
		return false, err
	}
	mayBeLost := func(e journal.Entry, edit journal.Edit) bool {
		// The owner may have deleted a missing row. It counts as lost only if the run may have overlapped its creation.
		overlapped := stamp <= e.Recheck.Until.Unix() || b.Journal().Now().Before(e.Recheck.Until)
		return e.Recheck.Generation < stamp && (edit.Before != nil || overlapped && !slices.Contains(e.Recheck.Removed, edit.Is.ID))
	}
	mendGroups := func(tx *Tx, recent []journal.Change) error { return tx.Groups.Mend(recent, mayBeLost) }
	mendMembers := func(tx *Tx, recent []journal.Change) error {
		m, err := tx.Members(ctx)
		if err != nil {
			return err
		}
		return errors.Join(m.ClientTable.Mend(recent, mayBeLost), m.ListTable.Mend(recent, mayBeLost), m.EntryTable.Mend(recent, mayBeLost))
	}
	for _, mend := range []func(*Tx, []journal.Change) error{mendGroups, mendMembers} {
		result, err := Edit(ctx, b, func(tx *Tx) error {
			recent, _, err := b.Journal().Load(rechecked)
			if err != nil {
				return err
			}
			return mend(tx, recent)
		})
		r, _ := result.(change.Result)
		mended = mended || r.Changed
		if err != nil {
			return mended, err
		}
	}
	return mended, updateRechecks(ctx, b, func(e *journal.Entry) {
		switch {
		case e.Recheck.Generation == 0: // it was written just after a start, so this may be the stamp that it began with
			e.Recheck.Generation = stamp
		case e.Recheck.Generation < stamp:
			e.Recheck = nil
		}
	})
}

// noteRemovals journals which rows of recent changes have been deleted with no gravity run
// to explain it, so that a later run does not make the keeper bring them back.
func (b *Upkeep) noteRemovals(ctx context.Context, stamp int64, latest string) error {
	info, err := b.API().GetInfoFTL(ctx)
	counts := latest + string(info.FTL.Database)
	if err != nil || b.lastCounts.Load() == counts {
		return err
	}
	recent, _, err := b.Journal().Load(rechecked)
	if err != nil {
		return err
	}
	removed, err := removedRows(ctx, b.Pihole, recent)
	if err != nil {
		return err
	}
	if len(removed) > 0 {
		// FTL can serve the new database up to a second before it shows its stamp.
		if swapped, err := gravity.AwaitSwap(ctx, b.API(), stamp, gravity.StampLag); swapped || err != nil {
			return err
		}
		err := updateRechecks(ctx, b.Pihole, func(e *journal.Entry) { e.Recheck.Removed = append(e.Recheck.Removed, removed[e.ID]...) })
		if err != nil {
			return err
		}
	}
	b.lastCounts.Store(counts)
	return nil
}

// removedRows returns, for each change, the ids of the rows that it created and that someone else has deleted.
func removedRows(ctx context.Context, b *instance.Pihole, recent []journal.Change) (removed map[string][]string, err error) {
	reading := rest.PermitOf(ctx)
	reading.Write = false
	explained := map[string]bool{"": true}
	_, err = Edit(rest.WithPermit(ctx, reading), b, func(tx *Tx) error {
		m, err := tx.Members(ctx)
		if err == nil {
			addIDs(explained, tx.Groups)
			addIDs(explained, m.ClientTable)
			addIDs(explained, m.ListTable)
			addIDs(explained, m.EntryTable)
		}
		return err
	})
	removed = map[string][]string{}
	for _, c := range recent {
		for _, id := range c.Recheck.Removed {
			explained[id] = true
		}
		for _, r := range c.Records {
			for _, e := range r.Edits {
				explained[e.Was.ID] = explained[e.Was.ID] || e.After == nil // we deleted it ourselves
			}
		}
	}
	for _, c := range recent {
		for _, r := range c.Records {
			for _, e := range r.Edits {
				if e.Before == nil && !explained[e.Is.ID] {
					removed[c.ID] = append(removed[c.ID], e.Is.ID)
				}
			}
		}
	}
	return removed, err
}

func addIDs[T rules.Row[T]](ids map[string]bool, table *change.Table[T]) {
	for _, r := range table.All() {
		ids[r.Identity().ID] = true
	}
}
