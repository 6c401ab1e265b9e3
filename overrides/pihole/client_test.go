package pihole_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	overrides "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

func TestPermitsAreEnforcedBeforeAnythingIsSent(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	c := b.Client()
	reads := rest.WithPermit(t.Context(), rest.Permit{Uses: pihole.Operations})
	b.Fails(c.Restart(reads), "may only read")
	b.Fails(c.Restart(t.Context()), "not among the operations")
	b.Fails(c.LogOut(b.Ctx), "refused")
	b.Fails(rest.Exec(b.Ctx, c.Do, &rest.Request{Op: pihole.OpExport}), "refused")

	opts := b.Options()
	opts.ReadOnly = "PIHOLE_READ_ONLY"
	b.Fails(overrides.New(opts).Restart(b.Ctx), "may only read")
	ftltest.Equal(t, "requests", len(b.Sim.Requests()), 0)
}
