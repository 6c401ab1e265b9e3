package pihole

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// Gravity copies the four tables when it starts, and puts the copy in place when it
// ends. A write in between is accepted and then lost. FTL does not show a run that
// cron or the web interface began, so the keeper watches for one to end after each write.

// Generation implements [change.Rebuilder], with the time at which gravity last ended.
func (tx *listTx) Generation(ctx context.Context) (int64, time.Duration, error) {
	stamp, err := ftl.Stamp(ctx, tx.box.api)
	return stamp, gravityHold, err
}

// Mend implements [keeper.Mender].
func (b *Box) Mend(ctx context.Context, recent []journal.Entry) (mended bool, err error) {
	stamp, err := ftl.Stamp(ctx, b.api)
	if err != nil {
		return false, err
	}
	if olderThan(stamp, recent) {
		return b.mendLosses(ctx, stamp)
	}
	if err := b.noteRemovals(ctx, stamp, recent[len(recent)-1].ID); err != nil {
		return false, err
	}
	over := func(e journal.Entry) bool { return b.journal.Now().After(e.Recheck.Until) }
	if stamp == 0 && !over(recent[len(recent)-1]) || !slices.ContainsFunc(recent, over) { // FTL has no stamp just after a start
		return false, nil
	}
	return false, b.updateRechecks(ctx, func(e *journal.Entry) {
		if over(*e) {
			e.Recheck = nil
		}
	})
}

func olderThan(stamp int64, recent []journal.Entry) bool {
	return slices.ContainsFunc(recent, func(e journal.Entry) bool { return e.Recheck.Generation < stamp })
}

// mendIfRebuilt is the part of Mend that cannot wait for the keeper's next look.
func (b *Box) mendIfRebuilt(ctx context.Context) error {
	open, err := b.journal.AllOpen()
	recent := open.Where(rechecked)
	if err != nil || recent == nil {
		return err
	}
	stamp, err := ftl.Stamp(ctx, b.api)
	if err == nil && olderThan(stamp, recent) {
		_, err = b.mendLosses(ctx, stamp)
	}
	return err
}

func rechecked(e journal.Entry) bool { return e.Recheck != nil && e.Status != journal.Writing }

// updateRechecks takes the lists' lock, and saves what edit changes in the entries that have a recheck.
func (b *Box) updateRechecks(ctx context.Context, edit func(*journal.Entry)) error {
	unlock, err := lockScope{b, "lists"}.Lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	return b.editRechecks(edit)
}

// editRechecks ends, with a change's recheck, those of all earlier ones. Left alone, one that added a row would bring it back after its removal.
func (b *Box) editRechecks(edit func(*journal.Entry)) error {
	open, err := b.journal.AllOpen()
	recent := open.Where(rechecked)
	before := tool.Each(recent, rest.JSON)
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
			err = b.journal.Save(e)
		}
	}
	return err
}

// endRechecks is for a gravity run of our own. It holds the lists' lock, so it copies every change
// that the database has. If an earlier run may have lost some, all are left to the keeper.
func (b *Box) endRechecks(stamp int64) error {
	open, err := b.journal.AllOpen()
	if err != nil || slices.ContainsFunc(open.Where(rechecked), func(e journal.Entry) bool { return e.Recheck.Generation != stamp }) {
		return err
	}
	return b.editRechecks(func(e *journal.Entry) { e.Recheck = nil })
}

// mendLosses makes again what the run that ended at stamp has lost. Groups go first, since the other rows name them.
func (b *Box) mendLosses(ctx context.Context, stamp int64) (mended bool, err error) {
	if err := ftl.AwaitReload(ctx, b.api); err != nil {
		return false, err
	}
	mayBeLost := func(e journal.Entry, edit journal.Edit) bool {
		// A row that is absent leaves no trace of why, so only a run that can have overlapped its creation explains it.
		overlapped := stamp <= e.Recheck.Until.Unix() || b.journal.Now().Before(e.Recheck.Until)
		return e.Recheck.Generation < stamp && (edit.Before != nil || overlapped && !slices.Contains(e.Recheck.Removed, edit.Is.ID))
	}
	for _, mend := range []func(*listTx, context.Context, []journal.Change, lossTest) error{(*listTx).mendGroups, (*listTx).mendMembers} {
		result, err := b.editLists(ctx, func(tx *listTx) error {
			recent, _, err := b.journal.Load(rechecked)
			if err != nil {
				return err
			}
			return mend(tx, ctx, recent, mayBeLost)
		})
		r, _ := result.(change.Result)
		mended = mended || r.Changed
		if err != nil {
			return mended, err
		}
	}
	return mended, b.updateRechecks(ctx, func(e *journal.Entry) {
		switch {
		case e.Recheck.Generation == 0: // it was written just after a start, so this may be the stamp that it began with
			e.Recheck.Generation = stamp
		case e.Recheck.Generation < stamp:
			e.Recheck = nil
		}
	})
}

type lossTest = func(journal.Entry, journal.Edit) bool

func (tx *listTx) mendGroups(_ context.Context, recent []journal.Change, mayBeLost lossTest) error {
	return tx.groups.Mend(recent, mayBeLost)
}

func (tx *listTx) mendMembers(ctx context.Context, recent []journal.Change, mayBeLost lossTest) error {
	m, err := tx.members(ctx)
	if err != nil {
		return err
	}
	return errors.Join(m.clientTable.Mend(recent, mayBeLost), m.listTable.Mend(recent, mayBeLost), m.entryTable.Mend(recent, mayBeLost))
}

// noteRemovals journals which rows of recent changes have been deleted with no gravity run
// to explain it, so that a later run does not make the keeper bring them back.
func (b *Box) noteRemovals(ctx context.Context, stamp int64, latest string) error {
	info, err := b.api.GetInfoFTL(ctx)
	counts := latest + string(info.FTL.Database)
	if err != nil || b.lastCounts.Load() == counts {
		return err
	}
	recent, _, err := b.journal.Load(rechecked)
	if err != nil {
		return err
	}
	removed, err := b.removedRows(ctx, recent)
	if err != nil {
		return err
	}
	if len(removed) > 0 {
		// FTL can serve the new database up to a second before it shows its stamp.
		if swapped, err := ftl.AwaitSwap(ctx, b.api, stamp, ftl.StampLag); swapped || err != nil {
			return err
		}
		err := b.updateRechecks(ctx, func(e *journal.Entry) { e.Recheck.Removed = append(e.Recheck.Removed, removed[e.ID]...) })
		if err != nil {
			return err
		}
	}
	b.lastCounts.Store(counts)
	return nil
}

// removedRows returns, for each change, the ids of the rows that it created and that someone else has deleted.
func (b *Box) removedRows(ctx context.Context, recent []journal.Change) (removed map[string][]string, err error) {
	reading := rest.PermitOf(ctx)
	reading.Write = false
	explained := map[string]bool{"": true}
	_, err = b.editLists(rest.WithPermit(ctx, reading), func(tx *listTx) error {
		m, err := tx.members(ctx)
		if err == nil {
			addIDs(explained, tx.groups)
			addIDs(explained, m.clientTable)
			addIDs(explained, m.listTable)
			addIDs(explained, m.entryTable)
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

func addIDs[T row[T]](ids map[string]bool, table *change.Table[T]) {
	for _, r := range table.All() {
		ids[r.Identity().ID] = true
	}
}
