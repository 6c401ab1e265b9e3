package state

import (
	"context"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// Watch returns a channel that receives after any process has replaced or
// removed a file whose name matches, and after d has moved. It stops when ctx ends.
func (d *Dir) Watch(ctx context.Context, matches func(name string) bool) <-chan struct{} {
	changed := make(chan struct{}, 1)
	d.mu.Lock()
	d.watchers[changed] = true
	d.mu.Unlock()
	context.AfterFunc(ctx, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		delete(d.watchers, changed)
	})
	if d.root == "" {
		return changed
	}
	d.watch(ctx, matches, changed)
	return changed
}

// watch watches the present directory, and starts again in the next.
func (d *Dir) watch(ctx context.Context, matches func(string) bool, changed chan struct{}) {
	here, _ := d.UntilMoved(ctx) // it ends with ctx
	if watcher, err := d.subscribe(); err == nil {
		go d.relay(here, watcher, matches, changed)
	} else {
		go tick(here, changed) // the system has no watch to spare, or the directory cannot be made yet
	}
	context.AfterFunc(here, func() {
		if ctx.Err() == nil {
			d.watch(ctx, matches, changed)
			signal(changed)
		}
	})
}

func (d *Dir) subscribe() (*fsnotify.Watcher, error) {
	if err := d.prepare(); err != nil {
		return nil, err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	if err := watcher.Add(d.Path("")); err != nil {
		watcher.Close()
		return nil, err
	}
	return watcher, nil
}

func (d *Dir) relay(ctx context.Context, watcher *fsnotify.Watcher, matches func(string) bool, changed chan struct{}) {
	defer watcher.Close()
	for {
		select {
		case event := <-watcher.Events:
			if event.Name == d.Path("") && event.Has(fsnotify.Remove|fsnotify.Rename) { // a new directory would not be watched
				d.prepared.Store(false)
				signal(changed)
				tick(ctx, changed)
				return
			}
			if matches(filepath.Base(event.Name)) {
				signal(changed)
			}
		case <-watcher.Errors: // events were lost
			signal(changed)
		case <-ctx.Done():
			return
		}
	}
}

func tick(ctx context.Context, changed chan struct{}) {
	for second := time.Tick(time.Second); ; {
		select {
		case <-second:
			signal(changed)
		case <-ctx.Done():
			return
		}
	}
}

func signal(changed chan struct{}) {
	select {
	case changed <- struct{}{}:
	default:
	}
}
