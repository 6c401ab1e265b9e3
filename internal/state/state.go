// Package state keeps what the processes that serve one box must share: locks
// and a few small files. Where nothing can be stored it keeps them in memory,
// and they bind this process alone.
package state

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"
)

// A Dir is the state of one box.
type Dir struct {
	// path is empty when nothing can be stored. The directory is made at first
	// use, so that start-up does not touch the disk.
	path func() string

	mu     sync.Mutex
	memory map[string][]byte
	turns  map[string]*semaphore.Weighted
}

// For returns the state below root of the box at a normalised URL.
// An empty root stores nothing.
func For(root, url string) *Dir {
	return &Dir{
		path:   sync.OnceValue(func() string { return prepare(root, url) }),
		memory: map[string][]byte{},
		turns:  map[string]*semaphore.Weighted{},
	}
}

func prepare(root, url string) string {
	if root == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(url))
	dir := filepath.Join(root, hex.EncodeToString(sum[:8]))
	if os.MkdirAll(dir, 0o700) != nil {
		return ""
	}
	// The file tells people whose directory this is, and us that it is writable.
	if os.WriteFile(filepath.Join(dir, "url"), []byte(url+"\n"), 0o600) != nil {
		return ""
	}
	return dir
}

// Read returns a file's content, or nil when there is none.
func (d *Dir) Read(name string) []byte {
	d.mu.Lock()
	data, ok := d.memory[name]
	d.mu.Unlock()
	if !ok && d.path() != "" {
		data, _ = os.ReadFile(filepath.Join(d.path(), name))
	}
	return data
}

// Write replaces a file in one step, and reports whether it reached the disk.
// Writers of one file hold a lock in common.
func (d *Dir) Write(name string, data []byte) (stored bool) { return d.write(name, data, 0) }

// Commit is Write for a file that must also survive a power cut.
func (d *Dir) Commit(name string, data []byte) (stored bool) {
	if stored = d.write(name, data, os.O_SYNC); stored {
		if dir, err := os.Open(d.path()); err == nil {
			_ = dir.Sync() // for the rename; Windows cannot, and has no need to
			_ = dir.Close()
		}
	}
	return stored
}

func (d *Dir) write(name string, data []byte, flags int) (stored bool) {
	if d.path() != "" {
		file := filepath.Join(d.path(), name)
		if f, err := os.OpenFile(file+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC|flags, 0o600); err == nil {
			_, err = f.Write(data)
			stored = errors.Join(err, f.Close()) == nil && os.Rename(file+".new", file) == nil
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if stored {
		delete(d.memory, name)
	} else {
		d.memory[name] = data
	}
	return stored
}

// Remove deletes a file if it is there.
func (d *Dir) Remove(name string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.memory, name)
	if d.path() != "" {
		_ = os.Remove(filepath.Join(d.path(), name))
	}
}

// Durable reports whether every file has reached the disk, where other processes can read it.
func (d *Dir) Durable() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.path() != "" && len(d.memory) == 0
}

// Names returns the names of the files, sorted.
func (d *Dir) Names() []string {
	d.mu.Lock()
	names := slices.Collect(maps.Keys(d.memory))
	d.mu.Unlock()
	if dir, err := os.Open(d.path()); err == nil {
		files, _ := dir.Readdirnames(0)
		names = append(names, files...)
		_ = dir.Close()
	}
	slices.Sort(names)
	return slices.Compact(names)
}
