package pihole

import (
	"io"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestAPauseOutlivesARestart(t *testing.T) {
	b := newBed(t, ftl.Options{})
	c := b.client()
	b.must(c.SetBlocking(b.ctx, pihole.SetBlockingBody{Timer: new(300.0)}))
	for name, write := range map[string]func() error{
		"a restart": func() error { return c.Restart(b.ctx) },
		"a refusal": func() error { return &Error{Status: 400} },
	} {
		until, _ := Restart(b.ctx, c, write)
		now, err := c.GetBlocking(b.ctx)
		b.must(err)
		if now.Blocking != "disabled" || now.Timer == nil || *now.Timer > 300 || until.IsZero() {
			t.Errorf("after %s: %+v, until %v", name, now, until)
		}
	}
}

func TestAnUnknownOutcomeLeavesBlockingOn(t *testing.T) {
	b := newBed(t, ftl.Options{})
	c := b.client()
	b.must(c.SetBlocking(b.ctx, pihole.SetBlockingBody{Timer: new(300.0)}))
	_, err := Restart(b.ctx, c, func() error { return io.ErrUnexpectedEOF })
	b.fails(err, "ended early")
	equal(t, "blocking", b.sim.Config("dns.blocking.active") == true, true)
}
