package state

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Lock takes the named lock against every goroutine and process that serves
// the same box. It waits until ctx ends and then returns the context's cause.
// The system releases the lock of a process that dies.
func (d *Dir) Lock(ctx context.Context, name string) (unlock func(), err error) {
	turn := d.turn(name)
	select {
	case turn <- struct{}{}:
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if d.path() == "" {
		return func() { <-turn }, nil
	}
	file := flock.New(filepath.Join(d.path(), name+".lock"))
	if _, err := file.TryLockContext(ctx, 3*time.Millisecond); err != nil {
		<-turn
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		return nil, fmt.Errorf("cannot lock in the state directory: %w. Check HOMENET_STATE_DIR", err)
	}
	return func() {
		_ = file.Unlock()
		<-turn
	}, nil
}

// turn queues this process's goroutines, so that only one of them polls the file.
func (d *Dir) turn(name string) chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.turns[name] == nil {
		d.turns[name] = make(chan struct{}, 1)
	}
	return d.turns[name]
}
