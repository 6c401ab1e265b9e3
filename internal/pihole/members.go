package pihole

import (
	"context"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// members is what is in some groups, and the tables that it was read from.
type members struct {
	clients []client
	entries []entry
	lists   []list

	clientTable *change.Table[client]
	entryTable  *change.Table[entry]
	listTable   *change.Table[list]
}

func (tx *listTx) members(ctx context.Context, groups ...string) (m members, err error) {
	if m.clientTable, err = tx.clients(ctx); err != nil {
		return m, err
	}
	if m.entryTable, err = tx.entries(ctx); err != nil {
		return m, err
	}
	if m.listTable, err = tx.lists(ctx); err != nil {
		return m, err
	}
	m.clients = m.clientTable.Where(func(c client) bool { return shares(c.Groups, groups) })
	m.entries = m.entryTable.Where(func(e entry) bool { return shares(e.Groups, groups) })
	m.lists = m.listTable.Where(func(l list) bool { return shares(l.Groups, groups) })
	return m, nil
}

// vacate deals with what is in a group that is about to go. FTL would leave a
// client that has no other in no group, where nothing is blocked.
func (tx *listTx) vacate(ctx context.Context, g group) error {
	m, err := tx.members(ctx, g.Name)
	if err != nil {
		return err
	}
	novel := slices.Concat(
		tool.Each(m.entryTable.Where(func(e entry) bool { return isNovel(e) && slices.Contains(e.Groups, g.Name) }), entry.String),
		tool.Each(m.listTable.Where(func(l list) bool { return isNovel(l) && slices.Contains(l.Groups, g.Name) }), list.String))
	if len(novel) > 0 {
		tx.Notef("This server does not understand these, so an undo will not put them back in the group: %s.", tool.Some(novel))
		m.entries, m.lists = slices.DeleteFunc(m.entries, isNovel), slices.DeleteFunc(m.lists, isNovel)
	}
	var orphans []string
	leave := func(what fmt.Stringer, groups *[]string) {
		if *groups = append([]string{}, ftl.Missing(*groups, []string{g.Name})...); len(*groups) == 0 {
			orphans = append(orphans, what.String())
		}
	}
	for _, c := range m.clients {
		if c.Groups = ftl.Missing(c.Groups, []string{g.Name}); len(c.Groups) == 0 {
			c.Groups = []string{tx.defaultName()}
		}
		m.clientTable.Put(c)
	}
	for i, e := range m.entries {
		leave(e, &m.entries[i].Groups)
	}
	for i, l := range m.lists {
		leave(l, &m.lists[i].Groups)
	}
	m.entryTable.Follows("domain entries in "+g.String(), m.entries)
	m.listTable.Follows("lists in "+g.String(), m.lists)
	if len(orphans) > 0 {
		tx.Notef("Left in no group, and so applying to nobody: %s.", tool.Some(orphans))
	}
	return nil
}
