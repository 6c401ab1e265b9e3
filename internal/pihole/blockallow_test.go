package pihole_test

import "testing"

func TestBlockingServices(t *testing.T) {
	const child, parent = "192.0.2.10", "192.0.2.11"
	const youtube, instagram = "youtube.com www.youtube.com rr1.googlevideo.com youtubei.googleapis.com", "i.instagram.com"
	b := fresh(t)
	call := args{"services": "YouTube, insta", "domains": "a.example", "client": child, "duration": "1h", "dry_run": true}
	b.OK("block_domain", call, `"changed":true`, "YouTube Kids", `"comment":"YouTube"`)
	b.Blocked(false, child, youtube)

	delete(call, "dry_run")
	result := b.OK("block_domain", call, `"ends"`)
	b.Blocked(true, child, youtube+" a.example "+instagram)
	b.Blocked(false, child, "www.a.example www.google.com maps.googleapis.com scontent.xx.fbcdn.net www.facebook.com notyoutube.com")
	b.Blocked(false, parent, youtube)

	b.undo(result)
	b.Blocked(false, child, youtube+" a.example "+instagram)
	if rows := b.Page("list_domains", nil); rows.Get("total").Int() != 0 {
		t.Error(rows)
	}

	b.OK("add_group", args{"name": "Kids"})
	b.OK("add_client", args{"client": child, "groups": []string{"Default", "Kids"}})
	call = args{"services": []string{"games", "Roblox"}, "domains": "^chat", "regex": true, "groups": "Kids", "comment": "Homework"}
	b.OK("block_domain", call, `"comment":"Homework"`)
	b.OK("block_domain", call, `"changed":false`)
	b.Blocked(true, child, "www.roblox.com store.steampowered.com steamcdn-a.akamaihd.net chat.example")
	b.Blocked(false, child, "other-a.akamaihd.net login.live.com")
	b.Blocked(false, parent, "www.roblox.com")
	b.OK("remove_domains", args{"domains": []string{"roblox.com", "rbxcdn.com"}})
	b.Blocked(false, child, "www.roblox.com")
}

func TestAllowingAServiceCoversWhatItShares(t *testing.T) {
	const device = "192.0.2.10"
	b := fresh(t)
	b.OK("block_domain", args{"services": "Facebook", "domains": "scontent.xx.fbcdn.net"})
	b.OK("allow_domain", args{"services": "Instagram, Threads"}, `other products use too: \"fbcdn.net\".`)
	b.Blocked(false, device, "scontent.xx.fbcdn.net")
	b.Blocked(true, device, "www.facebook.com")
	b.OK("block_domain", args{"services": "Instagram"}, `"warning"`)
}

func TestAServiceThatIsNotKnownChangesNothing(t *testing.T) {
	b := fresh(t)
	b.Fails("block_domain", args{"services": []string{"YouTube", "Netflx"}, "domains": "a.example"}, `similar: "Netflix"`)
	b.Fails("block_domain", args{"services": []string{}}, "domains or services is required")
	b.Fails("allow_domain", nil, "domains or services is required")
	b.Fails("block_domain", args{"services": " ", "domains": "a.example"}, "services is empty")
	b.Blocked(false, "192.0.2.10", "www.youtube.com a.example")
}
