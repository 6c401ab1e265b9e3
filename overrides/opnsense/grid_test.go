package opnsense

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestAWindowHoldsItsRowsInOnePage(t *testing.T) {
	for offset := range 300 {
		for limit := 1; limit < 60; limit++ {
			page, size, skip := Window(offset, limit)
			if int((page-1)*size)+skip != offset || skip+limit > int(size) || int(size) > offset+limit {
				t.Fatalf("Window(%d, %d) = %d, %d, %d", offset, limit, page, size, skip)
			}
		}
	}
}

func TestAGridIsReadWholeByDefault(t *testing.T) {
	sim := simulated("secret")
	c, ctx := connect(t, sim)
	_, err := c.ListNeighbors(ctx, opnsense.Grid{})
	quirktest.Fails(t, err, "")
	quirktest.Equal(t, "body", sim.Requests()[0].Body, `{"current":1,"rowCount":-1}`)
}
