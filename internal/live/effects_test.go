//go:build live

package live

import (
	"fmt"
	"net/http"
	"net/netip"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/testbed"
)

// TestUnconfirmedWritesKeepTheHouseholdsDNS needs a spare Pi-hole on loopback, where each device can have an address.
func TestUnconfirmedWritesKeepTheHouseholdsDNS(t *testing.T) {
	p := startPihole(t)
	if !netip.MustParseAddr(p.self()).IsLoopback() {
		t.Skip("the Pi-hole is not on loopback")
	}
	const listed = "listed." + zone
	url := testbed.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, listed) }))
	// The walk looks up more than a device may, and its list must be the only one for its loss to count.
	setUp := []testbed.Write{{Tool: "set_config", Args: args{"config": args{"dns.rateLimit.count": 0}}}}
	for _, id := range p.Page("list_lists", nil).Get("items.#(enabled==true)#.id").Array() {
		setUp = append(setUp, testbed.Write{Tool: "update_list", Args: args{"url": id.Int(), "enabled": false}})
	}
	p.later("refresh_gravity", nil)
	for _, w := range append(setUp, testbed.Write{Tool: "add_list", Args: args{"url": url}}) {
		w.Args["confirm"] = true
		if id := p.OK(w.Tool, w.Args).Get("change_id").Str; id != "" {
			p.later("homenet_undo_change", args{"change_id": id, "confirm": true})
		}
	}
	p.OK("refresh_gravity", nil)

	house := testbed.Household{Caller: p.Caller, Label: label, Listed: listed, ListURL: url, Blocked: func(from, name string) bool {
		answer, _ := p.lookup(name, from)
		return answer == "0.0.0.0"
	}}
	for seed := range uint64(4) {
		house.Walk(seed, 100)
	}
}
