package pihole

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// FTL has no locks of its own. Concurrent config writes lose each other's
// changes, an entry added while gravity runs is gone afterwards, and two gravity
// runs at once leave nothing blocked. Whoever needs both locks takes config first.

// lockWait is just under the minute after which MCP clients give up.
const lockWait = 45 * time.Second

func waitLimit(ctx context.Context, what string) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, lockWait, fmt.Errorf("nothing was changed: %s has been running for more than %s. Try again when it is done", what, lockWait))
}

// A lockScope has a lock, and writes that count as soon as they are answered.
type lockScope struct {
	box  *Box
	name string
}

func (b *Box) configScope() lockScope { return lockScope{b, "config"} }

// otherScope is for writes that nothing in FTL collides with.
func (b *Box) otherScope() lockScope { return lockScope{b, "other"} }

func (s lockScope) Lock(ctx context.Context) (func(), error) {
	ctx, cancel := waitLimit(ctx, "another change")
	defer cancel()
	return s.box.state.Lock(ctx, s.name)
}

func (s lockScope) Judge(ctx context.Context, tx *change.Tx) error {
	return s.box.judge(ctx, tx, nil, nil)
}

func (lockScope) Settle(context.Context) error { return nil }
func (s lockScope) Journal() *journal.Journal  { return s.box.journal }

// lockLists waits for other list writes, and for a gravity run whose caller is gone.
func (b *Box) lockLists(ctx context.Context) (unlock func(), err error) {
	ctx, cancel := waitLimit(ctx, "gravity, or another change to the lists,")
	defer cancel()
	if unlock, err = b.state.Lock(ctx, "lists"); err != nil {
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
func LockTogether(ctx context.Context, alone bool, boxes ...*Box) (unlock func(), err error) {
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
	state.Prepare(ctx, tool.Each(boxes, func(b *Box) *state.Dir { return b.state }))
	byDirectory := func(a, b *Box) int { return strings.Compare(a.state.Path(""), b.state.Path("")) }
	sorted := slices.SortedFunc(slices.Values(boxes), byDirectory)
	for _, b := range slices.CompactFunc(sorted, func(a, b *Box) bool { return byDirectory(a, b) == 0 }) {
		lock := b.state.Share
		if alone {
			lock = b.state.Lock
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
	gravityFile = "gravity.json"
	gravityHold = 15 * time.Minute
)

type gravityMark struct {
	Started time.Time `json:"started"`
	Stamp   int64     `json:"stamp"` // of FTL's database, before the run
}

func (b *Box) awaitGravity(ctx context.Context) error {
	data, err := b.state.Read(gravityFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("nothing was changed, since it is not known whether gravity is running: %w", err)
	}
	var mark gravityMark
	if json.Unmarshal(data, &mark) != nil { // a power cut emptied it, and the keeper mends what a run might lose
		return b.state.Remove(gravityFile)
	}
	for time.Since(mark.Started).Abs() < gravityHold {
		tool.Progress(ctx, "Waiting for gravity to end")
		if ended, err := ftl.AwaitSwap(ctx, b.api, mark.Stamp, 2*time.Second); err != nil {
			return err
		} else if ended {
			break
		}
	}
	return b.state.Remove(gravityFile)
}
