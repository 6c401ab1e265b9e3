package lists

import (
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// readGroups returns the groups' names as they are now, and remembers which group has which.
func (tx *Tx) readGroups(ctx context.Context) (tool.GroupNames, error) {
	reply, err := tx.Box.API().ListGroups(ctx)
	names := tool.GroupNames{}
	tx.groupByName, tx.groupByID = map[string]string{}, map[string]string{}
	for _, g := range slice.Each(reply.Groups, rules.GroupOf) {
		names[g.ID] = g.Name
		tx.groupByName[g.Name], tx.groupByID[g.Identity().ID] = g.Identity().ID, g.Name
	}
	return names, err
}

// groupsNamedIn returns the places in an edit that name a group. For a group it is
// its own name, unless the edit renames or deletes it.
func groupsNamedIn[T rules.Row[T]](e change.Edit[T]) (names []*string) {
	for _, state := range []*T{e.Before, e.After} {
		if state == nil {
			continue
		}
		switch r := any(state).(type) {
		case *rules.Group:
			if e.Before == nil || e.After != nil && (*e.Before).Key() == (*e.After).Key() {
				names = append(names, &r.Name)
			}
		case interface{ Memberships() *[]string }:
			for i := range *r.Memberships() {
				names = append(names, &(*r.Memberships())[i])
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
		if r, ok := any(state).(interface{ Memberships() *[]string }); ok && state != nil {
			slices.Sort(*r.Memberships())
		}
	}
}

func (tx *Tx) nameNow(name string, refs map[string]string) string {
	if now, ok := tx.groupByID[refs[name]]; ok && refs[name] != "" {
		return now
	}
	return name
}
