package state

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/semaphore"
)

// Lock takes the named lock against every goroutine and process that serves
// the same box. It waits until ctx ends and then returns the context's cause.
// The system releases the lock of a process that dies. While it is held, d does not move.
func (d *Dir) Lock(ctx context.Context, name string) (unlock func(), err error) {
	return d.lock(ctx, name, allShares, (*flock.Flock).TryLockContext)
}

// Share takes the named lock in shared mode: it keeps out callers of Lock, but not of Share.
func (d *Dir) Share(ctx context.Context, name string) (unlock func(), err error) {
	return d.lock(ctx, name, 1, (*flock.Flock).TryRLockContext)
}

// TryLock is Lock without the wait. It returns no function when someone else has the lock.
func (d *Dir) TryLock(ctx context.Context, name string) (unlock func(), err error) {
	turn := d.turn(name)
	if !turn.TryAcquire(allShares) {
		return nil, nil
	}
	return d.lockFile(ctx, name, func() { turn.Release(allShares) }, (*flock.Flock).TryLock)
}

// Locks returns the names of the locks that any process has ever taken.
func (d *Dir) Locks() (locks []string, err error) {
	names, err := d.Names()
	for _, name := range names {
		if lock, ok := strings.CutSuffix(name, ".lock"); ok {
			locks = append(locks, lock)
		}
	}
	return locks, err
}

const allShares = 1 << 30

func (d *Dir) lock(ctx context.Context, name string, shares int64, try func(*flock.Flock, context.Context, time.Duration) (bool, error)) (func(), error) {
	turn := d.turn(name)
	if turn.Acquire(ctx, shares) != nil {
		return nil, context.Cause(ctx)
	}
	wait := func(file *flock.Flock) (bool, error) { return try(file, ctx, 3*time.Millisecond) }
	return d.lockFile(ctx, name, func() { turn.Release(shares) }, wait)
}

// lockFile takes the file lock, which binds other processes. The caller has the in-process lock, which release frees.
func (d *Dir) lockFile(ctx context.Context, name string, release func(), take func(*flock.Flock) (bool, error)) (func(), error) {
	if d.root == "" {
		return release, nil
	}
	endTurn, unpin := release, d.pin()
	release = func() { unpin(); endTurn() }
	unwritable := d.prepare()
	file := flock.New(d.Path(name + ".lock"))
	locked, err := take(file)
	switch {
	case locked:
		return func() {
			_ = file.Unlock() // closing the file releases it in any case
			release()
		}, nil
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case err != nil && unwritable != nil:
		return release, nil //nolint:nilerr // no process can make the file, so none can share the lock
	case err != nil:
		err = fmt.Errorf("cannot lock in the state directory: %w. Check HOMENET_STATE_DIR", err)
	}
	release()
	return nil, err
}

// turn queues this process's goroutines, so that only one of them polls the file.
func (d *Dir) turn(name string) *semaphore.Weighted {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.turns[name] == nil {
		d.turns[name] = semaphore.NewWeighted(allShares)
	}
	return d.turns[name]
}
