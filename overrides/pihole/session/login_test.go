package session_test

import (
	"io"
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
)

func TestRefusedLoginsNameTheFix(t *testing.T) {
	t.Parallel()
	b := ftltest.New(t, ftl.Options{Password: ftltest.Password, TOTP: true})
	b.Fails(b.Ping(b.Client()), "Use an app password")

	b = ftltest.New(t, ftl.Options{Password: ftltest.Password, MaxSessions: 1})
	b.Must(b.Ping(b.Client()))
	b.StateDir = t.TempDir()
	b.Fails(b.Ping(b.Client()), "seats are taken")

	b.Password = `"quoted"`
	b.Fails(b.Ping(b.Client()), "with a quote")
}

func TestARateLimitedAppPasswordIsNotBlamed(t *testing.T) {
	t.Parallel()
	b := ftltest.New(t, ftl.Options{Password: ftltest.Password, AppPassword: "app password", TOTP: true})
	b.StateDir = ""
	for range 5 { // more than a second's worth, wherever the second ends
		b.Must(b.Ping(b.Client()))
	}
	if b.Sim.Logins() <= 5 {
		t.Fatal("no login met the limit")
	}
}

func TestThePasswordGoesOnlyToAPihole(t *testing.T) {
	b := ftltest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			t.Errorf("a stranger was sent %s %s", r.Method, r.URL)
		}
		_, _ = io.WriteString(w, `{"session":{"valid":false}}`)
	}))
	b.Password = ftltest.Password
	b.Fails(b.Ping(b.Client()), "not a Pi-hole")
}
