package pihole

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// defaultGroup is the id of Default, whatever it has been renamed to.
const defaultGroup = 0

type group struct {
	id      int64
	Name    string `json:"name"`
	Enabled bool   `json:"enabled"`
	Comment string `json:"comment,omitempty"`
	carried
	stamps
}

func (g group) Key() string    { return g.Name }
func (g group) String() string { return "group " + g.Name }
func (g group) effect() string { return fmt.Sprint(g.Enabled) }

// groupIDs maps a group's name to its id.
type groupIDs map[string]int64

func idsOf(names tool.GroupNames) groupIDs {
	ids := groupIDs{}
	for id, name := range names {
		ids[name] = id
	}
	return ids
}

// of is never nil, which FTL would take as "leave the groups alone". A name
// whose group has vanished is dropped, and the read-back finds the difference.
func (g groupIDs) of(names []string) []int64 {
	ids := []int64{}
	for _, name := range names {
		if id, ok := g[name]; ok {
			ids = append(ids, id)
		}
	}
	return ids
}

// union returns the sorted names that are in either list.
func union(a []string, b ...string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

type groupStore struct{ api pihole.API }

func (s groupStore) Load(ctx context.Context, _ []string, _ tool.GroupNames) ([]group, error) {
	r := ftl.NewReader(s.api)
	reply, err := r.ListGroups(ctx)
	return rowsOf(r, "groups", reply.Groups, err, groupOf)
}

func groupOf(g pihole.Group) group {
	return group{id: g.ID, stamps: stamps{g.DateAdded, g.DateModified}, Name: g.Name, Enabled: g.Enabled, Comment: g.Comment}
}

func (s groupStore) Add(ctx context.Context, rows []group, _ groupIDs) error {
	for _, g := range rows {
		if err := ftl.Carrying(s.api, g.Unknown).AddGroups(ctx, pihole.AddGroupsBody{Name: []string{g.Name}, Enabled: g.Enabled, Comment: g.Comment}); err != nil {
			return err
		}
	}
	return nil
}

// path is needed because a group that was deleted and added again would lose its members.
func (groupStore) path(g group) string { return g.Name }

func (s groupStore) Replace(ctx context.Context, before, after group, _ groupIDs) error {
	return ftl.Carrying(s.api, after.Unknown).ReplaceGroup(ctx, before.Name, pihole.ReplaceGroupBody{Name: after.Name, Enabled: after.Enabled, Comment: after.Comment})
}

func (s groupStore) Remove(ctx context.Context, rows []group) error {
	return inBatches(ctx, rows, func(g group) pihole.DeleteGroupsBodyItem { return pihole.DeleteGroupsBodyItem{Item: g.Name} }, s.api.DeleteGroups)
}

func (groupStore) Check(e change.Edit[group]) error {
	switch {
	case e.After == nil && e.Before.id == defaultGroup:
		return errors.New("deleting the Default group is refused: FTL would take every list out of it, and blocking would stop")
	case e.After != nil && (strings.ContainsFunc(e.After.Name, unicode.IsControl) || strings.Contains(e.After.Name, "/") && ftl.HasDotSegment(e.After.Name)):
		return errors.New(`a group's name cannot hold a line break, a tab, or "." or ".." between slashes`)
	}
	return nil
}

// findGroups matches a name exactly, else in any case, else as "Default" or an id.
func (tx *listTx) findGroups(name string) []group {
	name = strings.TrimSpace(name)
	for _, matches := range []func(group) bool{
		func(g group) bool { return g.Name == name },
		func(g group) bool { return strings.EqualFold(strings.TrimSpace(g.Name), name) },
		func(g group) bool {
			return isID(name, g.id) && !tx.joint || g.id == defaultGroup && strings.EqualFold(name, "Default")
		},
	} {
		if found := tx.groups.Where(matches); found != nil {
			return found
		}
	}
	return nil
}

func (tx *listTx) group(name string) (group, error) {
	all := tool.Each(tx.groups.All(), group.Key)
	return only(tx.findGroups(name), "group", name, "The groups are "+tool.Some(all))
}

func (tx *listTx) defaultName() string {
	for _, g := range tx.groups.Where(func(g group) bool { return g.id == defaultGroup }) {
		return g.Name
	}
	return "Default"
}

// groupNames resolves a groups argument. One text can be a comma-separated list.
func (tx *listTx) groupNames(args []string) (names []string, err error) {
	for _, arg := range args {
		parts := []string{arg}
		if tx.findGroups(arg) == nil {
			parts = strings.Split(arg, ",")
		}
		for _, part := range parts {
			g, err := tx.group(part)
			if err != nil {
				return nil, err
			}
			if !g.Enabled {
				tx.Notef("Group %s is disabled, so nothing applies through it.", tool.Quote(g.Name))
			}
			names = union(names, g.Name)
		}
	}
	return names, nil
}

// addGroups adds to a row's groups. A new row with none named goes in Default.
func (tx *listTx) addGroups(groups *[]string, args []string) error {
	names, err := tx.groupNames(args)
	if *groups = union(*groups, names...); len(*groups) == 0 {
		*groups = []string{tx.defaultName()}
	}
	return err
}

// switchOn enables an entry or a list for more groups. A row is enabled for all
// its groups or none, so a disabled one that has others is left to its owner.
func switchOn(what fmt.Stringer, enabled *bool, have *[]string, want []string, update string) error {
	if others := ftl.Missing(*have, want); !*enabled && len(others) > 0 {
		return fmt.Errorf("nothing was changed: %s exists but is disabled, and enabling it would also apply it to %s. Enable it or set its groups with %s",
			tool.Quote(what.String()), tool.Some(others), update)
	}
	*enabled, *have = true, union(*have, want...)
	return nil
}

// setGroups replaces a row's groups if the argument was given.
func (tx *listTx) setGroups(groups *[]string, args []string) (err error) {
	switch {
	case args == nil:
	case len(args) == 0:
		err = errors.New("groups is empty, which would leave it applying to nobody. Name a group, or leave the argument out to keep them")
	default:
		*groups, err = tx.groupNames(args)
	}
	return err
}

// AddGroup implements pihole_add_group.
func (b *Box) AddGroup(ctx context.Context, args tools.PiholeAddGroupArgs) (tool.Result, error) {
	return b.editLists(ctx, func(tx *listTx) error {
		g := group{Name: strings.TrimSpace(args.Name), Enabled: true}
		if same := tx.findGroups(g.Name); same != nil && strings.EqualFold(same[0].Name, g.Name) {
			g = same[0]
		}
		override(&g.Comment, args.Comment)
		tx.groups.Put(g)
		return nil
	})
}

// UpdateGroup implements pihole_update_group.
func (b *Box) UpdateGroup(ctx context.Context, args tools.PiholeUpdateGroupArgs) (tool.Result, error) {
	return b.editLists(ctx, func(tx *listTx) error {
		g, err := tx.group(args.Name)
		if renamed, ok := tx.groups.Get(strings.TrimSpace(args.NewName)); ok && tx.joint && tx.findGroups(args.Name) == nil {
			g, err = renamed, nil // this Pi-hole is ahead of the others
		}
		if err != nil {
			return err
		}
		key := g.Key()
		g.Name = cmp.Or(strings.TrimSpace(args.NewName), g.Name)
		if _, taken := tx.groups.Get(g.Name); taken && g.Name != key {
			return fmt.Errorf("there is already a group %s", tool.Quote(g.Name))
		}
		override(&g.Comment, args.Comment)
		override(&g.Enabled, args.Enabled)
		tx.groups.Rename(key, g)
		return nil
	})
}

// RemoveGroup implements pihole_remove_group.
func (b *Box) RemoveGroup(ctx context.Context, args tools.PiholeRemoveGroupArgs) (tool.Result, error) {
	return b.editLists(ctx, func(tx *listTx) error {
		g, err := tx.group(args.Name)
		if tx.findGroups(args.Name) == nil {
			tx.Notef("Nothing to remove: %v.", err)
			return nil
		} else if err != nil {
			return err
		}
		if err := tx.vacate(ctx, g); err != nil {
			return err
		}
		tx.groups.Delete(g.Key())
		return nil
	})
}
