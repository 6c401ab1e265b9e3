//go:build live

package live

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"strings"
	"time"
)

// answers does the everyday jobs in at most two calls each, and proves them by lookups.
func answers(p pihole) {
	if !netip.MustParseAddr(p.self()).IsLoopback() {
		p.Skip("the Pi-hole is not on loopback")
	}
	const tv, laptop, stream, games = "127.78.0.2", "127.78.0.3", "stream." + zone, "games." + zone
	p.undoLater("set_dns_record", args{"hostname": label + "-tv.test", "ip": tv})

	// What broke the TV? Allow it there only.
	p.blocked(false, stream, tv)
	p.undoLater("block_domain", args{"domains": stream})
	for range 4 {
		p.blocked(true, stream, tv)
	}
	waitForLog()
	fix := p.OK("homenet_diagnose", args{"device": label + "-tv", "since": "10m"}, stream).Get("findings.0.fix")
	var arguments args
	if err := json.Unmarshal([]byte(fix.Get("arguments").Raw), &arguments); err != nil {
		p.Fatal(err)
	}
	p.undoLater(fix.Get("tool").Str, arguments)
	p.blocked(false, stream, tv)
	p.blocked(true, stream, laptop)
	p.OK("explain_domain", args{"domain": stream, "client": laptop}, `"blocked":true`, `"status":"DENYLIST"`)
	p.OK("explain_domain", args{"domain": stream, "client": tv}, `"blocked":false`)

	// A site and its subdomains, on one device, for an hour.
	p.undoLater("block_domain", args{"domains": games, "subdomains": true, "client": tv, "duration": "1h"}, `"ends":"`)
	p.blocked(true, "www."+games, tv)
	p.blocked(false, "www."+games, laptop)
	waitForLog()
	p.Text("query_log", args{"client": label + "-tv", "since": "1h"}, "www."+games)
	p.OK("homenet_inspect_device", args{"device": tv}, stream)
	p.Text("homenet_list_devices", args{"search": tv}, label+"-tv")

	// Five hundred pasted domains, and their undo.
	var pasted strings.Builder
	for i := range 500 {
		fmt.Fprintf(&pasted, "0.0.0.0 n%d.%s\n", i, zone)
	}
	p.undoLater("block_domain", args{"domains": pasted.String()})
	p.blocked(true, "n499."+zone, laptop)
	p.OK("homenet_undo_change", nil)
	p.blocked(false, "n499."+zone, laptop)

	p.undoLater("block_domain", args{"domains": "www." + games, "client": tv})
	p.undoLater("block_domain", args{"domains": "shop." + zone, "subdomains": true})
	p.undoLater("block_domain", args{"domains": "www.shop." + zone})
	if audit := p.OK("audit", nil, "redundant", "www.shop."+zone); strings.Contains(audit.Raw, "www."+games) {
		p.Errorf("an entry that only a timed one covers is not redundant: %s", audit.Raw)
	}
	p.undoLater("set_blocking", args{"enabled": false, "duration": "1m"})
	p.OK("homenet_health", nil, "blocking_off")
	p.OK("homenet_find_dns_bypass", nil, `"verdict":"incomplete"`, "not configured")
}

// undoLater makes a change, and undoes it when the test ends.
func (p pihole) undoLater(name string, a args, want ...string) {
	p.Helper()
	p.later("homenet_undo_change", args{"change_id": p.OK(name, a, want...).Get("change_id").Str})
}

// waitForLog lets the latest queries reach the query log, which takes up to a second.
func waitForLog() { time.Sleep(1500 * time.Millisecond) }
