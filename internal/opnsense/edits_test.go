package opnsense_test

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

const (
	stagedOnly = `"live":false`
	liveNow    = `"live":true`
)

func TestRuleEditsAreStagedAndKeepWhatIsOmitted(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.Changes("toggle_firewall_rule", args{"uuid": id(114), "enabled": true}, stagedOnly, "opnsense_apply_firewall_changes", `"before":{"enabled":"0"},"after":{"enabled":"1"}`)
		if !b.sim.Staged() {
			t.Error("the rule went live")
		}
		b.Changes("set_firewall_rule", args{"uuid": id(114), "destination": "!private_nets", "destination_port": "81:82"})
		b.OK("get_firewall_rule", args{"uuid": id(114)}, `"destination_not":"1"`, `"destination_port":"81-82"`, `"description":"Old media rule"`, `"protocol":"TCP"`)
		b.OK("set_firewall_rule", args{"uuid": id(103), "interface": []string{"IOT", "guest"}, "protocol": "tcp/udp"}, `"changed":false`)
		b.Changes("delete_firewall_rule", args{"uuid": id(114)}, stagedOnly, `"after":null`)
		b.Fails("get_firewall_rule", args{"uuid": id(114)}, "no filter rule")
	})
}

func TestANewRuleIsMadeOnceAndPlacedWhereAsked(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		rule := func(name, before string) args {
			return args{"action": "block", "interface": "IOT", "source": "IOT", "protocol": "tcp", "destination_port": 23, "description": name, "before": before}
		}
		b.Changes("set_firewall_rule", rule("n0", id(111)), stagedOnly, `"ipprotocol":"inet46"`, `"source_net":"opt1"`)
		want := "n0"
		for i := 1; i < 10; i++ { // more than the gap between two sequences holds
			name := fmt.Sprint("n", i)
			b.Changes("set_firewall_rule", rule(name, id(111)))
			want += " " + name
		}
		b.Changes("set_firewall_rule", args{"uuid": id(114), "before": id(110)})
		equal(t, b.Rows("search_firewall_rules", args{"search": "(opt1)", "origin": "user"}, "description"),
			"DNS to Pi-hole Old media rule Cameras to NAS "+want+" IoT NTP IoT isolation IoT to internet")
	})
}

func TestARefusedRuleEditSavesNothing(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.leavesAlone(t)
		for origin, search := range map[string]string{"legacy": "Legacy printer", "automatic": "sshlockout"} {
			uuid := b.Page("search_firewall_rules", args{"search": search}).Get("items.0.uuid").Str
			b.Fails("toggle_firewall_rule", args{"uuid": uuid, "enabled": false}, origin+" rule")
			b.Fails("delete_firewall_rule", args{"uuid": uuid}, origin+" rule")
		}
		b.Fails("set_firewall_rule", args{"uuid": id(999), "description": "typo"}, "no filter rule")
		b.Fails("set_firewall_rule", args{"action": "pass"}, "needs action and interface")
		b.Fails("set_firewall_rule", args{"action": "pass", "interface": "attic"}, "no interface")
		b.Fails("set_firewall_rule", args{"action": "pass", "interface": "IOT", "before": id(107)}, "among the opt1 rules")
		b.Fails("set_firewall_rule", args{"uuid": id(113), "destination_port": 80}, "only valid for tcp or udp", "Nothing was changed")
		b.Fails("set_port_forward", args{"uuid": id(999), "target": "10.20.1.10"}, "no port forward")
		b.Fails("set_port_forward", args{"interface": "WAN", "target": "10.20.1.10"}, "needs interface, protocol, port and target")
		b.Fails("delete_port_forward", args{"uuid": "lockout_0"}, "anti-lockout")
	})
}

func TestAShadowedRuleIsSavedWithAWarning(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		rule := args{"action": "block", "interface": "IOT", "source": "10.20.30.21"}
		b.OK("set_firewall_rule", rule, `"changed":true`, "shadowed", id(113))
		rule["before"] = id(110)
		if text := b.Text("set_firewall_rule", rule, `"before":{"sequence"`); strings.Contains(text, "shadowed") {
			t.Error(text)
		}
	})
}

func TestAnEditThatWouldLockUsOutIsNotSaved(t *testing.T) {
	b := freshEditable(t, nil)
	b.sim.AddRule(map[string]string{"interface": "opt3", "source_net": "10.20.99.0/24"})
	b.sim.PlaceClient(netip.MustParseAddr("10.20.99.2"), netip.MustParseAddrPort("10.20.99.1:443"))
	b.leavesAlone(t)
	const cutOff = "would cut this server off"
	b.Fails("set_firewall_rule", args{"action": "block", "interface": "any", "destination": "(self)"}, cutOff)
	b.Fails("set_alias", args{"name": "blocked_hosts", "content": "10.20.99.2"}, cutOff)
	b.Fails("update_alias_entries", args{"alias": "quarantine", "add": "10.20.99.2"}, cutOff)
	b.Fails("set_port_forward", args{"interface": "VPN", "protocol": "tcp", "port": 443, "target": "10.20.1.10"}, cutOff)
}

func TestPortForwardsAreStaged(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.Changes("set_port_forward", args{"interface": "WAN", "protocol": "TCP", "port": 2222, "target": "10.20.1.10", "target_port": 22, "description": "Shell", "confirm": true}, stagedOnly)
		uuid := b.Rows("search_nat_rules", args{"search": "Shell"}, "uuid")
		b.Changes("set_port_forward", args{"uuid": uuid, "enabled": false, "source": "198.51.100.0/24"})
		b.Text("search_nat_rules", args{"search": "Shell"}, "|false|wan|IPv4 tcp|198.51.100.0/24|wanip port 2222|10.20.1.10 port 22|makes its filter rule|")
		b.Changes("delete_port_forward", args{"uuid": uuid}, stagedOnly)
		b.OK("set_port_forward", args{"interface": "WAN", "protocol": "tcp", "port": 8443, "target": "10.20.1.11"}, "matches the same packets")
		if !b.sim.Staged() {
			t.Error("the port forward went live")
		}
	})
}

func TestAliasesGoLive(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.Fails("set_alias", args{"name": "tvs", "content": "10.20.30.60"}, "give its type")
		b.Changes("set_alias", args{"name": "tvs", "type": "host", "content": []string{"10.20.30.60", "cameras"}}, liveNow)
		b.Changes("set_alias", args{"name": "TVS", "description": "Screens"}, `"after":{"description":"Screens"}`)
		equal(t, b.Rows("get_alias_contents", args{"alias": "tvs"}, "entry"), "10.20.30.21 10.20.30.22 10.20.30.60")
		b.Changes("set_alias", args{"name": "feed", "type": "urltable", "content": "https://lists.example/a,b.txt", "refresh_days": 1}, `a,b.txt`)
		b.Changes("delete_alias", args{"name": "tvs"}, liveNow)
		b.Fails("delete_alias", args{"name": "cameras"}, "in use", "Nothing was changed")
		b.Fails("delete_alias", args{"name": "bogons"}, "built in")
	})
}

func TestAnAliasEditShowsAndLosesNoSecret(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		const marker = "PLANTEDmarker7"
		b.sim.PlantSecrets(marker)
		planted := strings.Count(b.sim.Snapshot(), marker)
		if text := b.Text("set_alias", args{"name": "threat_feed", "description": "Feed"}) + b.Text("delete_alias", args{"name": "threat_feed", "dry_run": true}); strings.Contains(text, marker) {
			t.Error(text)
		}
		if left := strings.Count(b.sim.Snapshot(), marker); left != planted || left == 0 {
			t.Errorf("%d of %d secrets are left", left, planted)
		}
	})
}

func TestEachAliasEntryHasItsOutcome(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		got := b.OK("update_alias_entries", args{
			"alias":  "cameras",
			"add":    []string{"10.20.30.21", "2001:DB8::0:7", "cam.example", "10.20.30.0/24"},
			"remove": []string{"10.20.30.22/32", "10.20.30.99", "ALL"},
		}, liveNow)
		equal(t, got.Get("entries.#.outcome").Raw, `["already there","added","refused","refused","removed","not there","refused"]`)
		b.Text("search_aliases", args{"search": "cameras"}, "|10.20.30.21, 2001:db8::7|2|")
		b.Changes("update_alias_entries", args{"alias": "private_nets", "add": "100.64.0.1"})
		b.Changes("update_alias_entries", args{"alias": "private_nets", "remove": "100.64.0.1"})
		b.Changes("update_alias_entries", args{"alias": "quarantine", "add": "10.20.30.77"}, "does not save entries")

		b.leavesAlone(t)
		b.Fails("update_alias_entries", args{"alias": "servers", "remove": "10.20.1.10"}, "another alias")
		b.Fails("update_alias_entries", args{"alias": "web_ports", "add": "10.20.1.10"}, "port alias")
		b.Fails("update_alias_entries", args{"alias": "private_nets", "add": "100.64.0.1/10"}, "100.64.0.0/10")
		b.Fails("update_alias_entries", args{"alias": "nope", "add": "10.20.1.10"}, "no alias")
	})
}

func TestUndoBringsBackUUIDsAndOrder(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.sim.AddRule(map[string]string{"sequence": "1", "action": "block", "source_net": "cameras"})
		b.leavesAlone(t)
		block := b.OK("block_device", args{"device": "laptop"})
		ids := []string{block.Get("setup.change_id").Str, block.Get("change_id").Str}
		do := func(name string, a args) { ids = append(ids, b.OK(name, a, `"changed":true`).Get("change_id").Str) }
		do("set_alias", args{"name": "cameras", "content": "10.20.30.23", "confirm": true})
		do("delete_firewall_rule", args{"uuid": id(112)})
		do("set_firewall_rule", args{"uuid": id(114), "before": id(110), "log": true})
		do("delete_port_forward", args{"uuid": id(301)})
		for _, id := range slices.Backward(ids) {
			b.OK("homenet_undo_change", args{"change_id": id, "confirm": true}, `"changed":true`)
		}
	})
}

func TestAnAliasEditThatPFRejectsIsTakenBack(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.leavesAlone(t)
		b.sim.RejectRulesets(true)
		b.Fails("set_alias", args{"name": "cameras", "content": "10.20.30.23", "confirm": true}, "pf rejected the rules", "was taken back")
	})
}
