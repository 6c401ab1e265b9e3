package pihole

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/lists"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// AddGroup implements pihole_add_group.
func (b *Box) AddGroup(ctx context.Context, args tools.PiholeAddGroupArgs) (tool.Result, error) {
	return lists.Edit(ctx, b.Pihole, func(tx *lists.Tx) error {
		g := rules.Group{Name: strings.TrimSpace(args.Name), Enabled: true}
		if same := tx.FindGroups(g.Name); same != nil && strings.EqualFold(same[0].Name, g.Name) {
			g = same[0]
		}
		override(&g.Comment, args.Comment)
		tx.Groups.Put(g)
		return nil
	})
}

// UpdateGroup implements pihole_update_group.
func (b *Box) UpdateGroup(ctx context.Context, args tools.PiholeUpdateGroupArgs) (tool.Result, error) {
	if !args.End.IsZero() && (args.Enabled == nil || args.NewName != "" || args.Comment != nil) {
		return nil, errors.New("duration and until go with enabled alone, which then switches back by itself")
	}
	return lists.Edit(ctx, b.Pihole, func(tx *lists.Tx) error {
		g, err := tx.Group(args.Name)
		if renamed, ok := tx.Groups.Get(strings.TrimSpace(args.NewName)); ok && tx.Joint && tx.FindGroups(args.Name) == nil {
			g, err = renamed, nil // this Pi-hole is ahead of the others
		}
		if err != nil {
			return err
		}
		key := g.Key()
		g.Name = cmp.Or(strings.TrimSpace(args.NewName), g.Name)
		if _, taken := tx.Groups.Get(g.Name); taken && g.Name != key {
			return fmt.Errorf("there is already a group %s", tool.Quote(g.Name))
		}
		override(&g.Comment, args.Comment)
		override(&g.Enabled, args.Enabled)
		tx.Groups.Rename(key, g)
		if args.Enabled != nil {
			tx.Expire(args.End)
			tx.Groups.Supersedes = func(earlier change.Edit[rules.Group]) (bool, error) { return earlier.Before != nil, nil }
		}
		return nil
	})
}

// RemoveGroup implements pihole_remove_group.
func (b *Box) RemoveGroup(ctx context.Context, args tools.PiholeRemoveGroupArgs) (tool.Result, error) {
	return lists.Edit(ctx, b.Pihole, func(tx *lists.Tx) error {
		g, err := tx.Group(args.Name)
		if tx.FindGroups(args.Name) == nil {
			tx.Notef("Nothing to remove: %v.", err)
			return nil
		} else if err != nil {
			return err
		}
		if err := tx.Vacate(ctx, g); err != nil {
			return err
		}
		tx.Groups.Delete(g.Key())
		return nil
	})
}
