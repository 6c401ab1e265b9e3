package pihole

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// Undo takes a change back, in the scope in which it was made.
func (b *Box) Undo(ctx context.Context, u *change.Undo) (tool.Result, error) {
	if len(u.Records) == 0 {
		return b.awaitWriter(ctx, u)
	}
	inConfig := func(r journal.Record) bool { return r.Kind == kindBlocking || r.Kind == kindSetting }
	if len(u.Records) > 1 || !inConfig(u.Records[0]) {
		tx := &listTx{box: b, config: slices.ContainsFunc(u.Records, inConfig)}
		var unmended error
		if u.Cause == change.Due { // what gravity has brought back would look like the owner's
			unmended = b.mendIfRebuilt(ctx)
		}
		result, err := tx.run(ctx, func(tx *listTx) error { return tx.undo(ctx, u) })
		return result, cmp.Or(err, unmended)
	}
	return change.Run(ctx, b.configScope(), func(tx *change.Tx) error {
		if err := u.Begin(tx); err != nil || len(u.Records) == 0 {
			return err
		}
		if u.Records[0].Kind == kindBlocking {
			return b.undoSwitch(ctx, tx, u)
		}
		return b.reverseSettings(ctx, tx, u.Records[0], false)
	})
}

func (b *Box) reverseSettings(ctx context.Context, inner *change.Tx, r journal.Record, holdsLists bool) error {
	tx, err := b.openConfig(ctx, inner, change.Keys[setting](r))
	if err != nil {
		return err
	}
	tx.holdsLists = holdsLists
	return tx.Reverse(r)
}

// awaitWriter settles an action. It does not say in which scope it ran, so only
// holding every lock shows that its writer is gone.
func (b *Box) awaitWriter(ctx context.Context, u *change.Undo) (tool.Result, error) {
	for _, name := range []string{"config", "lists"} {
		unlock, err := lockScope{b, name}.Lock(ctx)
		if err != nil {
			return nil, err
		}
		defer unlock()
	}
	return change.Run(ctx, b.otherScope(), u.Begin)
}

func (tx *listTx) undo(ctx context.Context, u *change.Undo) error {
	if err := u.Begin(tx.Tx); err != nil {
		return err
	}
	records, synced := u.Records, u.Entry.Tool == syncTool
	created, users, err := tx.laterUsers(ctx, records, synced)
	if err != nil {
		return err
	}
	if users != nil {
		// A device's group was made only to carry the entries, which can go without it.
		why := fmt.Sprintf("%s has since been given %s", tool.Some(created), tool.Some(users))
		records = slices.DeleteFunc(slices.Clone(records), isScaffolding)
		if (len(records) == 0 || synced) && u.Cause == change.Asked {
			return fmt.Errorf("nothing was changed: %s. Undo those changes first, or use pihole_remove_group", why)
		}
		tx.Notef("The group stays: %s.", why)
		if err := tx.handOverScaffolding(u, created); err != nil {
			return err
		}
	}
	for _, r := range records {
		if err := tx.reverse(ctx, r, synced); err != nil {
			return err
		}
	}
	return nil
}

func (tx *listTx) reverse(ctx context.Context, r journal.Record, synced bool) error {
	switch api := tx.box.api; r.Kind {
	case kindGroup:
		groups, err := open(ctx, tx, groupStore{api})
		if err != nil {
			return err
		}
		return groups.Reverse(r)
	case kindSetting:
		return tx.box.reverseSettings(ctx, tx.Tx, r, true)
	case kindClient:
		clients, err := tx.clients(ctx)
		if err == nil {
			err = clients.Reverse(r)
			tx.alignPins(clients)
		}
		return err
	case kindList:
		lists, err := tx.lists(ctx)
		if err == nil {
			err = lists.Reverse(r)
		}
		if err != nil || !slices.ContainsFunc(lists.Edits(), needsDownload) {
			return err
		}
		if synced { // which ran gravity itself
			tx.downloadAfterwards()
		} else {
			tx.Notef("A list that comes back is empty until pihole_refresh_gravity runs.")
		}
		return nil
	case kindEntry:
		entries, err := tx.entries(ctx, change.Keys[entry](r)...)
		if err != nil {
			return err
		}
		return entries.Reverse(r)
	}
	return fmt.Errorf("this release cannot undo changes to %s", r.Kind)
}

// isScaffolding holds for the records of a device's group and of its client rows.
func isScaffolding(r journal.Record) bool { return r.Kind == kindGroup || r.Kind == kindClient }

// laterUsers returns the groups that the records created, or put a device in
// for the sake of their entries, and what else is in them and would lose them.
func (tx *listTx) laterUsers(ctx context.Context, records []journal.Record, synced bool) (groups, users []string, err error) {
	ours := map[string]bool{}
	hasEntries := slices.ContainsFunc(records, func(r journal.Record) bool { return r.Kind == kindEntry })
	for _, r := range records {
		for _, e := range r.Edits {
			ours[e.Key] = true
			if r.Kind == kindGroup && e.Before == nil {
				groups = tool.AppendNew(groups, tx.nameNow(e.Key, r.Refs))
			}
		}
		if r.Kind != kindClient || !hasEntries || synced {
			continue
		}
		joined, err := deviceGroupsJoined(r)
		if err != nil {
			return nil, nil, err
		}
		for _, name := range joined {
			groups = tool.AppendNew(groups, tx.nameNow(name, r.Refs))
		}
	}
	if groups == nil {
		return nil, nil, nil
	}
	m, err := tx.members(ctx, groups...)
	m.clients = rowsWhere(m.clients, func(c client) bool { return c.pinOf() == "" }) // pins go with their MAC's row
	for _, key := range slices.Concat(tool.Each(m.clients, client.Key), tool.Each(m.entries, entry.Key), tool.Each(m.lists, list.Key)) {
		if !ours[key] {
			users = append(users, key)
		}
	}
	return groups, users, err
}

// deviceGroupsJoined returns the groups for one device that a record put client rows in.
func deviceGroupsJoined(r journal.Record) (names []string, err error) {
	edits, err := change.Edits[client](r)
	for _, e := range edits {
		had, has := cmp.Or(e.Before, &client{}).Groups, cmp.Or(e.After, &client{}).Groups
		names = union(names, ftl.Missing(has, had)...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, deviceGroupPrefix) }), err
}

// handOverScaffolding leaves a device's group and rows to another timed change that uses them, so that the last one to end removes them.
func (tx *listTx) handOverScaffolding(u *change.Undo, groups []string) error {
	timed, err := tx.Timed()
	uses := func(r journal.Record) bool {
		return r.Kind == kindEntry && slices.ContainsFunc(slices.Collect(maps.Keys(r.Refs)), func(name string) bool {
			return slices.Contains(groups, tx.nameNow(name, r.Refs))
		})
	}
	if i := slices.IndexFunc(timed, func(c journal.Change) bool { return slices.ContainsFunc(c.Records, uses) }); i >= 0 {
		scaffolding := slices.DeleteFunc(slices.Clone(u.Records), func(r journal.Record) bool { return !isScaffolding(r) })
		slices.Reverse(scaffolding)
		tx.HandOver(scaffolding, timed[i])
	}
	return err
}

// granted returns the groups for which an edit made an entry apply.
func granted(e change.Edit[entry]) []string {
	if e.Before == nil || !e.Before.Enabled {
		return e.After.Groups
	}
	return ftl.Missing(e.After.Groups, e.Before.Groups)
}

// Rebase lets a store that can do so take an edit back past later ones.
func (k listKind[T]) Rebase(e change.Edit[T], now T, l change.Leeway) (*T, bool) {
	if r, ok := k.store.(change.Rebaser[T]); ok {
		return r.Rebase(e, now, l)
	}
	return nil, false
}

// Rebase ends a timed entry for its own groups, and leaves it to those it has been given since.
func (entryStore) Rebase(e change.Edit[entry], now entry, l change.Leeway) (*entry, bool) {
	if l == change.Exact || l == change.Early && (now.Comment != e.After.Comment || now.Enabled != e.After.Enabled) {
		return nil, false
	}
	switch groups := ftl.Missing(now.Groups, granted(e)); {
	case len(groups) > 0:
		now.Groups = groups
	case e.Before != nil && !e.Before.Enabled:
		now.Enabled, now.Groups = false, e.Before.Groups
	default:
		return nil, true
	}
	return &now, true
}
