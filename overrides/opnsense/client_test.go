package opnsense

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
)

// connect returns a client for a handler, and a context that permits everything.
func connect(t *testing.T, h http.Handler) (*Client, context.Context) {
	srv := httptest.NewServer(h)
	t.Cleanup(srv.Close)
	u, _ := url.Parse(srv.URL)
	c := New(Options{Endpoint: rest.Endpoint{Box: "OPNsense", Env: "OPNSENSE", URL: u, Timeout: 5 * time.Second}, Key: "key", Secret: "secret", Redactor: redact.New()})
	return c, rest.WithPermit(t.Context(), rest.Permit{Uses: opnsense.Operations, Write: true})
}

func simulated(secret string) *firewall.Server {
	return firewall.New(firewall.Options{Key: "key", Secret: secret})
}

func answering(status int, body string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	})
}

func fails(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("error = %v, want %q", err, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestOnlyReadsPassWhileWritesAreOff(t *testing.T) {
	sim := simulated("secret")
	c, ctx := connect(t, sim)
	for _, op := range opnsense.Operations {
		if op.Class != rest.Read && op.Class != rest.Probe && rest.Exec(ctx, c.Do, &rest.Request{Op: op}) == nil {
			t.Errorf("%s passed", op)
		}
	}
	equal(t, "requests", len(sim.Requests()), 0)
}
