package opnsense

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestTheURLComesFromTheTable(t *testing.T) {
	for path, want := range map[string]string{
		"/api/Diagnostics/interface/searchArp":  "/api/diagnostics/interface/search_arp",
		"firewall//alias/g_etaliasuuid__/a.b,c": "/api/firewall/alias/get_alias_u_u_i_d/a.b,c",
		"firewall/alias/getItem/":               "/api/firewall/alias/get_item",
		"diagnostics/log/core/system":           "/api/diagnostics/log/core/system",
		"diagnostics/log/core/system/clear":     "",
		"diagnostics/log/core":                  "",
		"firewall/alias/get_item/..":            "",
		"firewall/alias/get_item/%6eas":         "",
		"firewall/alias/get_item/a b":           "",
		"firewall/alias/%67et_item":             "",
		"firewall/filter_base/apply":            "",
	} {
		var got string
		if req, err := Route(path); err == nil {
			got, _ = target(req)
		}
		quirktest.Equal(t, path, got, want)
	}
}
