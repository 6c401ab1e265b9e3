package pihole_test

import (
	"strings"
	"testing"
)

// wantBlocked checks the fate of some names, given with spaces between them.
func (b bed) wantBlocked(want bool, from, names string) {
	b.Helper()
	for name := range strings.FieldsSeq(names) {
		b.blocked(want, from, name)
	}
}

func TestBlockingServices(t *testing.T) {
	const child, parent = "192.0.2.10", "192.0.2.11"
	const youtube, instagram = "youtube.com www.youtube.com rr1.googlevideo.com youtubei.googleapis.com", "i.instagram.com"
	b := fresh(t)
	call := args{"services": "YouTube, insta", "domains": "a.example", "client": child, "duration": "1h", "dry_run": true}
	b.OK("block_domain", call, `"changed":true`, "YouTube Kids", `"comment":"YouTube"`)
	b.wantBlocked(false, child, youtube)

	delete(call, "dry_run")
	result := b.OK("block_domain", call, `"ends"`)
	b.wantBlocked(true, child, youtube+" a.example "+instagram)
	b.wantBlocked(false, child, "www.a.example www.google.com maps.googleapis.com scontent.xx.fbcdn.net www.facebook.com notyoutube.com")
	b.wantBlocked(false, parent, youtube)

	b.undo(result)
	b.wantBlocked(false, child, youtube+" a.example "+instagram)
	if rows := b.Page("list_domains", nil); rows.Get("total").Int() != 0 {
		t.Error(rows)
	}

	b.OK("add_group", args{"name": "Kids"})
	b.OK("add_client", args{"client": child, "groups": []string{"Default", "Kids"}})
	call = args{"services": []string{"games", "Roblox"}, "domains": "^chat", "regex": true, "groups": "Kids", "comment": "Homework"}
	b.OK("block_domain", call, `"comment":"Homework"`)
	b.OK("block_domain", call, `"changed":false`)
	b.wantBlocked(true, child, "www.roblox.com store.steampowered.com steamcdn-a.akamaihd.net chat.example")
	b.wantBlocked(false, child, "other-a.akamaihd.net login.live.com")
	b.wantBlocked(false, parent, "www.roblox.com")
	b.OK("remove_domains", args{"domains": []string{"roblox.com", "rbxcdn.com"}})
	b.wantBlocked(false, child, "www.roblox.com")
}

func TestAllowingAServiceCoversWhatItShares(t *testing.T) {
	const device = "192.0.2.10"
	b := fresh(t)
	b.OK("block_domain", args{"services": "Facebook", "domains": "scontent.xx.fbcdn.net"})
	b.OK("allow_domain", args{"services": "Instagram, Threads"}, `other products use too: \"fbcdn.net\".`)
	b.wantBlocked(false, device, "scontent.xx.fbcdn.net")
	b.wantBlocked(true, device, "www.facebook.com")
	b.OK("block_domain", args{"services": "Instagram"}, `"warning"`)
}

func TestAServiceThatIsNotKnownChangesNothing(t *testing.T) {
	b := fresh(t)
	b.Fails("block_domain", args{"services": []string{"YouTube", "Netflx"}, "domains": "a.example"}, `similar: "Netflix"`)
	b.Fails("block_domain", args{"services": []string{}}, "domains or services is required")
	b.Fails("allow_domain", nil, "domains or services is required")
	b.Fails("block_domain", args{"services": " ", "domains": "a.example"}, "services is empty")
	b.wantBlocked(false, "192.0.2.10", "www.youtube.com a.example")
}
