package pihole

import (
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestASecondOutageAfterARestartIsWaitedOut(t *testing.T) {
	b := newBed(t, ftl.Options{Release: ftl.V69, Relapse: 200 * time.Millisecond})
	c := b.client()
	b.must(c.SetBlocking(b.ctx, pihole.SetBlockingBody{Timer: new(300.0)}))
	until, err := Restart(b.ctx, c, func() error { return c.Restart(b.ctx) })
	b.must(err)
	equal(t, "the pause was dropped", until.IsZero(), false)

	b.must(c.SetBlocking(b.ctx, pihole.SetBlockingBody{Blocking: true}))
	_, err = Restart(b.ctx, c, func() error { return c.Restart(b.ctx) })
	b.must(err)
	b.must(b.ping(b.client())) // as the next process would
}
