package opnsense

import (
	"sync"
	"testing"
)

func TestAWrongKeyIsTriedOnce(t *testing.T) {
	sim := simulated("another secret")
	c, ctx := connect(t, sim)
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() {
			_, err := c.GetSystemTime(ctx)
			fails(t, err, "OPNSENSE_API_SECRET")
		})
	}
	wg.Wait()
	equal(t, "requests", len(sim.Requests()), 1)
}
