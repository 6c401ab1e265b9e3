package wire_test

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// What is sent for a raw path must reach the operation that was classed, also
// after a proxy has tidied it.
func FuzzRoute(f *testing.F) {
	for _, seed := range []string{
		"/api/stats/summary", "info/ftl/", "/%61uth", "/api/config/dns/hosts/a%20b", "/domains/deny/regex/a+b%2Fc", "/search/..",
		"/config/../teleporter", "/config/dns//x", "/groups/%00", "/lists/http://a.example/b?c", "/domains/%2e%2e/x", "/api/api/auth",
	} {
		for method := range uint8(5) {
			f.Add(method, seed)
		}
	}
	f.Fuzz(func(t *testing.T, method uint8, raw string) {
		verb := []string{"GET", "POST", "PUT", "PATCH", "DELETE"}[method%5]
		req, err := wire.Route(verb, raw)
		if err != nil {
			return
		}
		sent, err := wire.Target(req)
		if err != nil {
			return
		}
		if strings.ContainsAny(sent, "?#+ \\") || slices.ContainsFunc(req.Path, func(s string) bool { return strings.ContainsFunc(s, unicode.IsControl) }) {
			t.Fatalf("%q is sent as %q", raw, sent)
		}
		if again, err := wire.Route(verb, sent); err != nil || again.Op != req.Op || !slices.Equal(again.Path, req.Path) {
			t.Fatalf("%q is %s %q, but is sent as %q, which is %v, %v", raw, req.Op, req.Path, sent, again, err)
		}
		decoded, _ := url.PathUnescape(sent)
		if fixed, _, _ := strings.Cut("/api"+req.Op.Path, "/{"); !strings.HasPrefix(path.Clean(decoded), fixed) && req.Op.Refusal() == nil {
			t.Fatalf("%s is sent as %q, which a proxy makes %q", req.Op, sent, path.Clean(decoded))
		}
	})
}
