package opnsense_test

import (
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// ruleColumn returns one column of the rules that have a description, sorted, since ties go by uuid.
func (b bed) ruleColumn(description, column string) string {
	b.Helper()
	values := slice.Each(b.Page("search_firewall_rules", args{"search": description}).Get("items.#."+column).Array(), gjson.Result.String)
	slices.Sort(values)
	return strings.Join(values, "; ")
}

func TestAListOfPortsIsOneChange(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.leavesAlone(t)
		rule := args{"action": "block", "interface": "IOT", "protocol": "tcp", "destination_port": "80, https,8000:8100", "description": "Several", "before": id(110)}
		made := b.Changes("set_firewall_rule", rule, stagedOnly)
		equal(t, b.ruleColumn("Several", "destination"), "any port 443; any port 80; any port 8000-8100")
		b.undo(made.Get("change_id").Str)

		changed := b.Changes("set_firewall_rule", args{"uuid": id(114), "destination_port": "rdp,vnc"})
		if got := b.ruleColumn("Old media", "destination"); !strings.Contains(got, "port 3389; ") || !strings.HasSuffix(got, "port 5900") {
			t.Error(got)
		}
		b.undo(changed.Get("change_id").Str)

		forward := args{"interface": "WAN", "protocol": "tcp", "port": "8081,8082", "target": "laptop", "target_port": "HTTPS", "description": "Several", "confirm": true}
		forwarded := b.Changes("set_port_forward", forward)
		b.Text("search_nat_rules", args{"search": "Several"}, "port 8081|10.20.1.101 port 443|", "port 8082|10.20.1.101 port 443|", "of 2.")
		b.undo(forwarded.Get("change_id").Str)

		for ports, want := range map[string]string{"90-80": "lower one first", "0": "from 1 to 65535", "80,any": "not a list", ",": "not a list"} {
			b.Fails("set_firewall_rule", args{"uuid": id(114), "destination_port": ports}, want)
		}
		b.Fails("set_firewall_rule", args{"uuid": id(114), "source_port": "1,2,3,4,5,6", "destination_port": "1,2,3,4,5,6"}, "opnsense_set_alias")
		b.Fails("set_port_forward", args{"uuid": id(301), "target_port": "80,81"}, "target_port is one port")
	})
}

func TestADeviceStandsForEachOfItsAddresses(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		block := func(description, source, destination string) args {
			return args{"action": "block", "interface": "LAN", "source": source, "destination": destination, "description": description}
		}
		b.Changes("set_firewall_rule", block("ByName", "Laptop", "any"))
		equal(t, b.ruleColumn("ByName", "source"), "10.20.1.101; 2001:db8:20:1::101")
		b.Changes("set_firewall_rule", block("ByMAC", "00-00-5E-00-53-65", "198.51.100.9"))
		equal(t, b.ruleColumn("ByMAC", "source"), "10.20.1.101")
		b.Changes("set_firewall_rule", block("Pairs", "laptop", "198.51.100.9, 2001:db8:ff::9"))
		equal(t, b.ruleColumn("Pairs", "destination"), "198.51.100.9; 2001:db8:ff::9")
		b.Changes("set_firewall_rule", block("Alias", "cameras", "NAS"), `"destination_net":"nas"`)

		b.sim.AddDevice(netip.MustParseAddr("10.20.1.77"), "00:00:5e:00:53:77", "attic-radio")
		b.Fails("set_firewall_rule", block("x", "attic", "any"), "only a part of a name")
		b.Fails("set_firewall_rule", block("x", "attic-radio", "2001:db8:ff::9"), "no IP version in common")
		b.Fails("set_firewall_rule", args{"action": "block", "interface": "LAN", "source": "attic-radio", "ip_version": "ipv6"}, "no address of the IP version")
		b.Fails("set_firewall_rule", block("x", "!laptop", "any"), "only one address can be negated")
		b.Fails("set_firewall_rule", block("x", "nobody", "any"), "no address, interface or alias")
	})
}

func TestARuleTakesAScheduleACategoryAndICMPTypes(t *testing.T) {
	onEachRelease(t, func(_ *testing.T, b bed) {
		b.sim.SetSchedule("school", true)
		category := b.sim.AddCategory("Screen time")
		b.Changes("set_firewall_rule", args{"uuid": id(114), "schedule": "School", "category": "screen time"})
		b.OK("get_firewall_rule", args{"uuid": id(114)}, `"sched":"school"`, category)
		b.Changes("set_firewall_rule", args{"uuid": id(114), "schedule": "", "category": "none"}, `"after":{"categories":"","sched":""}`)
		b.Fails("set_firewall_rule", args{"uuid": id(114), "schedule": "nights"}, `"school"`, "Firewall > Settings > Schedules")
		b.Fails("set_firewall_rule", args{"uuid": id(114), "category": "Work"}, "Firewall > Categories")
		b.Fails("set_firewall_rule", args{"uuid": id(114), "icmp_type": "ping"}, "needs protocol=icmp")

		b.Changes("set_firewall_rule", args{"action": "block", "interface": "IOT", "icmp_type": "ping", "description": "Ping4"})
		uuid := b.ruleColumn("Ping4", "uuid")
		b.OK("get_firewall_rule", args{"uuid": uuid}, `"icmptype":"echoreq"`, `"protocol":"ICMP"`, `"ipprotocol":"inet"`)
		b.Changes("set_firewall_rule", args{"uuid": uuid, "protocol": "udp"}, `"icmptype":""`)
		b.Changes("set_firewall_rule", args{"action": "block", "interface": "IOT", "ip_version": "ipv6", "icmp_type": "echo-request", "description": "Ping6"})
		b.OK("get_firewall_rule", args{"uuid": b.ruleColumn("Ping6", "uuid")}, `"icmp6type":"128"`, `"protocol":"IPV6-ICMP"`)
	})
}

func TestAPortAliasTakesRangesInEitherSpelling(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.Changes("set_alias", args{"name": "games", "type": "port", "content": "8000-8100, 9000:9010,7 - 9,dns,web_ports"})
		equal(t, b.Rows("get_alias_contents", args{"alias": "games"}, "entry"), "8000:8100 9000:9010 7:9 53 web_ports")
		b.Fails("set_alias", args{"name": "games", "content": "8100-8000"}, "lower one first")
	})
}

func TestARenamedAliasKeepsItsUsers(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.leavesAlone(t)
		renamed := b.OK("set_alias", args{"name": "nas", "new_name": "storage"}, liveNow)
		b.Text("find_alias_references", args{"alias": "storage"}, id(110), "|target|NAS HTTPS|", "|content|servers|", "of 4.")
		b.undo(renamed.Get("change_id").Str)
		b.Fails("set_alias", args{"name": "nope", "new_name": "storage"}, "to rename")
		b.Fails("set_alias", args{"name": "quarantine", "new_name": "jail"}, "starts empty", "confirm=true")
	})
}

func TestARenameThatAnOldReleaseWouldLeaveHalfDoneIsRefused(t *testing.T) {
	behindNAT(t, func(_ *testing.T, b bed) {
		b.replies.Store("diagnostics/system/system_information", `{"versions":["OPNsense 26.1.4-amd64"]}`)
		b.replies.Store("firewall/one_to_one/search_rule", `{"current":1,"rows":[{"uuid":"u","source_net":"cameras","description":"Yard"}]}`)
		b.Fails("set_alias", args{"name": "cameras", "new_name": "cams", "confirm": true}, "would not rewrite", "Yard")
	})
}

func TestRefusalsNameAWayThatWorks(t *testing.T) {
	t.Parallel()
	b := editable(t, testbed.NewFirewall(t, firewall.R26710), nil)
	b.Fails("delete_port_forward", args{"uuid": "automatic_captiveportal_0"}, "automatic port forward", "Services > Captive Portal")
	b.Fails("set_port_forward", args{"uuid": "automatic_lockout_0", "enabled": false}, "automatic port forward")
	b.Fails("delete_firewall_rule", args{"uuid": b.ruleColumn("Legacy printer", "uuid")}, "opnsense_migrate_rules", "Firewall > Rules")
	for path, way := range map[string]string{
		"firewall/source_nat/add_rule": "Firewall > NAT", "routes/routes/addroute": "opnsense_set_item", "firewall/filter/apply": "opnsense_apply_firewall_changes",
	} {
		b.Fails("api_request", args{"path": path, "confirm": true}, way)
	}
	for _, op := range opnsense.Operations {
		if op.Class == rest.Refused {
			b.Fails("api_request", args{"path": strings.NewReplacer("{", "", "}", "").Replace(op.Path)}, ". Use ")
		}
	}
}
