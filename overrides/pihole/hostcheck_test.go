package pihole

import (
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestAnUnknownHostIsNotBlamedOnThePassword(t *testing.T) {
	sim := ftl.New(ftl.Options{Release: ftl.V68})
	b := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Host = "dns.home.example"
		sim.ServeHTTP(w, r)
	}))
	for _, b.password = range []string{"", password} {
		b.fails(b.ping(b.client()), "Put its IP address in PIHOLE_URL")
	}
}
