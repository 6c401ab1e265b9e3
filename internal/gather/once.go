package gather

import (
	"context"
	"sync"
)

type memoryKey struct{}

// Remembering returns a context in which [Once] does each read only once. It is for a call whose parts each need the same answer.
func Remembering(ctx context.Context) context.Context {
	return context.WithValue(ctx, memoryKey{}, new(sync.Map))
}

type memo[T any] struct {
	sync.Mutex
	value *T
}

// Once returns what read returned for the same source earlier in a remembering context, and otherwise calls it. A failure is not remembered.
func Once[Source comparable, T any](ctx context.Context, source Source, read func(context.Context) (T, error)) (T, error) {
	memory, remembers := ctx.Value(memoryKey{}).(*sync.Map)
	if !remembers {
		return read(ctx)
	}
	entry, _ := memory.LoadOrStore(source, new(memo[T]))
	m := entry.(*memo[T])
	m.Lock()
	defer m.Unlock()
	if m.value != nil {
		return *m.value, nil
	}
	value, err := read(ctx)
	if err == nil {
		m.value = &value
	}
	return value, err
}
