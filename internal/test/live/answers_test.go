//go:build live

package live

import (
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// answers does the everyday jobs in at most two calls each, and proves them by lookups.
func answers(p pihole) {
	p.needLoopback()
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
	p.follow(fix)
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
	p.later("homenet_undo_change", args{"change_id": p.OK(name, a, want...).Get("change_id").Str, "confirm": true})
}

// follow makes a proposed call, and undoes it when the test ends.
func (p pihole) follow(fix gjson.Result) {
	p.Helper()
	p.undoLater(fix.Get("tool").Str, fix.Get("arguments").Value().(map[string]any))
}

// waitForLog lets the latest queries reach the query log, which takes up to a second.
func waitForLog() { time.Sleep(1500 * time.Millisecond) }

// wholeServices blocks services for one device, and then has diagnose cure one.
func wholeServices(p pihole) {
	p.needLoopback()
	const child, parent, tv = "127.81.0.2", "127.81.0.3", "127.81.0.4"
	blocked := func(want bool, from, names string) {
		p.Helper()
		for name := range strings.FieldsSeq(names) {
			p.blocked(want, name, from)
		}
	}
	p.Text("homenet_list_services", args{"query": "insta"}, "cdninstagram.com")

	const theirs = "youtube.com www.youtube.com rr1.googlevideo.com youtubei.googleapis.com i.instagram.com atv-ps.amazon.com www.roblox.com xsts.auth.xboxlive.com"
	const others = "accounts.google.com www.googleapis.com lh3.googleusercontent.com www.facebook.com scontent.xx.fbcdn.net www.amazon.com login.live.com other-a.akamaihd.net"
	call := args{"services": []string{"YouTube", "insta", "Prime Video", "games"}, "client": child, "dry_run": true}
	p.OK("block_domain", call, `"changed":true`)
	blocked(false, child, theirs)
	delete(call, "dry_run")
	id := p.OK("block_domain", call).Get("change_id").Str
	p.later("homenet_undo_change", args{"change_id": id})
	blocked(true, child, theirs)
	blocked(false, child, others)
	blocked(false, parent, theirs)
	p.OK("homenet_undo_change", args{"change_id": id}, `"changed":true`)
	blocked(false, child, theirs)

	const asked, notYetAsked, unrelated = "api.netflix.com", "ipv4-c001.oca.nflxvideo.net", "ads." + zone
	p.undoLater("block_domain", args{"domains": []string{asked, notYetAsked, unrelated}})
	for range 3 {
		blocked(true, tv, asked+" "+unrelated)
	}
	waitForLog()
	fixes := p.OK("homenet_diagnose", args{"device": tv, "destination": "Netflix"}).Get("findings.#.fix").Array()
	if len(fixes) != 1 {
		p.Fatalf("the fixes are %v", fixes)
	}
	p.follow(fixes[0])
	blocked(false, tv, asked+" "+notYetAsked)
	blocked(true, tv, unrelated)
	blocked(true, parent, asked+" "+notYetAsked)
}
