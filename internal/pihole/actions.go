package pihole

import (
	"context"
	"net/http"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/effect"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// RestartFTL implements pihole_restart_ftl.
func (b *Box) RestartFTL(ctx context.Context, _ tools.PiholeRestartFTLArgs) (tool.Result, error) {
	return change.Run(ctx, effect.ConfigScope(b.Pihole), func(tx *change.Tx) error {
		tx.AlsoLock(b.LockLists)
		tx.Do("restart FTL", func(ctx context.Context) error {
			return b.Restart(ctx, tx, func() error { return b.API().Restart(ctx) })
		})
		return nil
	})
}

// Flush implements pihole_flush.
func (b *Box) Flush(ctx context.Context, args tools.PiholeFlushArgs) (tool.Result, error) {
	what, flush := "delete the entire query history, long-term statistics included", b.API().FlushHistory
	if args.Target == "network" {
		what, flush = "delete the table of seen devices, with their names and first-seen times", b.flushNetwork
	}
	return change.Run(ctx, effect.OtherScope(b.Pihole), func(tx *change.Tx) error {
		tx.Riskf("this would %s, and cannot be undone", what)
		tx.Do(what, flush)
		return nil
	})
}

func (b *Box) flushNetwork(ctx context.Context) error {
	err := b.API().FlushNetwork(ctx)
	if wire.IsStatus(err, http.StatusNotFound) { // its name before FTL 6.3
		return b.API().FlushARP(ctx)
	}
	return err
}
