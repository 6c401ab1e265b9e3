//go:build live

package live

import (
	"strings"
	"testing"
)

// TestOPNsense calls every read tool. It cannot know the firewall's
// configuration, so it checks what holds of any, and that the tools agree.
func TestOPNsense(t *testing.T) {
	env := liveEnv(t, "OPNSENSE")
	delete(env, "OPNSENSE_ALLOW_WRITE")
	c, session := start(t, env, nil)

	rule := c.Page("opnsense_search_firewall_rules", args{"origin": "automatic", "search": "default deny"}).Get("items.0.uuid").Str
	c.OK("opnsense_get_firewall_rule", args{"uuid": rule}, `"action":"block"`)
	c.Text("opnsense_get_rule_statistics", args{"limit": 1000}, rule)
	c.OK("opnsense_get_system_status", nil, c.OK("opnsense_get_firmware_status", nil).Get("installed").Str)
	c.Text("opnsense_list_services", nil, "|configd|")
	c.Text("opnsense_get_interface_statistics", nil, c.Page("opnsense_list_interfaces", nil).Get(`items.#(identifier!="").device`).Str)

	given := map[string]args{
		"opnsense_get_firewall_rule":     {"uuid": rule},
		"opnsense_get_alias_contents":    {"alias": "bogons"},
		"opnsense_find_alias_references": {"alias": "bogons"},
		"opnsense_find_endpoint":         {"query": "certificate"},
		"opnsense_find_model":            {"query": "route"},
		"opnsense_list_items":            {"model": "routes/routes/route"},
		"opnsense_trace_flow":            {"source": "198.51.100.9", "destination": "198.51.100.10", "port": 443},
		"homenet_diagnose":               {"device": "198.51.100.9"},
		"homenet_inspect_device":         {"device": "198.51.100.9"},
		"opnsense_ping":                  {"host": "127.0.0.1"},
		"opnsense_traceroute":            {"host": "127.0.0.1"},
	}
	for tool, err := range session.Tools(t.Context(), nil) {
		if err != nil {
			t.Fatal(err)
		}
		if !tool.Annotations.ReadOnlyHint {
			continue
		}
		switch text, ok := c.Do(tool.Name, given[tool.Name]); {
		case !ok && !strings.Contains(text, "does not record DNS queries"), strings.Contains(text, "PRIVATE KEY"):
			t.Errorf("%s: %s", tool.Name, text)
		case strings.Contains(strings.ToLower(text), "unavailable"):
			t.Logf("%s could not read everything: %s", tool.Name, text[strings.Index(strings.ToLower(text), "unavailable"):])
		}
	}
	for _, row := range c.OK("opnsense_api_request", args{"path": "trust/cert/search"}).Get("rows").Array() {
		if key := row.Get("prv").Str + row.Get("prv_payload").Str; strings.ReplaceAll(key, "[redacted]", "") != "" {
			t.Error("a private key is in the list of certificates")
		}
	}
}
