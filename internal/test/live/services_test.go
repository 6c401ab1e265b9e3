//go:build live

package live

import (
	"net/netip"
	"strings"
)

// wholeServices blocks services for one device, and then has diagnose cure one.
func wholeServices(p pihole) {
	if !netip.MustParseAddr(p.self()).IsLoopback() {
		p.Skip("the Pi-hole is not on loopback")
	}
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
	fix := args{}
	for name, value := range fixes[0].Get("arguments").Map() {
		fix[name] = value.Value()
	}
	p.undoLater(fixes[0].Get("tool").Str, fix)
	blocked(false, tv, asked+" "+notYetAsked)
	blocked(true, tv, unrelated)
	blocked(true, parent, asked+" "+notYetAsked)
}
