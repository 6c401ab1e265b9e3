package pihole_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

func TestEntriesAndClientsWorkThroughAProxyThatSpoilsPaths(t *testing.T) {
	for name, proxy := range map[string]testbed.Proxy{
		"it decodes them": testbed.DecodePath,
		"it refuses escapes": func(w http.ResponseWriter, r *http.Request) bool {
			refused := strings.Contains(r.RequestURI, "%2F") || strings.Contains(r.RequestURI, "%5C")
			if refused {
				http.NotFound(w, r)
			}
			return refused
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := fresh(t).behind(proxy)
			const regex = `^ad[0-9]+\.foo$`
			b.Changes("block_domain", args{"domains": regex, "regex": true})
			b.Blocked(true, anyone, "ad7.foo")
			b.Changes("update_domain", args{"domain": regex, "enabled": false})
			b.Blocked(false, anyone, "ad7.foo")
			b.Equal(b.Rows("list_domains", nil, "domain"), regex)
			b.Changes("remove_domains", args{"domains": regex})
			b.Equal(b.Rows("list_domains", nil, "domain"), "")

			b.OK("add_client", args{"client": "10.0.0.0/24"})
			b.Changes("update_client", args{"client": "10.0.0.0/24", "comment": "c"})
			b.Equal(b.Rows("list_clients", nil, "client"), "10.0.0.0/24")
		})
	}
}

func TestAnEditThatAProxyWouldSendAstrayIsRefusedBeforeItIsSent(t *testing.T) {
	b := fresh(t).behind(testbed.DecodePath)
	const address = "http://lists.example/hosts"
	b.Sim.AddList("block", address, "")
	b.Sim.AddGroup("a+b", "")
	for _, dry := range []bool{true, false} {
		b.Fails("update_list", args{"url": 1, "enabled": false, "dry_run": dry}, "nothing was changed", "http:/lists.example", "proxy_pass")
		b.Fails("update_group", args{"name": "a+b", "enabled": false, "dry_run": dry}, "nothing was changed", "rewrites paths")
	}
	b.Fails("api_raw", args{"path": "/groups/a+b"}, "rewrites paths")
	b.WroteNothing()
	b.Changes("remove_list", args{"url": address})
	b.Changes("remove_group", args{"name": "a+b"})
}
