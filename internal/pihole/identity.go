package pihole

import (
	"context"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// stamps are the times that FTL keeps with a row. The id alone does not identify
// one: after a gravity run FTL hands out the ids of deleted rows again.
type stamps struct{ added, modified int64 }

func (s stamps) identity(table string, id int64) journal.Identity {
	if s.added == 0 { // the row was not read from FTL
		return journal.Identity{}
	}
	return journal.Identity{ID: fmt.Sprintf("%s %d@%d", table, id, s.added), Modified: s.modified}
}

func (g group) Identity() journal.Identity  { return g.identity("group", g.id) }
func (c client) Identity() journal.Identity { return c.identity("client", c.id) }
func (l list) Identity() journal.Identity   { return l.identity("list", l.id) }
func (e entry) Identity() journal.Identity  { return e.identity("domain", e.id) }

// readGroups returns the groups' names as they are now, and remembers which group has which.
func (tx *listTx) readGroups(ctx context.Context) (tool.GroupNames, error) {
	reply, err := tx.box.api.ListGroups(ctx)
	names := tool.GroupNames{}
	tx.groupByName, tx.groupByID = map[string]string{}, map[string]string{}
	for _, g := range tool.Each(reply.Groups, groupOf) {
		names[g.id] = g.Name
		tx.groupByName[g.Name], tx.groupByID[g.Identity().ID] = g.Identity().ID, g.Name
	}
	return names, err
}

// groupsNamedIn returns the places in an edit that name a group. For a group it is
// its own name, but only when the edit creates it: any other may be a rename.
func groupsNamedIn[T row[T]](e change.Edit[T]) (names []*string) {
	for _, state := range []*T{e.Before, e.After} {
		if state == nil {
			continue
		}
		switch r := any(state).(type) {
		case *group:
			if e.Before == nil {
				names = append(names, &r.Name)
			}
		case interface{ in() *[]string }:
			for i := range *r.in() {
				names = append(names, &(*r.in())[i])
			}
		}
	}
	return names
}

// Refs implements [change.Referrer].
func (k listKind[T]) Refs(edits []change.Edit[T]) map[string]string {
	refs := map[string]string{}
	for _, e := range edits {
		for _, name := range groupsNamedIn(e) {
			if id := k.tx.groupByName[*name]; id != "" {
				refs[*name] = id
			}
		}
	}
	return refs
}

// Resolve implements [change.Referrer]. A group that is gone keeps its name, under which it may have been made again.
func (k listKind[T]) Resolve(e change.Edit[T], refs map[string]string) {
	for _, name := range groupsNamedIn(e) {
		*name = k.tx.nameNow(*name, refs)
	}
	for _, state := range []*T{e.Before, e.After} {
		if r, ok := any(state).(interface{ in() *[]string }); ok && state != nil {
			slices.Sort(*r.in())
		}
	}
}

func (tx *listTx) nameNow(name string, refs map[string]string) string {
	if now, ok := tx.groupByID[refs[name]]; ok && refs[name] != "" {
		return now
	}
	return name
}
