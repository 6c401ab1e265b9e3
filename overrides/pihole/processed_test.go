package pihole

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestAPartlyStoredPostFails(t *testing.T) {
	b := newBed(t, ftl.Options{})
	b.sim.AddDomain("deny", "exact", "old.example", "")
	body := pihole.AddDomainsBody{Domain: []string{"new.example", "old.example"}}
	b.fails(b.client().AddDomains(b.ctx, pihole.DomainTypeDeny, pihole.DomainKindExact, body), `"old.example: The item is already present"`)
}
