package gravity

import (
	"context"
	"math"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
)

// GET /search is the one read of the lists that does not take FTL's lock. A write
// makes FTL close and reopen the lists' database at its next tick, and a search
// that is under way then goes on with the closed connection:
//
//	pthread_mutex_lock <- sqlite3_prepare_v2 <- gravityDB_readTable <- api_search
//
// That thread never answers. FTL waits for it at its next restart, with DNS down.
// So a search is never sent during a write of ours, or until the reload after it is over.

// writtenFile holds the time of the last write, since the next search may come from another process.
const writtenFile = "written"

// A SearchGate keeps searches and writes apart.
type SearchGate struct {
	state *state.Dir
	busy  *semaphore.Weighted // a search takes one, and a write all

	mu        sync.Mutex
	outwaited time.Time // the last write whose reload is known to be over
}

// NewSearchGate returns a gate that learns of other processes' writes through dir.
func NewSearchGate(dir *state.Dir) *SearchGate {
	return &SearchGate{state: dir, busy: semaphore.NewWeighted(math.MaxInt64)}
}

// Guard holds each search and each write back until it is safe to send.
func (g *SearchGate) Guard(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		switch {
		case req.Op == pihole.OpSearch:
			if err := g.busy.Acquire(ctx, 1); err != nil {
				return nil, context.Cause(ctx)
			}
			defer g.busy.Release(1)
			if err := g.outwait(ctx, pihole.API{Do: next}); err != nil {
				return nil, err
			}
		case req.Op.Method == http.MethodGet, strings.HasPrefix(req.Op.Path, "/auth"):
		case req.Op == pihole.OpRunGravity: // which takes minutes, and reloads only at its end
			defer g.state.Stamp(writtenFile)
		default:
			if err := g.busy.Acquire(ctx, math.MaxInt64); err != nil {
				return nil, context.Cause(ctx)
			}
			defer g.busy.Release(math.MaxInt64)
			defer g.state.Stamp(writtenFile)
		}
		return next(ctx, req)
	}
}

// outwait returns once the tick after the last write has come, and the reload has let go of FTL's lock.
func (g *SearchGate) outwait(ctx context.Context, api pihole.API) error {
	const longestReload = 10 * time.Second
	g.mu.Lock()
	defer g.mu.Unlock()
	written := g.state.Stamped(writtenFile)
	if written.Equal(g.outwaited) || time.Since(written).Abs() > longestReload {
		return nil
	}
	time.Sleep(reloadTick - time.Since(written).Abs())
	if _, err := api.GetInfoFTL(ctx); err != nil {
		return err
	}
	g.outwaited = written
	return nil
}
