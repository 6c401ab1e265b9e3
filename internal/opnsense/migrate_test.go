package opnsense_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// addLegacy adds a legacy rule whose description begins with "Inherited". Its fields are pairs such as "action=block".
func (b bed) addLegacy(name string, pairs ...string) {
	fields := map[string]string{"description": "Inherited " + name, "interface": "opt3"}
	for _, pair := range pairs {
		field, value, _ := strings.Cut(pair, "=")
		fields[field] = value
	}
	b.sim.AddLegacyRule(fields)
}

// inherited returns the rules of an origin that addLegacy made, and their copies, in the order of evaluation.
func (b bed) inherited(origin string) (names string, rows []gjson.Result) {
	b.Helper()
	var all []string
	for _, row := range b.Page("search_firewall_rules", args{"search": "Inherited", "limit": 200}).Get("items").Array() {
		name, isOld := strings.CutPrefix(row.Get("description").Str, "Inherited ")
		if isOld && row.Get("origin").Str == origin {
			all, rows = append(all, name), append(rows, row)
		}
	}
	return strings.Join(all, " "), rows
}

func (b bed) applyAndKeep() {
	b.Helper()
	b.OK("apply_firewall_changes", args{"mode": "apply"})
	b.OK("apply_firewall_changes", args{"mode": "cancel_rollback"})
}

const bothProofsHold = `"copies_beside_legacy":{"same_verdicts":true},"copies_alone":{"same_verdicts":true}`

var removal = args{"remove_legacy": true, "confirm": true}

func TestDisabledLegacyRulesAreListed(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.addLegacy("a")
		b.addLegacy("b", "enabled=0", "action=block", "destination_net=unused_hosts")
		b.addLegacy("c")
		b.addLegacy("d", "enabled=0", "interface=Untrusted")

		names, rows := b.inherited("legacy")
		equal(t, names, "d a b c")
		uuid := rows[2].Get("uuid").Str
		b.OK("get_firewall_rule", args{"uuid": uuid}, `"enabled":false`, `"action":"block"`, `"origin":"legacy"`)
		b.Fails("toggle_firewall_rule", args{"uuid": uuid, "enabled": true}, "is a legacy rule", "opnsense_migrate_rules")
		b.Text("find_alias_references", args{"alias": "unused_hosts"}, "|legacy filter rule|"+uuid+"|false|destination|Inherited b|")
		equal(t, b.Rows("search_firewall_rules", args{"search": "Inherited", "interface": "IOT"}, "description"), "Inherited d")
	})
}

func TestWithoutTheExportListsSayWhatTheyLack(t *testing.T) {
	t.Parallel()
	limited := testbed.NewFirewall(t, firewall.R267)
	limited.Forbid("/api/firewall/migration")
	for why, sim := range map[string]*firewall.Server{"before 26.1": testbed.NewFirewall(t, firewall.R257), "All pages": limited} {
		b := editable(t, sim, nil)
		b.Text("search_firewall_rules", nil, "Legacy: LAN to printer", "Disabled legacy rules", why)
		b.Text("find_alias_references", args{"alias": "nas"}, "Disabled legacy rules", why)
		b.Fails("get_firewall_rule", args{"uuid": id(999)}, "Disabled legacy rules", why)
		b.Fails("migrate_rules", nil, "nothing was changed", why)
	}
}

func TestMigrationFromCopyToRemoval(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.addLegacy("a", "action=block", "protocol=TCP", "destination_port=23")
		b.addLegacy("b", "enabled=0")
		b.addLegacy("c", "quick=0")
		b.addLegacy("c", "quick=0")
		b.addLegacy("f", "floating=1", "interface=opt1,opt3", "protocol=UDP", "destination_port=5000")
		b.sim.ExpireCaches()
		b.Fails("migrate_rules", removal, "copies of legacy rules are not there")

		copied := b.Changes("migrate_rules", nil, stagedOnly, `"legacy_rules":6,"copied":6`, bothProofsHold).Get("change_id").Str
		names, _ := b.inherited("rule")
		equal(t, names, "f a b c c")
		b.Fails("migrate_rules", removal, "only staged")
		applied := b.OK("apply_firewall_changes", args{"mode": "apply"}).Get("change_id").Str
		b.Fails("migrate_rules", removal, "awaits")
		b.OK("apply_firewall_changes", args{"mode": "cancel_rollback"})

		revision := b.Page("list_config_history", nil).Get("items.0.id").Str
		b.Fails("migrate_rules", args{"remove_legacy": true}, "deletes all 6 legacy rules", "confirm=true")
		b.OK("migrate_rules", removal, `"restore_revision":"`+revision, "System > Configuration > History", "next reloaded")
		names, _ = b.inherited("legacy")
		equal(t, names, "")
		b.OK("migrate_rules", removal, `"changed":false`, "There are no legacy rules")
		for _, id := range []string{copied, applied} {
			b.Fails("homenet_undo_change", args{"change_id": id}, "have since been removed")
		}
	})
}

func TestMigrationIsUndone(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.sim.AddCategory("Web & mail")
		for i := range 12 {
			b.addLegacy(fmt.Sprint(i), "categories=Web & mail", "protocol=TCP", fmt.Sprint("destination_port=", 8000+i))
		}
		b.leavesAlone(t)
		result := b.OK("migrate_rules", nil, `"total_changes":13`)
		if result.Get("adjusted").Exists() || b.sent("set_rule") != nil {
			t.Errorf("the rules were not uploaded with their categories in one request: %s", result.Raw)
		}
		b.undo(result.Get("change_id").Str)
	})
}

func TestADeletedCopyReturnsToItsPlace(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.addLegacy("a", "protocol=TCP", "destination_port=22")
		b.addLegacy("b", "protocol=TCP", "action=block")
		b.addLegacy("c")
		b.OK("migrate_rules", nil)
		_, rows := b.inherited("rule")
		b.OK("delete_firewall_rule", args{"uuid": rows[0].Get("uuid").Str, "confirm": true})
		b.OK("migrate_rules", args{"confirm": true}, `"changed":true`)
		names, _ := b.inherited("rule")
		equal(t, names, "a b c")
	})
}

func TestImportedRulesAreNotCopiedAgain(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.addLegacy("a", "protocol=TCP", "destination_port=22")
		b.sim.AddRule(map[string]string{"description": "Inherited a", "interface": "opt3", "protocol": "TCP", "destination_port": "22"})
		b.OK("migrate_rules", nil, `"copied":2`)
		names, _ := b.inherited("rule")
		equal(t, names, "a")
	})
}

func TestAFloatingRuleOnOneInterfaceKeepsItsPlace(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.addLegacy("pass", "floating=1", "protocol=TCP", "destination_port=23")
		b.addLegacy("block", "floating=1", "interface=", "action=block", "protocol=TCP", "destination_port=23")
		b.addLegacy("alone", "floating=1", "protocol=GRE", "direction=out")
		b.OK("migrate_rules", nil, bothProofsHold, `"interface":"opt3,opt3"`, "floating on one interface")
		_, rows := b.inherited("rule")
		b.undo(b.OK("delete_firewall_rule", args{"uuid": rows[0].Get("uuid").Str, "confirm": true}).Get("change_id").Str)
		names, rows := b.inherited("rule")
		equal(t, names, "pass block alone")
		equal(t, rows[2].Get("interface").Str, "VPN (opt3)")
	})
}

func TestNamesThatAreGoneChangeNoVerdict(t *testing.T) {
	onEachRelease(t, func(_ *testing.T, b bed) {
		b.addLegacy("schedule", "interface=wan", "protocol=TCP", "destination_port=2222", "sched=gone")
		b.addLegacy("port", "interface=wan", "protocol=TCP", "destination_port=gone_ports")
		b.addLegacy("interface", "interface=opt9")
		b.OK("migrate_rules", nil, bothProofsHold, `"legacy_rules":4,"copied":2`, "sched=gone", "gone_ports", "opt9")
		b.applyAndKeep()
		b.Fails("migrate_rules", args{"remove_legacy": true}, "have no copy, and are lost", "gone_ports", "opt9")
		b.OK("migrate_rules", removal, `"changed":true`)
	})
}

func TestARuleThatCannotBeCopiedBlocksTheRemoval(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.addLegacy("routed", "interface=wan", "protocol=TCP", "destination_port=2222", "gateway=GONE_GW")
		b.addLegacy("idle", "destination_net=gone_alias")
		b.Fails("migrate_rules", nil, "once the legacy rules are removed, verdicts change", "tcp 2222", "GONE_GW", "confirm=true")
		result := b.OK("migrate_rules", args{"confirm": true}, `"copied":1`, `"copies_beside_legacy":{"same_verdicts":true}`, "gone_alias")
		equal(t, result.Get("not_copied.#").Raw, "2")
		b.applyAndKeep()
		b.Fails("migrate_rules", removal, "refused", "tcp 2222", "opnsense_set_firewall_rule")
		if b.sent("migration/flush") != nil {
			t.Error("the removal was sent")
		}
	})
}

// The export is empty also when the script behind it fails.
func TestAnEmptyExportIsNotTakenForNoRules(t *testing.T) {
	t.Parallel()
	b := writable(t, testbed.NewFirewall(t, firewall.R267), nil)
	b.replies.Store("firewall/migration/download_rules", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/csv")
	}))
	b.Fails("migrate_rules", removal, "disagree on", "Legacy: LAN to printer")
}

func TestRawRequestsNeitherExportNorRemove(t *testing.T) {
	onEachRelease(t, func(t *testing.T, b bed) {
		b.leavesAlone(t)
		b.Fails("api_request", args{"path": "firewall/migration/download_rules"}, "refused")
		b.Fails("api_request", args{"path": "firewall/migration/flush", "confirm": true}, "refused", "opnsense_migrate_rules")
	})
}
