package gravity_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
)

func TestTheWrongWordIsNotAnEmptyList(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	_, err := b.Client().ListDomainsOfType(b.Ctx, "block")
	b.Fails(err, "allow or deny")
	_, err = b.Client().ListLists(b.Ctx, pihole.ListListsParams{Type: "deny"})
	b.Fails(err, "allow or block")
	ftltest.Equal(t, "requests", len(b.Sim.Requests()), 0)
}
