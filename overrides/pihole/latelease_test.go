package pihole

import (
	"errors"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestALateResolverIsWaitedForAndNeverTakenToHaveRefused(t *testing.T) {
	b := newBed(t, ftl.Options{Release: ftl.V69})
	b.sim.Configure("dhcp.active", true)
	b.sim.AddLease(ftl.Lease{IP: "10.0.0.9"})
	b.sim.SetTrouble(ftl.Trouble{ResolverLag: time.Hour})
	open, _ := errors.AsType[*rest.NetError](DeleteLease(b.ctx, b.client().API, "10.0.0.9", time.Millisecond))
	equal(t, "the outcome is open", open != nil && open.Sent, true)

	b.sim.SetTrouble(ftl.Trouble{ResolverLag: 50 * time.Millisecond})
	b.must(DeleteLease(b.ctx, b.client().API, "10.0.0.9", time.Minute))
}
