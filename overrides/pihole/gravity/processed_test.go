package gravity_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
)

func TestAPartlyStoredPostFails(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	b.Sim.AddDomain("deny", "exact", "old.example", "")
	body := pihole.AddDomainsBody{Domain: []string{"new.example", "old.example"}}
	b.Fails(b.Client().AddDomains(b.Ctx, pihole.DomainTypeDeny, pihole.DomainKindExact, body), `"old.example: The item is already present"`)
}
