package tool

import "sync"

// A Gather reads several sources at once. The zero value is ready.
type Gather struct {
	wg      sync.WaitGroup
	sources []*source
}

type source struct {
	name string
	err  error
}

// Go starts reading a source. Its value is there after Wait or Partial, and is
// the zero value if the read failed.
func Go[T any](g *Gather, name string, read func() (T, error)) *T {
	s, out := &source{name: name}, new(T)
	g.sources = append(g.sources, s)
	g.wg.Go(func() {
		defer Recover(&s.err)
		*out, s.err = read()
	})
	return out
}

// Wait returns the first source's error, if any failed.
func (g *Gather) Wait() error {
	g.wg.Wait()
	for _, s := range g.sources {
		if s.err != nil {
			return s.err
		}
	}
	return nil
}

// Partial returns why each failed source failed, or an error when all did.
func (g *Gather) Partial() (unavailable map[string]string, err error) {
	if err = g.Wait(); err == nil {
		return nil, nil
	}
	unavailable = map[string]string{}
	for _, s := range g.sources {
		if s.err != nil {
			unavailable[s.name] = s.err.Error()
		}
	}
	if len(unavailable) == len(g.sources) {
		return nil, err
	}
	return unavailable, nil
}
