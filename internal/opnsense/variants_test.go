package opnsense_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// differentReads replaces what the table of reads expects, where a release has other facts.
var differentReads = map[firewall.Release]map[string][]string{
	firewall.R257: {
		"get_system_status":     {`"version":"OPNsense 25.7.11`},
		"find_alias_references": {id(110), id(119), "of 3.", "port forwards have no API"},
	},
	firewall.Next: {
		"get_system_status":     {`"version":"OPNsense 27.`, `"disks":[{"mount":"/","size":"107G","used_percent":2}]`},
		"api_request":           {`"limit":"804000","served_by"`},
		"search_firewall_rules": {"|match|", "|Legacy: LAN to printer|legacy|", "of 22."},
	},
}

func TestEveryReadOnEachVariant(t *testing.T) {
	onEach(t, firewall.Releases, func(t *testing.T, release firewall.Release) {
		c := against(t, testbed.NewFirewall(t, release)) // where this server's own connections are not among the states
		for _, read := range reads {
			want, differs := differentReads[release][read.tool]
			if !differs {
				want = read.want
			}
			t.Run(read.tool, func(t *testing.T) {
				c.TB = t
				if release == firewall.R257 && read.tool == "search_nat_rules" {
					c.Fails(read.tool, read.args, "no API before OPNsense 26.1")
					return
				}
				c.Text(read.tool, read.args, want...)
			})
		}
	})
}

func TestEveryWriteWithItsApplyAndUndoOnEachVariant(t *testing.T) {
	onEach(t, firewall.Releases, func(t *testing.T, release firewall.Release) {
		b := editable(t, testbed.NewFirewall(t, release), nil)
		// Without the firewall's own timer, which other tests cover, an apply does not wait for the last one's to end.
		b.sim.Forbid("/api/firewall/filter/cancel_rollback")
		testbed.Tour{Caller: b.Caller, Saved: b.sim.Snapshot, Loaded: b.sim.Ruleset}.Run(t)
	})
}

func TestRandomWritesAreUndoneOnEachVariant(t *testing.T) {
	onEach(t, firewall.Releases, func(t *testing.T, release firewall.Release) {
		b := editable(t, testbed.NewFirewall(t, release), nil)
		b.OK("block_device", args{"device": "10.20.30.99", "confirm": true}) // which sets the list up
		b.Walk(7, 24, testbed.FirewallWrites, b.sim.Snapshot)
	})
}

func TestTheNextReleaseKeepsAFieldThatIsUnknown(t *testing.T) {
	t.Parallel()
	b := editable(t, testbed.NewFirewall(t, firewall.Next), nil)
	rule := b.sim.AddRule(map[string]string{"interface": "opt3", firewall.UnknownField: "staff"})
	b.leavesAlone(t)
	for _, write := range []testbed.Write{
		{Tool: "set_firewall_rule", Args: args{"uuid": rule, "log": true}},
		{Tool: "delete_firewall_rule", Args: args{"uuid": rule}},
		{Tool: "toggle_firewall_rule", Args: args{"uuid": firewall.UnknownRule, "enabled": false}},
		{Tool: "delete_firewall_rule", Args: args{"uuid": firewall.UnknownRule}},
		{Tool: "delete_port_forward", Args: args{"uuid": firewall.UnknownForward}},
		{Tool: "delete_alias", Args: args{"name": "staff"}},
		{Tool: "delete_dns_override", Args: args{"uuid": firewall.UnknownOverride}},
	} {
		write.Args["confirm"] = true
		b.undo(b.OK(write.Tool, write.Args, `"changed":true`).Get("change_id").Str)
	}
}

func TestTheNextReleaseMakesAVerdictUncertainOnlyWhereItIsNotUnderstood(t *testing.T) {
	t.Parallel()
	sim := testbed.NewFirewall(t, firewall.Next)
	sim.AddRule(map[string]string{"interface": "opt3", "protocol": "TCP", "destination_port": "7", firewall.UnknownField: "staff"})
	c := against(t, sim)
	for _, flow := range []struct {
		about, protocol string
		port            int
		verdict         string
	}{
		{"field", "tcp", 7, "uncertain"}, {"action", "tcp", 9, "uncertain"}, {"forward", "udp", 9, "uncertain"}, {"nothing", "tcp", 19, "block"},
	} {
		trace := args{"source": "10.20.99.2", "interface": "VPN", "destination": "198.51.100.9", "protocol": flow.protocol, "port": flow.port}
		if got := c.OK("trace_flow", trace); got.Get("verdict").Str != flow.verdict {
			t.Errorf("with an unknown %s, want %s: %s", flow.about, flow.verdict, got)
		}
	}
}
