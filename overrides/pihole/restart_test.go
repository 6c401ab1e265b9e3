package pihole

import (
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestRestartIsNotFooledByTheOldProcess(t *testing.T) {
	b := newBed(t, ftl.Options{Password: password, RestartLag: 200 * time.Millisecond})
	b.sim.Configure("webserver.session.restore", false)
	c := b.client()
	for range 2 { // the second time, the old process is itself only moments old
		_, err := Restart(b.ctx, c, func() error { return c.Restart(b.ctx) })
		b.must(err)
		equal(t, "still restarting", b.sim.Restarting(), false)
	}
}
