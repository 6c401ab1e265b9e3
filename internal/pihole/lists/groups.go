package lists

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// FindGroups matches a name exactly, else in any case, else as "Default" or an id.
func (tx *Tx) FindGroups(name string) []rules.Group {
	name = strings.TrimSpace(name)
	for _, matches := range []func(rules.Group) bool{
		func(g rules.Group) bool { return g.Name == name },
		func(g rules.Group) bool { return strings.EqualFold(strings.TrimSpace(g.Name), name) },
		func(g rules.Group) bool {
			return rules.IsID(name, g.ID) && !tx.Joint || g.ID == rules.DefaultGroup && strings.EqualFold(name, "Default")
		},
	} {
		if found := tx.Groups.Where(matches); found != nil {
			return found
		}
	}
	return nil
}

// Group returns the one group that a caller's text names.
func (tx *Tx) Group(name string) (rules.Group, error) {
	all := slice.Each(tx.Groups.All(), rules.Group.Key)
	return Only(tx.FindGroups(name), "group", name, "The groups are "+tool.Some(all))
}

// DefaultName returns the name of the default group, which the owner can change.
func (tx *Tx) DefaultName() string {
	return cmp.Or(slice.Find(tx.Groups.All(), func(g rules.Group) bool { return g.ID == rules.DefaultGroup }).Name, "Default")
}

// groupNames resolves a groups argument. One text can be a comma-separated list.
func (tx *Tx) groupNames(args []string) (names []string, err error) {
	for _, arg := range args {
		parts := []string{arg}
		if tx.FindGroups(arg) == nil {
			parts = strings.Split(arg, ",")
		}
		for _, part := range parts {
			g, err := tx.Group(part)
			if err != nil {
				return nil, err
			}
			if !g.Enabled {
				tx.Notef("Group %s is disabled, so nothing applies through it.", tool.Quote(g.Name))
			}
			names = slice.Union(names, g.Name)
		}
	}
	return names, nil
}

// AddGroups adds to a row's groups. A new row with none named goes in Default.
func (tx *Tx) AddGroups(groups *[]string, args []string) error {
	names, err := tx.groupNames(args)
	if *groups = slice.Union(*groups, names...); len(*groups) == 0 {
		*groups = []string{tx.DefaultName()}
	}
	return err
}

// SwitchOn enables an entry or a list for more groups. A row is enabled for all
// its groups or none, so a disabled one that has others is left to its owner.
func SwitchOn(what fmt.Stringer, enabled *bool, have *[]string, want []string, update string) error {
	if others := slice.Missing(*have, want); !*enabled && len(others) > 0 {
		return fmt.Errorf("nothing was changed: %s exists but is disabled, and enabling it would also apply it to %s. Enable it or set its groups with %s",
			tool.Quote(what.String()), tool.Some(others), update)
	}
	*enabled, *have = true, slice.Union(*have, want...)
	return nil
}

// SetGroups replaces a row's groups if the argument was given.
func (tx *Tx) SetGroups(groups *[]string, args []string) (err error) {
	switch {
	case args == nil:
	case len(args) == 0:
		err = errors.New("groups is empty, which would leave it applying to nobody. Name a group, or leave the argument out to keep them")
	default:
		*groups, err = tx.groupNames(args)
	}
	return err
}
