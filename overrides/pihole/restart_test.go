package pihole_test

import (
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	overrides "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

func TestRestartIsNotFooledByTheOldProcess(t *testing.T) {
	b := ftltest.New(t, ftl.Options{Password: ftltest.Password, RestartLag: 200 * time.Millisecond})
	b.Sim.Configure("webserver.session.restore", false)
	c := b.Client()
	for range 2 { // the second time, the old process is itself only moments old
		_, err := overrides.Restart(b.Ctx, c, func() error { return c.Restart(b.Ctx) })
		b.Must(err)
		ftltest.Equal(t, "still restarting", b.Sim.Restarting(), false)
	}
}
