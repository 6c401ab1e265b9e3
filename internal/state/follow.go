package state

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// answerLife is how long a box's identity is cached.
	answerLife = 5 * time.Second
	// shortWait is how long a caller waits for a box's identity when it can do without.
	shortWait = 3 * time.Second
)

// ErrAnotherBox says that the box at a URL is not the one whose changes are at hand.
var ErrAnotherBox = errors.New("another box answers")

// A finder finds the directory of the box at a URL.
type finder struct {
	kind, env string
	ask       func(context.Context) (Identity, error)
	siblings  []*Dir
	onMove    func()
	problem   atomic.Pointer[error]        // see TakeProblem
	parked    map[string]map[string][]byte // the held files of directories that were left, under Dir.mu

	asking *semaphore.Weighted // guards answer and asked
	answer Identity
	asked  time.Time
}

// Identify says how to ask the box who it is. Its URL is the setting env+"_URL".
// Without this call, or without a state directory, d never moves.
func (d *Dir) Identify(kind, env string, ask func(context.Context) (Identity, error)) {
	if d.root != "" {
		d.finder = &finder{kind: kind, env: env, ask: ask, onMove: func() {}, parked: map[string]map[string][]byte{}, asking: semaphore.NewWeighted(1)}
	}
}

// SideBySide says that these are configured as different boxes, which must not share a directory.
func SideBySide(dirs []*Dir) {
	for _, d := range dirs {
		for _, other := range dirs {
			if d.finder != nil && other != d {
				d.finder.siblings = append(d.finder.siblings, other)
			}
		}
	}
}

// OnMove has f called after each move. It must not wait.
func (d *Dir) OnMove(f func()) {
	if d.finder != nil {
		d.finder.onMove = f
	}
}

// identity returns the box's answer, which may be as old as maxAge.
func (f *finder) identity(ctx context.Context, maxAge time.Duration) (Identity, error) {
	if f.asking.Acquire(ctx, 1) != nil {
		return Identity{}, context.Cause(ctx)
	}
	defer f.asking.Release(1)
	now := time.Now().Round(0) // the monotonic clock stands still while the machine sleeps
	if now.Sub(f.asked).Abs() < maxAge {
		return f.answer, nil
	}
	f.asked = time.Time{}
	id, err := f.ask(ctx)
	if err == nil {
		id.Kind = f.kind
		f.answer, f.asked = id, now
	}
	return id, err
}

func (d *Dir) withShortWait(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, shortWait, fmt.Errorf("%s did not answer within %s", d.url, shortWait))
}

// Follow moves to the directory of the box that answers at the URL, if it has one.
// It asks nothing unless another box of the kind is known, and does not wait long.
func (d *Dir) Follow(ctx context.Context) error {
	others, err := d.Others()
	if err != nil || others == nil {
		return err
	}
	return d.Recognise(ctx)
}

// Recognise is Follow that always asks, so that a directory without an identity gets one.
func (d *Dir) Recognise(ctx context.Context) error { return d.find(ctx, toKnown) }

func (d *Dir) find(ctx context.Context, how moveLimit) error {
	if d.finder == nil {
		return nil
	}
	brief, cancel := d.withShortWait(ctx)
	defer cancel()
	id, err := d.finder.identity(brief, answerLife)
	if err != nil {
		return err
	}
	return d.settle(ctx, id, how)
}

// Prepare moves each to its box's directory, for a caller who will hold a lock across several calls of [Dir.Enter].
func Prepare(ctx context.Context, dirs []*Dir) {
	var all sync.WaitGroup
	for _, d := range dirs {
		all.Go(func() { _ = d.find(ctx, toAny) }) // Enter tries again, and reports what fails
	}
	all.Wait()
}

// Asking says when [Dir.Enter] asks the box who it is.
type Asking int

// The ways to ask.
const (
	AskIfStale Asking = iota
	AskAgain
	AskNothing
)

type stayKey struct{ *Dir }

type stay struct {
	name   string
	asking Asking
}

// Stay returns a context for acting on changes that are in the present directory.
// In it, [Dir.Enter] fails with [ErrAnotherBox] where it would have moved.
func (d *Dir) Stay(ctx context.Context, asking Asking) context.Context {
	return context.WithValue(ctx, stayKey{d}, stay{d.current(), asking})
}

// Enter calls lock, unless it is nil, in the directory of the box that answers at the URL.
// Until leave is called, d does not move. The box is asked once the lock is held,
// because whoever had it before may have been restarting the box.
func (d *Dir) Enter(ctx context.Context, lock func(context.Context) (unlock func(), err error)) (leave func(), err error) {
	for range 3 {
		leave, err = d.pinAndLock(ctx, lock)
		if err != nil {
			return nil, err
		}
		id, err := d.check(ctx)
		if err == nil {
			return leave, nil
		}
		leave()
		if errors.Is(err, errMustMove) {
			err = d.settle(ctx, id, toAny)
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("nothing was changed: several boxes answer at %s in turn. Set %s_URL to the address of one", d.url, d.finder.env)
}

func (d *Dir) pinAndLock(ctx context.Context, lock func(context.Context) (func(), error)) (func(), error) {
	unpin := d.pin()
	if lock == nil {
		return unpin, nil
	}
	unlock, err := lock(ctx)
	if err != nil {
		unpin()
		return nil, err
	}
	return func() { unlock(); unpin() }, nil
}

// check fails unless the present directory is that of the box at the URL.
func (d *Dir) check(ctx context.Context) (id Identity, err error) {
	s, stays := ctx.Value(stayKey{d}).(stay)
	switch {
	case d.finder == nil:
		return id, nil
	case stays && s.name != d.current():
		return id, d.anotherBox()
	case s.asking == AskNothing:
		return id, nil
	case s.asking == AskAgain:
		id, err = d.finder.identity(ctx, 0)
	default:
		id, err = d.finder.identity(ctx, answerLife)
	}
	if err != nil {
		return id, err
	}
	if stays {
		return id, d.settle(ctx, id, never)
	}
	return id, d.settle(ctx, id, notNow)
}

func (d *Dir) anotherBox() error {
	return fmt.Errorf("%w at %s than the one that was changed, so nothing was sent to it. "+
		"The change waits until its own box is back, or %s_URL is set to that box's new address", ErrAnotherBox, d.url, d.finder.env)
}
