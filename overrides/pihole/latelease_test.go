package pihole_test

import (
	"errors"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	overrides "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

func TestALateResolverIsWaitedForAndNeverTakenToHaveRefused(t *testing.T) {
	b := ftltest.New(t, ftl.Options{Release: ftl.V69})
	b.Sim.Configure("dhcp.active", true)
	b.Sim.AddLease(ftl.Lease{IP: "10.0.0.9"})
	b.Sim.SetTrouble(ftl.Trouble{ResolverLag: time.Hour})
	open, _ := errors.AsType[*rest.NetError](overrides.DeleteLease(b.Ctx, b.Client().API, "10.0.0.9", time.Millisecond))
	ftltest.Equal(t, "the outcome is open", open != nil && open.Sent, true)

	b.Sim.SetTrouble(ftl.Trouble{ResolverLag: 50 * time.Millisecond})
	b.Must(overrides.DeleteLease(b.Ctx, b.Client().API, "10.0.0.9", time.Minute))
}
