package lists

import (
	"context"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Members is what is in some groups, and the tables that it was read from.
type Members struct {
	clients []rules.Client
	entries []rules.Entry
	lists   []rules.List

	ClientTable *change.Table[rules.Client]
	EntryTable  *change.Table[rules.Entry]
	ListTable   *change.Table[rules.List]
}

// Members reads the clients, entries and lists, and picks out those in any of the groups.
func (tx *Tx) Members(ctx context.Context, groups ...string) (m Members, err error) {
	if m.ClientTable, err = tx.Clients(ctx); err != nil {
		return m, err
	}
	if m.EntryTable, err = tx.Entries(ctx); err != nil {
		return m, err
	}
	if m.ListTable, err = tx.Lists(ctx); err != nil {
		return m, err
	}
	m.clients = m.ClientTable.Where(func(c rules.Client) bool { return slice.Overlap(c.Groups, groups) })
	m.entries = m.EntryTable.Where(func(e rules.Entry) bool { return slice.Overlap(e.Groups, groups) })
	m.lists = m.ListTable.Where(func(l rules.List) bool { return slice.Overlap(l.Groups, groups) })
	return m, nil
}

// Vacate deals with what is in a group that is about to go. FTL would leave a
// client that has no other in no group, where nothing is blocked.
func (tx *Tx) Vacate(ctx context.Context, g rules.Group) error {
	m, err := tx.Members(ctx, g.Name)
	if err != nil {
		return err
	}
	novel := append(slice.Each(slice.Where(m.entries, rules.IsNovel), rules.Entry.String), slice.Each(slice.Where(m.lists, rules.IsNovel), rules.List.String)...)
	if len(novel) > 0 {
		tx.Notef("This server does not understand these, so an undo will not put them back in the group: %s.", tool.Some(novel))
		m.entries, m.lists = slices.DeleteFunc(m.entries, rules.IsNovel), slices.DeleteFunc(m.lists, rules.IsNovel)
	}
	var orphans []string
	leave := func(what fmt.Stringer, groups *[]string) {
		if *groups = append([]string{}, slice.Missing(*groups, []string{g.Name})...); len(*groups) == 0 {
			orphans = append(orphans, what.String())
		}
	}
	for _, c := range m.clients {
		if c.Groups = slice.Missing(c.Groups, []string{g.Name}); len(c.Groups) == 0 {
			c.Groups = []string{tx.DefaultName()}
		}
		m.ClientTable.Put(c)
	}
	for i, e := range m.entries {
		leave(e, &m.entries[i].Groups)
	}
	for i, l := range m.lists {
		leave(l, &m.lists[i].Groups)
	}
	m.EntryTable.Follows("domain entries in "+g.String(), m.entries)
	m.ListTable.Follows("lists in "+g.String(), m.lists)
	if len(orphans) > 0 {
		tx.Notef("Left in no group, and so applying to nobody: %s.", tool.Some(orphans))
	}
	return nil
}
