package opnsense

import (
	"context"
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

// connect returns a client for a handler, and a context that permits everything.
func connect(t *testing.T, h http.Handler) (*Client, context.Context) {
	endpoint, ctx := quirktest.Serve(t, h)
	return New(Options{Endpoint: endpoint, Key: "key", Secret: "secret", Redactor: redact.New()}), ctx
}

func simulated(secret string) *firewall.Server {
	return firewall.New(firewall.Options{Key: "key", Secret: secret})
}

func TestOnlyReadsPassWhileWritesAreOff(t *testing.T) {
	sim := simulated("secret")
	c, ctx := connect(t, sim)
	for _, op := range opnsense.Operations {
		if op.Class != rest.Read && op.Class != rest.Probe && rest.Exec(ctx, c.Do, &rest.Request{Op: op}) == nil {
			t.Errorf("%s passed", op)
		}
	}
	quirktest.Equal(t, "requests", len(sim.Requests()), 0)
}
