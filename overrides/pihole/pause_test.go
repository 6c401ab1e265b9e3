package pihole_test

import (
	"io"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	overrides "github.com/homenetmcp/homenet-mcp/overrides/pihole"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

func TestAPauseOutlivesARestart(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	c := b.Client()
	b.Must(c.SetBlocking(b.Ctx, pihole.SetBlockingBody{Timer: new(300.0)}))
	for name, write := range map[string]func() error{
		"a restart": func() error { return c.Restart(b.Ctx) },
		"a refusal": func() error { return &wire.Error{Status: 400} },
	} {
		until, _ := overrides.Restart(b.Ctx, c, write)
		now, err := c.GetBlocking(b.Ctx)
		b.Must(err)
		if now.Blocking != "disabled" || now.Timer == nil || *now.Timer > 300 || until.IsZero() {
			t.Errorf("after %s: %+v, until %v", name, now, until)
		}
	}
}

func TestAnUnknownOutcomeLeavesBlockingOn(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	c := b.Client()
	b.Must(c.SetBlocking(b.Ctx, pihole.SetBlockingBody{Timer: new(300.0)}))
	_, err := overrides.Restart(b.Ctx, c, func() error { return io.ErrUnexpectedEOF })
	b.Fails(err, "ended early")
	ftltest.Equal(t, "blocking", b.Sim.Config("dns.blocking.active") == true, true)
}
