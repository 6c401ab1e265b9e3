// Package gather reads several sources at once, and says which of them failed or panicked.
package gather

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Group reads several sources at once. The zero value is ready.
type Group struct {
	wg      sync.WaitGroup
	sources []*source
}

type source struct {
	name string
	err  error
}

// Go starts reading a source. Its value is there after Wait or Partial, and is
// the zero value if the read failed.
func Go[T any](g *Group, name string, read func() (T, error)) *T {
	out := new(T)
	g.start(name, func() (err error) {
		*out, err = read()
		return err
	})
	return out
}

func (g *Group) start(name string, read func() error) {
	s := &source{name: name}
	g.sources = append(g.sources, s)
	g.wg.Go(func() {
		defer Recover(&s.err)
		s.err = read()
	})
}

// Wait returns the first source's error, if any failed.
func (g *Group) Wait() error {
	return cmp.Or(g.Errors()...)
}

// Errors waits, and returns each source's error in the order in which they were started.
func (g *Group) Errors() []error {
	g.wg.Wait()
	return slice.Each(g.sources, func(s *source) error { return s.err })
}

// Get starts a read that needs only the context.
func Get[T any](ctx context.Context, g *Group, name string, read func(context.Context) (T, error)) *T {
	return Go(g, name, func() (T, error) { return read(ctx) })
}

// Part is Get for one section of a result, which stays zero if the read fails.
func Part[Reply, Section any](ctx context.Context, g *Group, name string, read func(context.Context) (Reply, error), convert func(Reply) Section) *Section {
	return Go(g, name, func() (s Section, err error) {
		reply, err := read(ctx)
		if err == nil {
			s = convert(reply)
		}
		return s, err
	})
}

// ErrNotThere is for a source that a box need not have. It counts neither as read nor as failed.
var ErrNotThere = errors.New("the box does not have this")

// Partial returns why each failed source failed, or an error when none was read.
func (g *Group) Partial() (unavailable map[string]string, err error) {
	g.wg.Wait()
	read := false
	for _, s := range g.sources {
		read = read || s.err == nil
		if s.err != nil && !errors.Is(s.err, ErrNotThere) {
			if unavailable == nil {
				unavailable, err = map[string]string{}, s.err
			}
			unavailable[s.name] = s.err.Error()
		}
	}
	if !read {
		return nil, cmp.Or(err, ErrNotThere)
	}
	return unavailable, nil
}

// Require is Partial for a result that is nothing without the named source.
func (g *Group) Require(name string) (unavailable map[string]string, err error) {
	g.wg.Wait()
	for _, s := range g.sources {
		if s.name == name && s.err != nil {
			return nil, s.err
		}
	}
	return g.Partial()
}

// Each reads from all the sources at once. It returns their values and their errors, in order.
func Each[S, T any](sources []S, read func(S) (T, error)) ([]T, []error) {
	var g Group
	values := make([]T, len(sources))
	for i, s := range sources {
		g.start("", func() (err error) {
			values[i], err = read(s)
			return err
		})
	}
	return values, g.Errors()
}
