package pihole_test

import (
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	overrides "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

func TestASecondOutageAfterARestartIsWaitedOut(t *testing.T) {
	b := ftltest.New(t, ftl.Options{Release: ftl.V69, Relapse: 200 * time.Millisecond})
	c := b.Client()
	b.Must(c.SetBlocking(b.Ctx, pihole.SetBlockingBody{Timer: new(300.0)}))
	until, err := overrides.Restart(b.Ctx, c, func() error { return c.Restart(b.Ctx) })
	b.Must(err)
	ftltest.Equal(t, "the pause was dropped", until.IsZero(), false)

	b.Must(c.SetBlocking(b.Ctx, pihole.SetBlockingBody{Blocking: true}))
	_, err = overrides.Restart(b.Ctx, c, func() error { return c.Restart(b.Ctx) })
	b.Must(err)
	b.Must(b.Ping(b.Client())) // as the next process would
}
