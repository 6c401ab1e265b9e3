package pihole

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestTheWrongWordIsNotAnEmptyList(t *testing.T) {
	b := newBed(t, ftl.Options{})
	_, err := b.client().ListDomainsOfType(b.ctx, "block")
	b.fails(err, "allow or deny")
	_, err = b.client().ListLists(b.ctx, pihole.ListListsParams{Type: "deny"})
	b.fails(err, "allow or block")
	equal(t, "requests", len(b.sim.Requests()), 0)
}
