package instance

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

// FTL has no locks of its own. Concurrent config writes lose each other's
// changes, an entry added while gravity runs is gone afterwards, and two gravity
// runs at once leave nothing blocked. Whoever needs both locks takes config first.

// LockWait is just under the minute after which MCP clients give up.
const LockWait = 45 * time.Second

func waitLimit(ctx context.Context, what string) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, LockWait, fmt.Errorf("nothing was changed: %s has been running for more than %s. "+
		"Try again when it is done", what, LockWait))
}

// Lock waits for the lock of a name: "config", "lists" or "other".
func (b *Pihole) Lock(ctx context.Context, name string) (unlock func(), err error) {
	ctx, cancel := waitLimit(ctx, "another change")
	defer cancel()
	return b.State.Lock(ctx, name)
}

// LockLists waits for other list writes, and for a gravity run whose caller is gone.
func (b *Pihole) LockLists(ctx context.Context) (unlock func(), err error) {
	ctx, cancel := waitLimit(ctx, "gravity, or another change to the lists,")
	defer cancel()
	if unlock, err = b.State.Lock(ctx, "lists"); err != nil {
		return nil, err
	}
	if err := b.awaitGravity(ctx); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

// LockTogether keeps a sync apart from other changes to several Pi-holes. Half of
// one would look like something to prune. Its lock comes before all others.
func LockTogether(ctx context.Context, alone bool, boxes ...*Pihole) (unlock func(), err error) {
	var held []func()
	unlock = func() {
		for _, release := range held {
			release()
		}
	}
	if !rest.PermitOf(ctx).Write {
		return unlock, nil
	}
	ctx, cancel := waitLimit(ctx, "a sync, or another change to several Pi-holes,")
	defer cancel()
	state.Prepare(ctx, slice.Each(boxes, func(b *Pihole) *state.Dir { return b.State }))
	byDirectory := func(a, b *Pihole) int { return strings.Compare(a.State.Path(""), b.State.Path("")) }
	sorted := slices.SortedFunc(slices.Values(boxes), byDirectory)
	for _, b := range slices.CompactFunc(sorted, func(a, b *Pihole) bool { return byDirectory(a, b) == 0 }) {
		lock := b.State.Share
		if alone {
			lock = b.State.Lock
		}
		release, err := lock(ctx, "together")
		if err != nil {
			unlock()
			return nil, err
		}
		held = append(held, release)
	}
	return unlock, nil
}

// Gravity goes on when the process that started it dies, and the lock with it.
// This file holds the lists until the run is seen to end, or for gravityHold.
const (
	GravityFile = "gravity.json"
	GravityHold = 15 * time.Minute
)

// A GravityMark is the content of [GravityFile].
type GravityMark struct {
	Started time.Time `json:"started"`
	Stamp   int64     `json:"stamp"` // of FTL's database, before the run
}

func (b *Pihole) awaitGravity(ctx context.Context) error {
	data, err := b.State.Read(GravityFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("nothing was changed, since it is not known whether gravity is running: %w", err)
	}
	var mark GravityMark
	if json.Unmarshal(data, &mark) != nil { // a power cut emptied it, and the keeper mends what a run might lose
		return b.State.Remove(GravityFile)
	}
	for time.Since(mark.Started).Abs() < GravityHold {
		tool.Progress(ctx, "Waiting for gravity to end")
		if ended, err := gravity.AwaitSwap(ctx, b.API(), mark.Stamp, 2*time.Second); err != nil {
			return err
		} else if ended {
			break
		}
	}
	return b.State.Remove(GravityFile)
}
