package gravity

import (
	"bytes"
	"context"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

// A write to the lists is answered before it counts. FTL reloads them on a tick
// of 100 ms, and updates the counts in /info/ftl under the lock that the reload
// and that endpoint share.

const reloadTick = 130 * time.Millisecond // with a margin

// AwaitReload returns when DNS answers follow the last write to the lists: when
// the counts move, or after a whole tick for a change that moves none.
func AwaitReload(ctx context.Context, api pihole.API) error {
	start := time.Now()
	first, err := api.GetInfoFTL(ctx)
	for late := false; err == nil && !late; {
		time.Sleep(5 * time.Millisecond)
		late = time.Since(start) > reloadTick
		var now pihole.InfoFTLReply
		if now, err = api.GetInfoFTL(ctx); !bytes.Equal(now.FTL.Database, first.FTL.Database) {
			break
		}
	}
	return err
}
