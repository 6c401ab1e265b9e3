package pihole

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestBatchesFitAndLoseNothing(t *testing.T) {
	for _, length := range []int{1, 60, 5000} {
		var items, joined []string
		for i := range 1500 {
			items = append(items, fmt.Sprint(strings.Repeat("&", length/6), i))
		}
		for batch := range Batches(items) {
			if n := len(rest.JSON(batch)); n > maxBody-12_000 || len(batch) > 1000 {
				t.Fatalf("a batch has %d bytes and %d items", n, len(batch))
			}
			joined = append(joined, batch...)
		}
		equal(t, "all items, in order", slices.Equal(joined, items), true)
	}
}

func TestAnOversizedBodyIsNotSent(t *testing.T) {
	b := newBed(t, ftl.Options{})
	b.fails(b.client().AddGroups(b.ctx, pihole.AddGroupsBody{Comment: strings.Repeat("x", maxBody)}), "less than 64 KB")
	equal(t, "requests", len(b.sim.Requests()), 0)
}
