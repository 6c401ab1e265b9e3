package pihole

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

const syncTool = "pihole_sync"

// A syncing is the plan of one sync. Its steps are in an order that can be
// reversed: groups come before their members, and go after them.
type syncing struct {
	*listTx
	source contents
	prune  bool
	// timed has the kind and key of each row that a timed change will take back, on either Pi-hole.
	timed map[string]bool
	// extra are the target's own groups that stay. What is in them stays in them.
	extra []string
	lists *change.Table[list]
}

// SyncFrom implements pihole_sync, with b as the target.
func (b *Box) SyncFrom(ctx context.Context, source *Box, prune bool) (tool.Result, error) {
	unlock, err := LockTogether(ctx, true, source, b)
	if err != nil {
		return nil, err
	}
	defer unlock()
	s := syncing{prune: prune}
	result, err := b.editAll(ctx, func(tx *listTx) (err error) {
		if s.source, err = source.contents(ctx); err != nil {
			return fmt.Errorf("nothing was changed, since %s could not be read: %w", source.Instance, err)
		}
		s.listTx = tx
		if s.timed, err = timedRows(tx.Tx, source, b); err != nil {
			return err
		}
		// The config goes first, since it is the likeliest to be refused.
		if err := s.planLocalDNS(ctx); err != nil {
			return err
		}
		return s.planLists(ctx)
	})
	if err != nil && s.listTx != nil && s.emptied(ctx) {
		err = fmt.Errorf("%w. A list was removed and put back, and is empty until pihole_refresh_gravity runs", err)
	}
	return result, err
}

// emptied reports whether taking the sync back has cost a list its domains.
func (s *syncing) emptied(ctx context.Context) bool {
	if !s.reload {
		return false
	}
	now, _ := listStore{s.box.api}.Load(ctx, nil, nil) // the caller has an error to give already
	return slices.ContainsFunc(now, func(l list) bool {
		had, _ := s.lists.Get(l.Key())
		return had.fetched() && !l.fetched()
	})
}

func timedRows(tx *change.Tx, boxes ...*Box) (map[string]bool, error) {
	keys := map[string]bool{}
	for _, b := range boxes {
		timed, err := tx.TimedIn(b.journal)
		if err != nil {
			return nil, err
		}
		for _, c := range timed {
			for _, r := range c.Records {
				for _, edit := range r.Edits {
					keys[r.Kind+edit.Key] = true
				}
			}
		}
	}
	return keys, nil
}

func (s *syncing) planLists(ctx context.Context) error {
	target, err := s.members(ctx)
	if err != nil {
		return err
	}
	if err := s.source.inTermsOf(s.groups.All(), target.clientTable.All()); err != nil {
		return fmt.Errorf("nothing was changed: %w", err)
	}
	isTimed := func(e entry) bool { return s.timed[kindEntry+e.Key()] }
	own := ftl.Missing(tool.Each(s.groups.All(), group.Key), tool.Each(s.source.groups, group.Key))
	var carrying []string // the target's own groups that have a timed entry
	for _, e := range target.entryTable.Where(isTimed) {
		carrying = union(carrying, common(e.Groups, own)...)
	}
	if s.extra = own; s.prune {
		s.extra = carrying
		for _, l := range target.listTable.Where(list.isFile) {
			s.extra = union(s.extra, common(l.Groups, own)...)
		}
	}

	// A device's group that carries only timed entries goes when they do.
	var passing []string
	for _, g := range s.source.groups {
		had, there := s.groups.Get(g.Name)
		lasting := func(e entry) bool { return slices.Contains(e.Groups, g.Name) && !isTimed(e) }
		if !there && s.timed[kindGroup+g.Name] && !slices.ContainsFunc(s.source.entries, lasting) &&
			!slices.ContainsFunc(s.source.lists, func(l list) bool { return slices.Contains(l.Groups, g.Name) }) {
			passing = append(passing, g.Name)
		} else if !there || had.traits() != g.traits() {
			s.groups.Put(g)
		}
	}
	copyRows(s, target.clientTable, s.source.clients, func(c client) bool {
		return shares(c.Groups, passing) || s.prune && shares(c.Groups, carrying)
	}, "They carry a timed change")
	s.followPins(target.clientTable)
	copyRows(s, target.entryTable, s.source.entries, isTimed, "A timed change on one of the Pi-holes will take them back. Sync again after that")
	s.lists = target.listTable
	copyRows(s, s.lists, s.source.lists, list.isFile, "They are files on one Pi-hole")
	if err := errors.Join(spareUnaddressable(ctx, s, s.groups, groupStore{}), spareUnaddressable(ctx, s, s.lists, listStore{})); err != nil {
		return err
	}
	inUse := slices.DeleteFunc(slices.Clone(s.source.lists), func(l list) bool { return !l.Enabled || !l.fetched() || l.isFile() || isNovel(l) })
	if slices.ContainsFunc(s.lists.Edits(), needsDownload) || slices.ContainsFunc(inUse, s.unfetched) {
		s.downloadAfterwards(tool.Each(inUse, func(l list) string { return l.URL })...)
	}

	leaving, err := open(ctx, s.listTx, groupStore{s.box.api})
	for _, name := range ftl.Missing(own, s.extra) {
		leaving.Delete(name)
	}
	return err
}

// unfetched reports whether the target has a list, but none of its domains.
func (s *syncing) unfetched(l list) bool {
	had, ok := s.lists.Get(l.Key())
	return ok && !had.fetched()
}

func (l list) isFile() bool {
	_, err := listURL(l.URL)
	return err != nil
}

// copyRows makes a table match the source's rows, apart from those that must be left alone.
func copyRows[T row[T], P member[T]](s *syncing, table *change.Table[T], source []T, alone func(T) bool, why string) {
	var left, novel []string
	wanted := make(map[string]bool, len(source))
	for _, r := range source {
		wanted[r.Key()] = true
		had, ok := table.Get(r.Key())
		if ok && s.extra != nil {
			*P(&r).in() = append([]string{}, union(*P(&r).in(), common(*P(&had).in(), s.extra)...)...)
		}
		switch differs := !ok || had.traits() != r.traits(); {
		case alone(r):
			left = append(left, r.Key())
		case differs && isNovel(r):
			novel = append(novel, r.Key())
		case differs:
			table.Put(r)
		}
	}
	for _, r := range table.Where(func(r T) bool { return s.prune && !wanted[r.Key()] }) {
		switch {
		case alone(r):
			left = append(left, r.Key())
		case isNovel(r):
			novel = append(novel, r.Key())
		default:
			table.Delete(r.Key())
		}
	}
	if novel != nil {
		s.Notef("Left as they are: %s. This server does not understand their type or kind.", tool.Some(novel))
	}
	if left != nil {
		s.Notef("Left as they are: %s. %s.", tool.Some(left), why)
	}
}

// spareUnaddressable drops the edits to rows that a proxy in front of the target keeps a URL from naming.
func spareUnaddressable[T row[T]](ctx context.Context, s *syncing, table *change.Table[T], store pathBound[T]) error {
	var left []string
	for _, e := range table.Edits() {
		if e.Before == nil || e.After == nil {
			continue
		}
		if err := s.box.client.CheckPath(ctx, store.path(*e.Before)); ftl.Unaddressable(err) {
			table.Put(*e.Before)
			left = append(left, (*e.Before).String())
		} else if err != nil {
			return err
		}
	}
	if left != nil {
		s.Notef("Left as they are: %s. A proxy in front of the target rewrites the paths that name them. %s.", tool.Some(left), ftl.ProxyCure)
	}
	return nil
}
