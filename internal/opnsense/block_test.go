package opnsense_test

import (
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

func (b bed) blocked(list string) string {
	return b.Rows("get_alias_contents", args{"alias": list}, "entry")
}

func TestABlockCoversEveryAddressAndState(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.sim.AddState(firewall.State{Source: netip.MustParseAddrPort("[2001:db8:20:1::101]:50000"), Destination: netip.MustParseAddrPort("[2001:db8:ffff::1]:443")})
		b.sim.AddRule(map[string]string{"sequence": "1", "description": "First", "source_net": "lan"})
		got := b.Changes("block_device", args{"device": "10.20.1.101"}, liveNow, `"setup":{"changed":true`)
		if got.Get("states_dropped").Int() < 2 || got.Get("change_id").Str == got.Get("setup.change_id").Str || b.sim.Staged() {
			t.Errorf("staged: %t; %s", b.sim.Staged(), got)
		}
		equal(t, b.Rows("query_firewall_states", args{"address": "laptop"}, "destination"), "10.20.1.1:443") // behind NAT, it may be ours
		b.Text("search_aliases", args{"search": "homenet_blocked"}, "|host|true|10.20.1.101, ", "2001:db8:20:1::101")
		equal(t, b.Page("search_firewall_rules", args{"origin": "user"}).Get("items.0.source").Str, "homenet_blocked")
		for _, source := range []string{"10.20.1.101 198.51.100.9", "2001:db8:20:1::101 2001:db8:ffff::1"} {
			from, to, _ := strings.Cut(source, " ")
			b.OK("trace_flow", args{"source": from, "destination": to, "port": 443}, `"verdict":"block"`, "homenet_blocked")
		}

		if second := b.OK("block_device", args{"device": "10.20.30.200"}, "No lease or neighbour"); second.Get("setup").Exists() {
			t.Error(second)
		}
		b.Changes("unblock_device", args{"device": "laptop"}, liveNow, "Still blocked")
		equal(t, b.blocked("homenet_blocked"), "10.20.30.200")
	})
}

func TestWhatEveryoneDependsOnIsNeverBlocked(t *testing.T) {
	// Only the firewall's tools are called, so the Pi-hole's address is never dialled.
	b := freshEditable(t, config.Env{"PIHOLE_URL": "http://10.20.1.2"})
	b.leavesAlone(t)
	for device, want := range map[string]string{
		"10.20.30.1": "the firewall", "203.0.113.1": "a gateway", "10.20.1.2": "the Pi-hole", "127.0.0.2": "this server runs on",
		"10.20.30.0/24": "is a network", "224.0.0.251": "not the address of a device", "nobody": "knows no device",
	} {
		b.Fails("block_device", args{"device": device, "confirm": true}, want)
	}
	b.Fails("block_device", args{"device": "laptop", "duration": "31d"}, "30 days at most")
	b.Fails("block_device", args{"device": "laptop", "until": time.Now().AddDate(0, 0, 32).Format(time.DateOnly)}, "30 days at most")
}

func TestABlockThatPFDidNotLoadFails(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.leavesAlone(t)
		b.sim.RejectRulesets(true)
		b.Fails("block_device", args{"device": "laptop"}, "pf rejected the rules", "taken back")
	})
}
func TestTheFirewallEndsATimedBlockButNeverEarly(t *testing.T) {
	t.Parallel()
	var elapsed atomic.Int64
	start := time.Now()
	sim := firewall.New(firewall.Options{Key: testbed.Key, Secret: testbed.Secret, Release: firewall.R267, Now: func() time.Time { return start.Add(time.Duration(elapsed.Load())) }})
	t.Cleanup(sim.Close)
	b := editable(t, sim, nil)
	block := args{"device": "10.20.30.200", "duration": "50m"}

	b.OK("block_device", block, `"ends":`, "the firewall ends it by")
	b.OK("get_alias_contents", args{"alias": "homenet_blocked_1h"}, "|ends|")
	b.OK("search_aliases", args{"search": "homenet_blocked_1h"}, "10.20.30.200 at ")
	elapsed.Add(int64(45 * time.Minute))
	b.OK("block_device", block, `"changed":true`, `"ends":`)
	elapsed.Add(int64(50 * time.Minute))
	equal(t, b.blocked("homenet_blocked_1h"), "10.20.30.200")
	elapsed.Add(int64(26 * time.Minute))
	equal(t, b.blocked("homenet_blocked_1h"), "")
}

func TestUndoingABlockLeavesLaterOnes(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		first := b.OK("block_device", args{"device": "laptop"})
		b.OK("block_device", args{"device": "10.20.30.200"})
		b.undo(first.Get("change_id").Str)
		equal(t, b.blocked("homenet_blocked"), "10.20.30.200")
	})
}

func TestALiftedBlockDoesNotEndTheNext(t *testing.T) {
	b := freshEditable(t, nil)
	b.OK("block_device", args{"device": "10.20.30.200", "duration": "2s"})
	b.OK("unblock_device", args{"device": "10.20.30.200"})
	b.OK("block_device", args{"device": "10.20.30.200", "duration": "10m"})
	b.OK("block_device", args{"device": "10.20.30.201", "duration": "2s"})
	for deadline := time.Now().Add(20 * time.Second); strings.Contains(b.blocked("homenet_blocked_15m"), ".201") && time.Now().Before(deadline); {
		time.Sleep(100 * time.Millisecond)
	}
	equal(t, b.blocked("homenet_blocked_15m"), "10.20.30.200")
}
