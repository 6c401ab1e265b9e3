package stats

import (
	"slices"
	"sync"
	"time"
)

// cursors remembers where the first page of each recent search began. The log
// grows at the top, so a caller that pages by offset alone would see rows twice.
type cursors struct {
	mu     sync.Mutex
	recent []cursor // oldest first
}

type cursor struct {
	subject string
	id      int64
	at      time.Time
}

func (c *cursors) remember(subject string, id int64) {
	const most = 32
	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent = append(c.recent[max(0, len(c.recent)-most):], cursor{subject, id, time.Now()})
}

// recall returns 0 for a search that was not made in the last few minutes.
func (c *cursors) recall(subject string) int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, r := range slices.Backward(c.recent) {
		if r.subject == subject && time.Since(r.at) < 10*time.Minute {
			return r.id
		}
	}
	return 0
}
