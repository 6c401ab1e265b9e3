package opnsense

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
)

// What is sent for a raw path must be plain, and mean the operation that was classed.
func FuzzRoute(f *testing.F) {
	for _, seed := range []string{
		"/api/core/system/status", "firewall/alias/getAliasUUID/x", "//FIREWALL/alias_util/l_ist/a:b@c", "core/system/reboot",
		"firewall/alias_util/list/../../../core/system/reboot", "firewall/alias_util/list/%2e%2e", "diagnostics/log/core/system?x=1", "firewall/alias_util/list/\u212a",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		req, err := Route(raw)
		if err != nil || req.Op.Refusal() != nil {
			return
		}
		sent, err := target(req)
		if err != nil || path.Clean(sent) != sent || (&url.URL{Path: sent}).EscapedPath() != sent || strings.ContainsAny(sent, ";&=+") {
			t.Fatalf("%q is sent as %q, %v", raw, sent, err)
		}
		if again, err := Route(sent); err != nil || again.Op != req.Op || !slices.Equal(again.Path, req.Path) {
			t.Fatalf("%q is %s %q, but is sent as %q, which is %v, %v", raw, req.Op, req.Path, sent, again, err)
		}
	})
}
