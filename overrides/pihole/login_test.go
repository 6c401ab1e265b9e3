package pihole

import (
	"io"
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestRefusedLoginsNameTheFix(t *testing.T) {
	t.Parallel()
	b := newBed(t, ftl.Options{Password: password, TOTP: true})
	b.fails(b.ping(b.client()), "Use an app password")

	b = newBed(t, ftl.Options{Password: password, MaxSessions: 1})
	b.must(b.ping(b.client()))
	b.stateDir = t.TempDir()
	b.fails(b.ping(b.client()), "seats are taken")

	b.password = `"quoted"`
	b.fails(b.ping(b.client()), "with a quote")
}

func TestARateLimitedAppPasswordIsNotBlamed(t *testing.T) {
	t.Parallel()
	b := newBed(t, ftl.Options{Password: password, AppPassword: "app password", TOTP: true})
	b.stateDir = ""
	for range 5 { // more than a second's worth, wherever the second ends
		b.must(b.ping(b.client()))
	}
	if b.sim.Logins() <= 5 {
		t.Fatal("no login met the limit")
	}
}

func TestThePasswordGoesOnlyToAPihole(t *testing.T) {
	b := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			t.Errorf("a stranger was sent %s %s", r.Method, r.URL)
		}
		_, _ = io.WriteString(w, `{"session":{"valid":false}}`)
	}))
	b.password = password
	b.fails(b.ping(b.client()), "not a Pi-hole")
}
