//go:build live

package live

import (
	"fmt"
	"maps"
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// TestTwoPiholes makes the second Pi-hole a copy of the first, and takes that back.
func TestTwoPiholes(t *testing.T) {
	env := liveEnv(t, "PIHOLE_2")
	maps.Copy(env, liveEnv(t, "PIHOLE"))
	env["PIHOLE_NAME"], env["PIHOLE_2_NAME"] = "source", "target"
	source, target := startBox(t, "PIHOLE"), startBox(t, "PIHOLE_2")
	target.needLoopback()
	both, _ := start(t, env, nil)
	lists := testbed.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprintln(w, r.URL.Path[1:]+"."+zone) }))

	const kid, guest, other = "127.77.0.2", "127.77.0.3", "127.77.0.4"
	kids, guests := label+" kids", label+" guests"
	source.lend("add_group", args{"name": kids})
	source.lend("add_client", args{"client": kid, "groups": []string{kids, "Default"}})
	source.lend("block_domain", args{"domains": "games." + zone, "subdomains": true, "groups": kids})
	source.lend("add_list", args{"url": lists + "/new"})
	source.lend("set_dns_record", args{"hostname": "nas." + zone, "ip": "192.0.2.10"})
	source.lend("set_cname_record", args{"alias": "photos." + zone, "target": "nas." + zone})
	target.lend("add_group", args{"name": guests})
	target.lend("add_group", args{"name": kids})
	target.lend("add_client", args{"client": guest, "groups": []string{kids, guests}})
	target.lend("block_domain", args{"domains": "video." + zone, "groups": guests})
	target.lend("add_list", args{"url": lists + "/old"})
	target.lend("set_dns_record", args{"hostname": "nas." + zone, "ip": "192.0.2.99"})
	both.OK("pihole_refresh_gravity", args{"instance": "all"})
	ids := both.Page("pihole_list_groups", nil).Get(`instances.@values.#.items.#(name=="` + kids + `").id`).Array()
	if len(ids) != 2 || ids[0].Int() == ids[1].Int() {
		t.Fatalf("the group's ids should differ, and are %v", ids)
	}

	answers := func(p pihole) (all string) {
		for _, client := range []string{kid, guest, other} {
			for _, name := range []string{"www.games", "video", "new", "old", "nas", "photos"} {
				answer, _ := p.lookup(name+"."+zone, client)
				all += fmt.Sprintln(client, name, answer)
			}
		}
		return all
	}
	before := target.PiholeSnapshot() + answers(target)
	if answers(source) == answers(target) {
		t.Fatal("they answer alike already")
	}
	synced := both.Changes("pihole_sync", args{"source": "source", "target": "target", "prune": true}, "Gravity ran")
	both.Text("pihole_diff", nil, "(target): 0.")
	if want, got := answers(source), answers(target); got != want {
		t.Errorf("the source answers\n%sand the target\n%s", want, got)
	}

	both.Changes("pihole_block_domain", args{"domains": "both." + zone, "client": other, "instance": "all"})
	source.blocked(true, "both."+zone, other)
	target.blocked(true, "both."+zone, other)
	both.OK("homenet_undo_change", nil)
	source.blocked(false, "both."+zone, other)
	target.blocked(false, "both."+zone, other)

	both.OK("homenet_undo_change", args{"change_id": synced.Get("change_id").Str, "confirm": true}) // it may remove the only list
	if after := target.PiholeSnapshot() + answers(target); after != before {
		t.Errorf("the target is not as it was.\nbefore:\n%s\nafter:\n%s", before, after)
	}
}

// lend makes a change for the length of the test.
func (p pihole) lend(name string, a args) { p.undoLater(name, a, `"changed":true`) }
