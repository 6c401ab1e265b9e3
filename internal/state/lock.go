package state

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/semaphore"
)

// Lock takes the named lock against every goroutine and process that serves
// the same box. It waits until ctx ends and then returns the context's cause.
// The system releases the lock of a process that dies.
func (d *Dir) Lock(ctx context.Context, name string) (unlock func(), err error) {
	return d.lock(ctx, name, everyShare, (*flock.Flock).TryLockContext)
}

// Share is Lock for those who keep out Lock's callers, but not each other.
func (d *Dir) Share(ctx context.Context, name string) (unlock func(), err error) {
	return d.lock(ctx, name, 1, (*flock.Flock).TryRLockContext)
}

const everyShare = 1 << 30

func (d *Dir) lock(ctx context.Context, name string, shares int64, try func(*flock.Flock, context.Context, time.Duration) (bool, error)) (func(), error) {
	turn := d.turn(name)
	if turn.Acquire(ctx, shares) != nil {
		return nil, context.Cause(ctx)
	}
	if d.path() == "" {
		return func() { turn.Release(shares) }, nil
	}
	file := flock.New(filepath.Join(d.path(), name+".lock"))
	if _, err := try(file, ctx, 3*time.Millisecond); err != nil {
		turn.Release(shares)
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		return nil, fmt.Errorf("cannot lock in the state directory: %w. Check HOMENET_STATE_DIR", err)
	}
	return func() {
		_ = file.Unlock()
		turn.Release(shares)
	}, nil
}

// turn queues this process's goroutines, so that only one of them polls the file.
func (d *Dir) turn(name string) *semaphore.Weighted {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.turns[name] == nil {
		d.turns[name] = semaphore.NewWeighted(everyShare)
	}
	return d.turns[name]
}
