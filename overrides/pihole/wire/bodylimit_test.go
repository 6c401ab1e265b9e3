package wire_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

func TestBatchesFitAndLoseNothing(t *testing.T) {
	for _, length := range []int{1, 60, 5000} {
		var items, joined []string
		for i := range 1500 {
			items = append(items, fmt.Sprint(strings.Repeat("&", length/6), i))
		}
		for batch := range wire.Batches(items) {
			if n := len(rest.JSON(batch)); n > wire.MaxBody-12_000 || len(batch) > 1000 {
				t.Fatalf("a batch has %d bytes and %d items", n, len(batch))
			}
			joined = append(joined, batch...)
		}
		ftltest.Equal(t, "all items, in order", slices.Equal(joined, items), true)
	}
}

func TestAnOversizedBodyIsNotSent(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	b.Fails(b.Client().AddGroups(b.Ctx, pihole.AddGroupsBody{Comment: strings.Repeat("x", wire.MaxBody)}), "less than 64 KB")
	ftltest.Equal(t, "requests", len(b.Sim.Requests()), 0)
}
