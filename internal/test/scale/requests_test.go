package scale

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// The networks differ by at least 18 of everything.
func TestNoReadMakesARequestPerRow(t *testing.T) {
	t.Parallel()
	few, many := newNetwork(t, size{parts: 1}), newNetwork(t, size{parts: 10})
	requests := func(n *network, j job) int64 {
		c, _ := testbed.Open(t, n.prepare(j))
		before := n.requests.Load()
		c.Text(j.tool, j.args)
		return n.requests.Load() - before
	}
	for _, j := range few.readJobs(t) {
		const slack = 2 // a login, or a further poll
		if a, b := requests(few, j), requests(many, j); b > a+slack {
			t.Errorf("%s makes %d requests, and %d on ten times the network", j, a, b)
		}
	}
}

// It keeps the benchmark's writes from going stale.
func TestWritesHaveSomethingToDo(t *testing.T) {
	t.Parallel()
	n := newNetwork(t, sizes[0])
	for _, j := range writes {
		t.Run(j.String(), func(t *testing.T) {
			c, _ := testbed.Open(t, n.prepare(j))
			j.run(c, func(call func() string) { call() })
		})
	}
}
