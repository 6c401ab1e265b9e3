package server_test

import (
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

func TestAListIsManagedWithoutShowingItsToken(t *testing.T) {
	const token, shown = "aB3xK9mQ2z", "https://lists.example/feed/[redacted]/hosts"
	address := strings.Replace(shown, "[redacted]", token, 1)
	spare, _ := newPihole(t, nil)
	main, catalog := newPihole(t, config.Env{
		"HOMENET_TOOLSETS": "all,compact", "PIHOLE_NAME": "main",
		"PIHOLE_2_NAME": "spare", "PIHOLE_2_URL": spare.Env["PIHOLE_URL"], "PIHOLE_2_PASSWORD": testbed.Password,
	})
	client, _ := testbed.Connect(t, testbed.Transports["stdio"](t, catalog), nil)
	c := testbed.Caller{TB: t, Do: func(name string, args testbed.Args) (string, bool) {
		text, ok := client.Do(name, args)
		if strings.Contains(text, token) {
			t.Errorf("%s shows the token: %s", name, text)
		}
		return text, ok
	}}

	c.Fails("pihole_add_list", testbed.Args{"instance": "main", "url": shown}, "hidden secret")
	c.OK("pihole_add_list", testbed.Args{"instance": "main", "url": address}, shown)
	c.Text("pihole_diff", nil, shown)
	c.Do("pihole_sync", testbed.Args{"source": "main", "target": "spare"}) // the list is copied, and cannot be downloaded
	for _, name := range []string{"pihole_list_lists", "pihole_audit", "homenet_health", "homenet_list_changes"} {
		c.Text(name, nil)
	}
	c.Text("pihole_api_raw", testbed.Args{"instance": "spare", "path": "/lists"}, shown)
	c.OK("pihole_update_list", testbed.Args{"instance": "all", "url": shown, "enabled": false}, `"changed":true`)
	removed := c.OK("homenet_call_write", testbed.Args{"tool": "pihole_remove_list", "arguments": testbed.Args{"instance": "all", "url": shown}}, `"changed":true`)
	c.OK("homenet_undo_change", testbed.Args{"change_id": removed.Get("change_id").Str}, shown)
	spare.OK("pihole_update_list", testbed.Args{"url": address, "enabled": false}, `"changed":false`)

	// Two lists that differ only in their tokens are told apart by id.
	main.OK("pihole_add_list", testbed.Args{"instance": "main", "url": strings.Replace(address, token, "Zq7Lw4Xv9k", 1)})
	c.Fails("pihole_remove_list", testbed.Args{"instance": "main", "url": shown}, "block list", "Say which")
	c.Fails("homenet_call_write", testbed.Args{"tool": "pihole_block_domain", "arguments": testbed.Args{"instance": "main", "domains": "a.example", "comment": shown}}, "hidden secret")
}
