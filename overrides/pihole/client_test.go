package pihole

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/state"
)

const password = `p&sid="w"`

// A bed is a simulated Pi-hole, and the means to make clients for it.
type bed struct {
	*testing.T
	sim      *ftl.Server
	url      string
	stateDir string
	password string
	ctx      context.Context // permits everything
}

func newBed(t *testing.T, opts ftl.Options) *bed {
	sim := ftl.New(opts)
	t.Cleanup(sim.Close)
	b := serve(t, sim)
	b.sim, b.password = sim, cmp.Or(opts.AppPassword, opts.Password)
	return b
}

func serve(t *testing.T, h http.Handler) *bed {
	srv := httptest.NewServer(h)
	t.Cleanup(srv.Close)
	ctx := rest.WithPermit(t.Context(), rest.Permit{Uses: pihole.Operations, Write: true})
	return &bed{T: t, url: srv.URL, stateDir: t.TempDir(), ctx: ctx}
}

// answering returns a bed whose box gives one reply to everything.
func answering(t *testing.T, status int, body string) *bed {
	return serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}))
}

func (b *bed) options() Options {
	u, _ := url.Parse(b.url)
	return Options{
		Endpoint: rest.Endpoint{Box: "Pi-hole", Env: "PIHOLE", URL: u, Timeout: 5 * time.Second},
		Password: func() (string, error) { return b.password, nil },
		State:    state.For(b.stateDir, b.url),
		Redactor: redact.New(),
	}
}

// client returns a new client, as another process would have.
func (b *bed) client() *Client { return New(b.options()) }

func (b *bed) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *bed) fails(err error, want string) {
	b.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		b.Fatalf("error = %v, want one with %q", err, want)
	}
}

func (b *bed) ping(c *Client) error {
	_, err := c.GetSummary(b.ctx)
	return err
}

func (b *bed) get(c *Client, path string, query url.Values) string {
	b.Helper()
	req, err := Route(http.MethodGet, path)
	b.must(err)
	req.Query = query
	reply, err := c.Do(b.ctx, req)
	b.must(err)
	return string(reply.Body)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

func TestPermitsAreEnforcedBeforeAnythingIsSent(t *testing.T) {
	b := newBed(t, ftl.Options{})
	c := b.client()
	reads := rest.WithPermit(t.Context(), rest.Permit{Uses: pihole.Operations})
	b.fails(c.Restart(reads), "may only read")
	b.fails(c.Restart(t.Context()), "not among the operations")
	b.fails(c.LogOut(b.ctx), "refused")
	b.fails(rest.Exec(b.ctx, c.Do, &rest.Request{Op: pihole.OpExport}), "refused")

	opts := b.options()
	opts.ReadOnly = "PIHOLE_READ_ONLY"
	b.fails(New(opts).Restart(b.ctx), "may only read")
	equal(t, "requests", len(b.sim.Requests()), 0)
}
