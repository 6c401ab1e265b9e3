package opnsense

import (
	"sync"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestAWrongKeyIsTriedOnce(t *testing.T) {
	sim := simulated("another secret")
	c, ctx := connect(t, sim)
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() {
			_, err := c.GetSystemTime(ctx)
			quirktest.Fails(t, err, "OPNSENSE_API_SECRET")
		})
	}
	wg.Wait()
	quirktest.Equal(t, "requests", len(sim.Requests()), 1)
}
