package session_test

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
)

func TestTheSIDTravelsOnlyInItsHeader(t *testing.T) {
	var last atomic.Pointer[http.Request]
	b := ftltest.Behind(t, ftl.Options{Password: ftltest.Password}, func(r *http.Request) {
		if r.URL.Path == "/api/auth" && r.Header.Get("X-FTL-SID") != "" {
			t.Error("a login carried a sid, with which FTL accepts any password")
		}
		last.Store(r)
	})
	c := b.Client()
	b.Must(b.Ping(c))
	b.Sim.EndSessions()
	// FTL looks for "&sid=" in a body before it looks at the header.
	b.Must(c.AddGroups(b.Ctx, pihole.AddGroupsBody{Name: []string{"a&sid=b"}}))
	if r := last.Load(); r.Header.Get("X-FTL-SID") == "" || r.URL.RawQuery != "" || len(r.Cookies()) > 0 {
		t.Fatalf("request = %s %v", r.URL, r.Header)
	}
}
