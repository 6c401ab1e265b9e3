package pihole

import (
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/effect"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/lists"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/settings"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Undo takes a change back, in the scope in which it was made.
func (b *Box) Undo(ctx context.Context, u *change.Undo) (tool.Result, error) {
	if len(u.Records) == 0 {
		return b.awaitWriter(ctx, u)
	}
	inConfig := func(r journal.Record) bool { return r.Kind == rules.KindBlocking || r.Kind == rules.KindSetting }
	if len(u.Records) > 1 || !inConfig(u.Records[0]) {
		return lists.UndoLists(ctx, b.Pihole, u, slices.ContainsFunc(u.Records, inConfig))
	}
	return change.Run(ctx, effect.ConfigScope(b.Pihole), func(tx *change.Tx) error {
		if err := u.Begin(tx); err != nil || len(u.Records) == 0 {
			return err
		}
		if u.Records[0].Kind == rules.KindBlocking {
			return b.undoSwitch(ctx, tx, u)
		}
		return settings.Reverse(ctx, b.Pihole, tx, u.Records[0], false)
	})
}

// awaitWriter closes the journal entry of an interrupted action. The entry does not say which
// lock the action held, so this takes every lock to be sure that its process has ended.
func (b *Box) awaitWriter(ctx context.Context, u *change.Undo) (tool.Result, error) {
	for _, name := range []string{"config", "lists"} {
		unlock, err := b.Lock(ctx, name)
		if err != nil {
			return nil, err
		}
		defer unlock()
	}
	return change.Run(ctx, effect.OtherScope(b.Pihole), u.Begin)
}
