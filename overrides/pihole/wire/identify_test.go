package wire_test

import (
	"io"
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
)

func TestStrangersAreNamed(t *testing.T) {
	for _, tc := range []struct {
		status     int
		body, want string
	}{
		{200, "<html>My router</html>", "not a Pi-hole v6 API"},
		{200, `{}`, "not a Pi-hole v6 API"},
		{204, "", "not a Pi-hole v6 API"},
		{502, "Bad Gateway", "proxy that cannot reach"},
		{401, "Log in", "proxy login"},
	} {
		b := ftltest.Answering(t, tc.status, tc.body)
		b.Fails(b.Ping(b.Client()), tc.want)
	}
}

func TestV5IsToldToUpgrade(t *testing.T) {
	mux := http.NewServeMux()
	mux.HandleFunc("/admin/api.php", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, `{"version":3}`) })
	b := ftltest.Serve(t, mux)
	b.Fails(b.Ping(b.Client()), "pihole -up")
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	other := ftltest.Serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	b := ftltest.Serve(t, http.RedirectHandler(other.URL+"/x?secret", http.StatusTemporaryRedirect))
	b.Fails(b.Ping(b.Client()), "redirects to "+other.URL+". Set PIHOLE_URL")
}
