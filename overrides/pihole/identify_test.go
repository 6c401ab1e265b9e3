package pihole

import (
	"io"
	"net/http"
	"testing"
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
		b := answering(t, tc.status, tc.body)
		b.fails(b.ping(b.client()), tc.want)
	}
}

func TestV5IsToldToUpgrade(t *testing.T) {
	mux := http.NewServeMux()
	mux.HandleFunc("/admin/api.php", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, `{"version":3}`) })
	b := serve(t, mux)
	b.fails(b.ping(b.client()), "pihole -up")
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	other := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	b := serve(t, http.RedirectHandler(other.url+"/x?secret", http.StatusTemporaryRedirect))
	b.fails(b.ping(b.client()), "redirects to "+other.url+". Set PIHOLE_URL")
}
