package state

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/robustio"
)

// pin keeps d in its directory until unpin is called.
func (d *Dir) pin() (unpin func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.pins++
	return sync.OnceFunc(func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.pins--
	})
}

// UntilMoved returns a context that also ends when d moves to another directory.
func (d *Dir) UntilMoved(ctx context.Context) (context.Context, context.CancelFunc) {
	d.mu.Lock()
	moved := d.moved
	d.mu.Unlock()
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		select {
		case <-moved:
			cancel()
		case <-ctx.Done():
		}
	}()
	return ctx, cancel
}

// errPinned says that an operation is using the directory that was to be left.
var errPinned = errors.New("a change is still running under the box's earlier address, or on the box that was here before. Try again when it is done")

// moveTo makes d another directory. With merge, the files of the present one come along.
func (d *Dir) moveTo(name string, merge bool) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.pins > 0 {
		return errPinned
	}
	if merge {
		if err := d.at(d.name).mergeInto(d.at(name)); err != nil {
			return err
		}
	} else {
		d.finder.parked[d.name], d.held = d.held, d.finder.parked[name]
	}
	if d.held == nil {
		d.held = map[string][]byte{}
	}
	close(d.moved)
	d.name, d.moved = name, make(chan struct{})
	d.prepared.Store(false)
	return nil
}

// belongsToURL reports whether a file or lock belongs to a URL or a process rather than to the box.
func belongsToURL(file string) bool {
	starts := func(prefix string) bool { return strings.HasPrefix(file, prefix) }
	return slices.ContainsFunc([]string{urlFile, boxFile, identityFile, saltFile, "login", "session-", "keeper-"}, starts)
}

// mergeInto moves the box's files to its other directory, unless any process is writing to this one.
// If it is cut off, what is left is merged the next time.
func (d *Dir) mergeInto(target *Dir) error {
	names, err := d.Names()
	if err != nil {
		return err
	}
	var files []string
	for _, name := range slices.DeleteFunc(names, belongsToURL) {
		lock, isLock := strings.CutSuffix(name, ".lock")
		if !isLock {
			files = append(files, name)
			continue
		}
		unlock, err := d.TryLock(context.Background(), lock)
		if err != nil {
			return err
		} else if unlock == nil {
			return errPinned
		}
		defer unlock()
	}
	for _, name := range files {
		if _, err := os.Lstat(target.Path(name)); !missing(err) {
			continue
		}
		if err := robustio.Rename(d.Path(name), target.Path(name)); err != nil && !missing(err) {
			return fmt.Errorf("the box's two state directories cannot be merged: %w", err)
		}
	}
	return d.Remove(identityFile)
}
