// Package journal keeps the changes made to one box, so that they can be taken
// back. Each is a pair of files that are replaced in one step. Whoever saves an
// entry holds the lock of the part of the box that it changed.
package journal

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
)

// Version is the format of the files.
const Version = 1

// What a journal keeps of the changes that need nothing more.
const (
	maxEntries = 200
	maxBytes   = 64 << 20
)

const (
	prefix        = "change-"
	entrySuffix   = ".json"
	recordsSuffix = ".edits"
	// An empty file marks an entry that is not [Entry.Open], which spares reading it.
	closedSuffix = ".closed"
)

// A Journal is the changes to one box.
type Journal struct {
	dir *state.Dir
	// Guard is called with an entry that has an end, once it is saved and before
	// anything is written. It returns a sentence on what will end the change.
	Guard func(Entry) (string, error)

	mu   sync.Mutex
	own  []string
	size atomic.Int64 // of what was begun since the last pruning; see prune
}

// Open returns the journal in a state directory.
func Open(dir *state.Dir) *Journal {
	j := &Journal{dir: dir}
	j.size.Store(maxBytes)
	return j
}

// NewID returns an id for a change. Ids sort by time.
func NewID() string {
	return strconv.FormatInt(time.Now().UnixMilli(), 36) + strings.ToLower(rand.Text()[:3])
}

// Begin gives e an id unless it has one, and saves it ahead of its first write. It reports
// whether the entry reached the disk.
func (j *Journal) Begin(e *Entry, records []Record) (stored bool) {
	j.prune()
	e.Version, e.Time, e.Status = Version, time.Now(), Writing
	e.ID = cmp.Or(e.ID, NewID())
	j.mu.Lock()
	j.own = append(j.own[max(0, len(j.own)-maxEntries):], e.ID)
	j.mu.Unlock()
	stored = j.Rewrite(e, records)
	j.size.Add(int64(e.Size) + maxBytes/maxEntries)
	return stored
}

// Rewrite saves an entry and its records.
func (j *Journal) Rewrite(e *Entry, records []Record) (stored bool) {
	data := rest.JSON(records)
	e.Size = len(data)
	stored = j.dir.Commit(prefix+e.ID+recordsSuffix, data)
	return j.Save(*e) && stored
}

// Save replaces an entry.
func (j *Journal) Save(e Entry) (stored bool) {
	// In this order, a crash can only lose the mark.
	j.dir.Remove(prefix + e.ID + closedSuffix)
	if stored = j.dir.Commit(prefix+e.ID+entrySuffix, rest.JSON(e)); stored && !e.Open() {
		j.dir.Write(prefix+e.ID+closedSuffix, nil)
	}
	return stored
}

// Drop forgets a change of which nothing was written.
func (j *Journal) Drop(id string) {
	for _, suffix := range []string{closedSuffix, entrySuffix, recordsSuffix} {
		j.dir.Remove(prefix + id + suffix)
	}
}

// ErrUnknown is the error for an id that the journal does not have.
var ErrUnknown = errors.New("there is no such change")

// Get returns an entry as it is now.
func (j *Journal) Get(id string) (e Entry, err error) {
	if strings.Trim(id, "0123456789abcdefghijklmnopqrstuvwxyz") != "" {
		return e, ErrUnknown
	}
	data := j.dir.Read(prefix + id + entrySuffix)
	if data == nil {
		return e, ErrUnknown
	}
	if err = json.Unmarshal(data, &e); e.Version > Version {
		return e, fmt.Errorf("change %s was made by a newer homenet-mcp, which is needed to read it", id)
	} else if err != nil || e.ID != id {
		return e, fmt.Errorf("the journal's file for change %s is damaged", id)
	}
	return e, nil
}

// Records returns the edits of a change, in the order in which they were made.
func (j *Journal) Records(id string) (records []Record, err error) {
	if json.Unmarshal(j.dir.Read(prefix+id+recordsSuffix), &records) != nil {
		return nil, fmt.Errorf("the journal's file for change %s is damaged", id)
	}
	return records, nil
}

// All returns the entries, oldest first, and an error for those it cannot read.
func (j *Journal) All() ([]Entry, error) { return j.read(ids(j.dir.Names(), entrySuffix)) }

func (j *Journal) read(ids []string) (entries []Entry, err error) {
	for _, id := range ids {
		if e, unread := j.Get(id); unread == nil {
			entries = append(entries, e)
		} else if !errors.Is(unread, ErrUnknown) {
			err = errors.Join(err, unread)
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return a.Time.Compare(b.Time) })
	return entries, err
}

// AllOpen is All for the entries that are [Entry.Open].
func (j *Journal) AllOpen() ([]Entry, error) {
	names := j.dir.Names()
	entries, err := j.read(slices.DeleteFunc(ids(names, entrySuffix), func(id string) bool {
		_, closed := slices.BinarySearch(names, prefix+id+closedSuffix)
		return closed
	}))
	return slices.DeleteFunc(entries, func(e Entry) bool { return !e.Open() }), err
}

// OpenWhere returns the readable open entries that match, oldest first.
func (j *Journal) OpenWhere(matches func(Entry) bool) []Entry {
	entries, _ := j.AllOpen()
	return slices.DeleteFunc(entries, func(e Entry) bool { return !matches(e) })
}

// Own reports whether this process made the change.
func (j *Journal) Own(id string) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Contains(j.own, id)
}

func ids(names []string, suffix string) (ids []string) {
	for _, name := range names {
		if id, ok := strings.CutPrefix(name, prefix); ok && strings.HasSuffix(id, suffix) {
			ids = append(ids, strings.TrimSuffix(id, suffix))
		}
	}
	return ids
}

// prune drops the oldest entries beyond the limits, but none that is pending or
// staged. It reads them all, so it waits until a twentieth of a limit is added.
func (j *Journal) prune() {
	if j.size.Load() < maxBytes/20 {
		return
	}
	j.size.Store(0)
	entries, _ := j.All()
	var count, size int
	for _, e := range slices.Backward(entries) {
		count, size = count+1, size+e.Size
		if (count > maxEntries || size > maxBytes) && !e.Pending() && !e.Staged {
			j.Drop(e.ID)
		}
	}
	// Records are saved first, so a process that was killed can have left some without an entry.
	for _, id := range ids(j.dir.Names(), recordsSuffix) {
		if len(entries) > maxEntries && id < entries[0].ID && j.dir.Read(prefix+id+entrySuffix) == nil {
			j.Drop(id)
		}
	}
}
