//go:build live

package live

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// TestUnconfirmedWritesKeepTheHouseholdsDNS needs a spare Pi-hole on loopback, where each device can have an address.
func TestUnconfirmedWritesKeepTheHouseholdsDNS(t *testing.T) {
	p := startPihole(t)
	p.needLoopback()
	const listed = "listed." + zone
	url := testbed.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, listed) }))
	// The walk looks up more than a device may, and its list must be the only one for its loss to count.
	// It makes more changes than the journal keeps, so these are put back by hand.
	limit := p.OK("get_config", args{"key": "dns.rateLimit.count"}).Get(`dns\.rateLimit\.count`).Int()
	p.later("set_config", args{"config": args{"dns.rateLimit.count": limit}, "confirm": true})
	p.OK("set_config", args{"config": args{"dns.rateLimit.count": 0}, "confirm": true})
	p.later("refresh_gravity", nil)
	for _, id := range p.Page("list_lists", nil).Get("items.#(enabled==true)#.id").Array() {
		p.later("update_list", args{"url": id.Int(), "enabled": true, "confirm": true})
		p.OK("update_list", args{"url": id.Int(), "enabled": false, "confirm": true})
	}
	p.later("remove_list", args{"url": url, "confirm": true})
	p.OK("add_list", args{"url": url})
	p.OK("refresh_gravity", nil)

	house := testbed.Household{Caller: p.Caller, Label: label, Listed: listed, ListURL: url, Blocked: func(from, name string) bool {
		answer, _ := p.lookup(name, from)
		return answer == "0.0.0.0"
	}}
	for seed := range uint64(4) {
		house.Walk(seed, 100)
	}
}
