package wire_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

func TestRoute(t *testing.T) {
	for path, want := range map[string]string{
		"/api/stats/summary/":       "GET /stats/summary []",
		"%74eleporter":              "GET /teleporter []",
		"/auth%2Fapp":               "GET /auth/app []",
		"/config/dns/hosts":         "GET /config/{element} [dns/hosts]",
		"/clients/_suggestions":     "GET /clients/_suggestions []",
		"/domains/deny/regex/a+b/c": "GET /domains/{type}/{kind}/{domain} [deny regex a+b/c]",
		"/teleporter/x":             "",
		"/stats/../teleporter":      "",
		"/%2574eleporter":           "",
		"/teleporter%00/x":          "",
		"/Teleporter":               "",
	} {
		var got string
		if req, err := wire.Route(http.MethodGet, path); err == nil {
			got = fmt.Sprint(req.Op, req.Path)
		}
		ftltest.Equal(t, path, got, want)
	}
}

func TestEveryOperationIsClassed(t *testing.T) {
	ftltest.Equal(t, "some operations", len(pihole.Operations) >= 92, true)
	for _, op := range pihole.Operations {
		if op.Class == rest.Refused && op.Reason == "" {
			t.Errorf("access.yaml lacks %s", op)
		}
	}
}
