package state

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"
)

// Each URL has a directory. The first box that is seen at the URL keeps its state there too.

const (
	// identityFile holds the [Identity] of the box that a directory serves.
	identityFile = "identity"
	// boxFile names the directory of the box that was last seen at a URL, if that is not the URL's own.
	boxFile = "box"
	// boxesLock, in the root, is held while either file is read to be written.
	boxesLock = "boxes"

	nameBytes = 8
)

func isName(name string) bool {
	sum, err := hex.DecodeString(name)
	return err == nil && len(sum) == nameBytes
}

func newName() string {
	sum := make([]byte, nameBytes)
	rand.Read(sum)
	return hex.EncodeToString(sum)
}

// lastBox returns the directory of the box that was last seen at the URL, or the URL's own if that is not known.
// This is only a guess: the box is asked who it is before anything is written to it.
func (d *Dir) lastBox() string {
	data, err := d.Read(boxFile)
	if name := strings.TrimSpace(string(data)); err == nil && isName(name) {
		return name
	}
	return d.current()
}

// at returns another directory below the same root.
func (d *Dir) at(name string) *Dir { return newDir(d.root, name, "") }

// Fixed returns the present directory as a Dir that stays there, and whose locks do not keep d from moving.
func (d *Dir) Fixed() *Dir { return d.at(d.current()) }

// recorded returns a directory's identity, which is zero if it has none or a damaged one.
func (d *Dir) recorded() (id Identity, err error) {
	data, err := d.Read(identityFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return id, fmt.Errorf("the state directory cannot be read: %w", err)
	}
	if json.Unmarshal(data, &id) != nil {
		return Identity{}, nil //nolint:nilerr // the box is asked again, and its answer replaces the file
	}
	return id, nil
}

// Identified reports whether the present directory records which box it belongs to.
func (d *Dir) Identified() bool {
	id, err := d.Fixed().recorded()
	return err == nil && id.Kind != ""
}

// known returns the identities of all directories that have one.
func (d *Dir) known() (map[string]Identity, error) {
	names, err := d.at("").Names()
	if err != nil {
		return nil, err
	}
	known := map[string]Identity{}
	for _, name := range names {
		if !isName(name) {
			continue
		}
		id, err := d.at(name).recorded()
		anotherUsers := name != d.current() && errors.Is(err, fs.ErrPermission)
		if err != nil && !anotherUsers {
			return nil, err
		}
		if id.Kind != "" {
			known[name] = id
		}
	}
	return known, nil
}

// Others returns the directories of the other known boxes of this kind.
func (d *Dir) Others() (others []*Dir, err error) {
	if d.finder == nil {
		return nil, nil
	}
	known, err := d.known()
	for name, id := range known {
		if name != d.current() && id.Kind == d.finder.kind {
			others = append(others, d.at(name))
		}
	}
	return others, err
}

// A moveLimit says to which directories settle may move.
type moveLimit int

const (
	never   moveLimit = iota // stay, and fail if another box answers
	notNow                   // return errMustMove if another box answers, since the caller holds a lock
	toKnown                  // move only to a directory that exists
	toAny
)

var errMustMove = errors.New("the box has another directory")

// settle moves d to the directory of the box that gave id, and records id there.
func (d *Dir) settle(ctx context.Context, id Identity, how moveLimit) error {
	from := d.current()
	err := d.relocate(ctx, id, how)
	for start := time.Now(); errors.Is(err, errPinned) && time.Since(start) < shortWait; {
		time.Sleep(10 * time.Millisecond)
		err = d.relocate(ctx, id, how)
	}
	if err != nil || d.current() == from {
		return err
	}
	d.finder.onMove()
	for _, sibling := range d.finder.siblings {
		if sibling.current() != d.current() {
			continue
		}
		if err := sibling.find(ctx, toAny); err != nil { // the two have swapped addresses
			d.finder.problem.Store(new(fmt.Errorf("the state directory of the box at %s was not found: %w", sibling.url, err)))
		}
	}
	return nil
}

func (d *Dir) relocate(ctx context.Context, id Identity, how moveLimit) error {
	ctx, cancel := context.WithTimeoutCause(ctx, 5*shortWait, errors.New("nothing was changed: another homenet-mcp process is stuck in the state directory. Try again"))
	defer cancel()
	unlock, err := d.at("").Lock(ctx, boxesLock)
	if err != nil {
		return err
	}
	defer unlock()
	known, err := d.known()
	if err != nil {
		return err
	}
	own := d.current()
	target, err := d.choose(ctx, id, known)
	if err != nil {
		return err
	}
	// The present directory is this box's too if it was written under another spelling of the URL.
	merge := target != "" && (known[own].Kind == "" || id.likeness(known[own]) == same)
	switch {
	case target == own, merge && how == never:
		return d.record(own, id, known[own])
	case how == never:
		return d.anotherBox()
	case how == notNow:
		return errMustMove
	case target == "" && how == toKnown:
		return nil
	case target == "":
		target = newName()
	}
	if err := d.moveTo(target, merge); err != nil {
		return err
	}
	return d.record(target, id, known[target])
}

// choose returns the directory of the box that gave id, or "" if it has none.
func (d *Dir) choose(ctx context.Context, id Identity, known map[string]Identity) (best string, err error) {
	own := d.current()
	bestLikeness := unlike
	for _, name := range slices.Compact(append([]string{own}, slices.Sorted(maps.Keys(known))...)) {
		l := id.likeness(known[name])
		if known[name].Kind == "" {
			l = related
		}
		better := l > bestLikeness || l == same && best == own // then the two are merged
		if !better || name != own && l < alike {
			continue
		}
		taken, err := d.takenBySibling(ctx, id, l, name, known[name])
		if err != nil {
			return "", err
		}
		if !taken {
			best, bestLikeness = name, l
		}
	}
	return best, nil
}

// takenBySibling reports whether a box that is configured beside this one uses a directory, and has the better claim to it.
func (d *Dir) takenBySibling(ctx context.Context, id Identity, mine likeness, name string, recorded Identity) (bool, error) {
	for _, sibling := range d.finder.siblings {
		if sibling.current() != name {
			continue
		}
		brief, cancel := d.withShortWait(ctx)
		other, err := sibling.finder.identity(brief, 0)
		cancel()
		theirs := alike // one that does not answer may be this box's clone
		if err == nil {
			theirs = other.likeness(recorded)
		}
		if err == nil && other.likeness(id) == same {
			return false, fmt.Errorf("nothing was changed: %s_URL and %s_URL lead to the same box. Remove one of them", sibling.finder.env, d.finder.env)
		}
		if theirs > mine || theirs == mine && name != d.address.current() {
			return true, nil
		}
	}
	return false, nil
}

// record saves which directory the URL leads to, and the identity of the box that it belongs to.
func (d *Dir) record(name string, id, earlier Identity) error {
	if d.address.lastBox() != name {
		if err := d.address.Commit(boxFile, []byte(name+"\n")); err != nil {
			return fmt.Errorf("the state directory cannot be written: %w", err)
		}
	}
	id = id.completedBy(earlier)
	unchanged := id.likeness(earlier) == same || id.likeness(earlier) == alike && id.Run.Started.IsZero()
	if unchanged && id.Run.Seen.Sub(earlier.Run.Seen) < time.Minute {
		return nil
	}
	data, err := json.Marshal(id)
	if err != nil {
		return err
	}
	// On a full disk the directory goes on serving its URL, and a deadline must still be kept.
	if err := d.at(name).Commit(identityFile, data); err != nil {
		d.finder.problem.Store(new(fmt.Errorf("the box's identity could not be saved, so it may not be recognised at a new address: %w", err)))
	}
	return nil
}

// TakeProblem returns, once, the last failure that did not stop [Dir.Enter]. The next call tries that step again.
func (d *Dir) TakeProblem() error {
	if d.finder == nil {
		return nil
	}
	return *cmp.Or(d.finder.problem.Swap(nil), new(error))
}
