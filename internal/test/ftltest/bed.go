// Package ftltest gives the tests of the quirks a simulated Pi-hole, and clients for it.
package ftltest

import (
	"cmp"
	"context"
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
	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
	overrides "github.com/homenetmcp/homenet-mcp/overrides/pihole"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// Password is awkward to escape.
const Password = `p&sid="w"`

// A Bed is a simulated Pi-hole, and the means to make clients for it.
type Bed struct {
	*testing.T
	Sim      *ftl.Server
	URL      string
	StateDir string
	Password string
	Ctx      context.Context // permits everything
}

// New starts a simulated Pi-hole.
func New(t *testing.T, opts ftl.Options) *Bed { return Behind(t, opts, func(*http.Request) {}) }

// Behind starts a simulated Pi-hole whose requests are first given to see, which may change them.
func Behind(t *testing.T, opts ftl.Options, see func(*http.Request)) *Bed {
	sim := ftl.New(opts)
	t.Cleanup(sim.Close)
	b := Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		see(r)
		sim.ServeHTTP(w, r)
	}))
	b.Sim, b.Password = sim, cmp.Or(opts.AppPassword, opts.Password)
	return b
}

// Serve returns a bed whose box is h.
func Serve(t *testing.T, h http.Handler) *Bed {
	srv := httptest.NewServer(h)
	t.Cleanup(srv.Close)
	ctx := rest.WithPermit(t.Context(), rest.Permit{Uses: pihole.Operations, Write: true})
	return &Bed{T: t, URL: srv.URL, StateDir: t.TempDir(), Ctx: ctx}
}

// Answering returns a bed whose box gives one reply to everything.
func Answering(t *testing.T, status int, body string) *Bed {
	return Serve(t, quirktest.Answering(status, body))
}

// Options returns those for a client of the box.
func (b *Bed) Options() overrides.Options {
	u, _ := url.Parse(b.URL)
	return overrides.Options{
		Endpoint: rest.Endpoint{Box: "Pi-hole", Env: "PIHOLE", URL: u, Timeout: 5 * time.Second},
		Password: func() (string, error) { return b.Password, nil },
		State:    state.For(b.StateDir, b.URL),
		Redactor: redact.New(),
	}
}

// Client returns a new client, as another process would have.
func (b *Bed) Client() *overrides.Client { return overrides.New(b.Options()) }

// Must ends the test on an error.
func (b *Bed) Must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// Fails ends the test unless the error holds the text.
func (b *Bed) Fails(err error, want string) {
	b.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		b.Fatalf("error = %v, want one with %q", err, want)
	}
}

// Ping sends a read that needs a session.
func (b *Bed) Ping(c *overrides.Client) error {
	_, err := c.GetSummary(b.Ctx)
	return err
}

// Get returns the body of the reply to a raw path.
func (b *Bed) Get(c *overrides.Client, path string, query url.Values) string {
	b.Helper()
	req, err := wire.Route(http.MethodGet, path)
	b.Must(err)
	req.Query = query
	reply, err := c.Do(b.Ctx, req)
	b.Must(err)
	return string(reply.Body)
}

// Equal ends the test unless the values are equal.
func Equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}
