package session_test

import (
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
)

func TestAnUnknownHostIsNotBlamedOnThePassword(t *testing.T) {
	b := ftltest.Behind(t, ftl.Options{Release: ftl.V68}, func(r *http.Request) { r.Host = "dns.home.example" })
	for _, b.Password = range []string{"", ftltest.Password} {
		b.Fails(b.Ping(b.Client()), "Put its IP address in PIHOLE_URL")
	}
}
