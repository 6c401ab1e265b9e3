package testbed

import (
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Tour makes every kind of write to a firewall of any configuration, and checks
// each write, its apply and its undo against the firewall's own state. It makes
// its own objects, for addresses that are reserved for documentation.
type Tour struct {
	Caller

	// Saved returns the saved configuration, with a line for each item.
	Saved func() string

	// Loaded returns pf's ruleset, with a line for each rule. Without it, what is in force is not checked.
	Loaded func() string

	// Patient adds an apply that is left to time out, which takes over a minute.
	Patient bool
}

// Everything that a tour makes has one of these in it.
const (
	tourLabel  = "homenet-live"
	tourAlias  = "homenet_live"
	tourSource = "192.0.2.77"
	tourTarget = "198.51.100.77"
)

// Run makes the tour, and checks that each part leaves the firewall as it found it.
func (tour Tour) Run(t *testing.T) {
	for _, part := range []struct {
		name string
		run  func(Tour)
	}{
		{"rules", Tour.rules}, {"reverts", Tour.reverts}, {"time-out", Tour.timeOut}, {"forwards", Tour.forwards},
		{"aliases", Tour.aliases}, {"blocks", Tour.blocks}, {"overrides", Tour.overrides}, {"reservations", Tour.reservations},
		{"items", Tour.items}, {"actions", Tour.actions}, {"migration", Tour.migration},
	} {
		t.Run(part.name, func(t *testing.T) {
			tour.TB = t
			before := tour.state()
			t.Cleanup(func() { tour.isBackTo(before) })
			part.run(tour)
		})
	}
}

// state is what is saved, and which of the tour's rules are loaded.
func (tour Tour) state() string {
	if tour.Loaded == nil {
		return tour.Saved()
	}
	return tour.Saved() + strings.Join(linesWith(tour.Loaded(), tourLabel), "")
}

func (tour Tour) isBackTo(before string) {
	tour.Helper()
	if now := tour.state(); now != before {
		tour.Errorf("the firewall is not as it was:\n%s", Difference(before, now))
	}
}

// linesWith returns the lines that hold every word and are not comments.
func linesWith(text string, words ...string) []string {
	return slice.Where(slices.Collect(strings.Lines(text)), func(line string) bool {
		return !strings.HasPrefix(line, "#") && slice.Every(words, func(word string) bool { return strings.Contains(line, word) })
	})
}

// saved checks whether one item of the configuration holds all the words.
func (tour Tour) saved(want bool, words ...string) {
	tour.Helper()
	if found := linesWith(tour.Saved(), words...); (len(found) > 0) != want {
		tour.Fatalf("%q: want saved = %t, found %q", words, want, found)
	}
}

// loaded checks whether one rule in pf holds all the words.
func (tour Tour) loaded(want bool, words ...string) {
	tour.Helper()
	if tour.Loaded == nil {
		return
	}
	if found := linesWith(tour.Loaded(), words...); (len(found) > 0) != want {
		tour.Fatalf("%q: want loaded = %t, found %q", words, want, found)
	}
}

func (tour Tour) apply(mode string, want ...string) gjson.Result {
	tour.Helper()
	return tour.OK("opnsense_apply_firewall_changes", Args{"mode": mode, "confirm": mode == "apply"}, want...)
}

// keep puts what is staged in force for good.
func (tour Tour) keep() {
	tour.Helper()
	tour.apply("apply", `"changed":true`)
	tour.apply("cancel_rollback", `"changed":true`)
}

// write makes a change after a dry run of it, which must change nothing. The tour
// accepts every risk, since it is for a spare firewall.
func (tour Tour) write(name string, args Args) gjson.Result {
	tour.Helper()
	before := tour.state()
	args = with(args, "confirm", true)
	tour.OK("opnsense_"+name, with(args, "dry_run", true), `"changed":true`, `"dry_run":true`)
	tour.isBackTo(before)
	return tour.OK("opnsense_"+name, args, `"changed":true`)
}

// change makes a write and puts it in force. When the test ends it is undone,
// which must bring back the state from before it.
func (tour Tour) change(name string, args Args) {
	tour.Helper()
	before := tour.state()
	result := tour.write(name, args)
	staged := result.Get("live").Type == gjson.False
	tour.Cleanup(func() {
		tour.Do("opnsense_apply_firewall_changes", Args{"mode": "revert"}) // whatever a failed test has left staged
		for _, path := range []string{"change_id", "setup.change_id"} {
			if id := result.Get(path).Str; id != "" {
				tour.OK("homenet_undo_change", Args{"change_id": id, "confirm": true})
			}
		}
		if staged {
			tour.keep()
		}
		tour.isBackTo(before)
	})
	if staged {
		tour.keep()
	}
}

// outside returns the interface that the tour's rules go on: WAN, if there is one.
func (tour Tour) outside() string {
	names := strings.Fields(tour.Rows("opnsense_list_interfaces", nil, "identifier"))
	return names[max(0, slices.Index(names, "wan"))]
}

func (tour Tour) blockRule(name string, port int) Args {
	return Args{
		"action": "block", "interface": tour.outside(), "protocol": "tcp", "source": tourSource,
		"destination": tourTarget, "destination_port": port, "description": tourLabel + " " + name,
	}
}

// addRule puts a rule in force, and returns its uuid.
func (tour Tour) addRule(name string, port int) string {
	tour.Helper()
	tour.change("set_firewall_rule", tour.blockRule(name, port))
	return tour.Rows("opnsense_search_firewall_rules", Args{"search": tourLabel + " " + name}, "uuid")
}

func (tour Tour) rules() {
	first, second := tour.addRule("first", 61001), tour.addRule("second", 61002)
	tour.saved(true, first, tourSource, tourTarget, "61001")
	tour.loaded(true, first, "61001")

	tour.change("set_firewall_rule", Args{"uuid": second, "destination_port": 61003, "before": first})
	tour.saved(true, second, tourSource, "61003")
	tour.loaded(true, second, "61003")
	if tour.Loaded != nil && !strings.Contains(linesWith(tour.Loaded(), tourLabel)[0], second) {
		tour.Error("the rule that was moved is not first in pf")
	}

	tour.change("toggle_firewall_rule", Args{"uuid": first, "enabled": false})
	tour.saved(true, first)
	tour.loaded(false, first)

	tour.change("delete_firewall_rule", Args{"uuid": second})
	tour.saved(false, second)
	tour.loaded(false, second)
}

func (tour Tour) reverts() {
	tour.Cleanup(func() { tour.apply("revert") })
	before := tour.state()
	for _, applied := range []bool{false, true} {
		tour.write("set_firewall_rule", tour.blockRule("reverted", 61004))
		tour.saved(true, tourLabel, "61004")
		tour.loaded(false, tourLabel, "61004")
		if applied {
			tour.apply("apply", `"live":true`)
			tour.loaded(true, tourLabel, "61004")
		}
		tour.apply("revert", `"changed":true`)
		tour.isBackTo(before)
	}
}

func (tour Tour) timeOut() {
	if !tour.Patient {
		tour.Skip("it takes over a minute")
	}
	rule := tour.addRule("timed out", 61005)
	before := tour.state()
	tour.write("delete_firewall_rule", Args{"uuid": rule})
	trial := tour.apply("apply", `"live":true`).Get("change_id").Str
	tour.loaded(false, rule)

	pending := func() bool { return strings.Contains(tour.Text("homenet_list_changes", Args{"pending": true}), trial) }
	for deadline := time.Now().Add(3 * time.Minute); pending() && time.Now().Before(deadline); {
		time.Sleep(2 * time.Second)
	}
	tour.isBackTo(before)
	tour.Fails("opnsense_apply_firewall_changes", Args{"mode": "cancel_rollback"}, "too late")
}

func (tour Tour) forwards() {
	forward := Args{
		"interface": tour.outside(), "protocol": "tcp", "source": tourSource, "port": 61006,
		"target": tourTarget, "description": tourLabel + " forward",
	}
	if _, ok := tour.Do("opnsense_api_request", Args{"path": "firewall/d_nat/search_rule"}); !ok {
		tour.Fails("opnsense_set_port_forward", forward, "26.1")
		tour.Fails("opnsense_delete_port_forward", Args{"uuid": "00000000-0000-4000-8000-000000061006"}, "26.1")
		return
	}
	tour.change("set_port_forward", forward)
	uuid := tour.Rows("opnsense_search_nat_rules", Args{"search": tourLabel}, "uuid")
	tour.saved(true, uuid, tourTarget, "61006")
	tour.loaded(true, tourLabel, "61006")

	tour.change("set_port_forward", Args{"uuid": uuid, "target_port": 61007})
	tour.saved(true, uuid, "61006", "61007")
	tour.loaded(true, tourLabel, "61007")

	tour.change("delete_port_forward", Args{"uuid": uuid})
	tour.saved(false, uuid)
	tour.loaded(false, tourLabel)
}

// migration copies the legacy rules, and never removes them.
func (tour Tour) migration() {
	plan, ok := tour.Do("opnsense_migrate_rules", Args{"dry_run": true})
	switch {
	case strings.Contains(plan, "26.1") && !ok:
		tour.Skip("this release cannot export its legacy rules")
	case strings.Contains(plan, `"changed":false`):
		tour.Skip("there are no legacy rules to copy")
	}
	editable := func() int64 {
		return tour.Page("opnsense_search_firewall_rules", Args{"limit": 1000}).Get(`items.#(origin=="rule")#|#`).Int()
	}
	before := editable()
	tour.change("migrate_rules", nil)
	if editable() <= before {
		tour.Error("no editable rule was added")
	}
	tour.OK("opnsense_migrate_rules", Args{"dry_run": true}, `"changed":false`)
}

// The parts from here on make writes that are live at once.

func (tour Tour) tableHolds(alias, want string) {
	tour.Helper()
	if got := tour.Rows("opnsense_get_alias_contents", Args{"alias": alias}, "entry"); got != want {
		tour.Fatalf("pf's table %s holds %q, want %q", alias, got, want)
	}
}

func (tour Tour) aliases() {
	tour.change("set_alias", Args{"name": tourAlias, "type": "host", "content": tourSource, "description": `"Quoted" & <ü>`})
	tour.saved(true, tourAlias, tourSource)
	tour.tableHolds(tourAlias, tourSource)

	tour.change("set_alias", Args{"name": tourAlias, "content": "192.0.2.78"})
	tour.tableHolds(tourAlias, "192.0.2.78")

	tour.change("update_alias_entries", Args{"alias": tourAlias, "add": tourTarget, "remove": "192.0.2.78"})
	tour.saved(true, tourAlias, tourTarget)
	tour.saved(false, tourAlias, "192.0.2.78")
	tour.tableHolds(tourAlias, tourTarget)

	tour.change("delete_alias", Args{"name": tourAlias})
	tour.saved(false, tourAlias)
}

func (tour Tour) blocks() {
	const list = "homenet_blocked"
	tour.change("block_device", Args{"device": tourSource})
	tour.saved(true, list, tourSource)
	tour.loaded(true, list)
	tour.Text("opnsense_get_alias_contents", Args{"alias": list}, tourSource)

	tour.change("unblock_device", Args{"device": tourSource})
	tour.saved(false, list, tourSource)
}

func (tour Tour) overrides() {
	const name = "tour." + tourLabel + ".example"
	tour.change("set_dns_override", Args{"hostname": name, "ip": tourSource})
	tour.saved(true, tourLabel, tourSource)

	tour.change("set_dns_override", Args{"hostname": name, "ip": tourTarget})
	tour.saved(true, tourLabel, tourTarget)
	tour.saved(false, tourLabel, tourSource)

	tour.change("delete_dns_override", Args{"hostname": name})
	tour.saved(false, tourLabel)
}

// spareAddress returns a low address of the LAN that no device is known to have.
func (tour Tour) spareAddress() string {
	all := Args{"limit": 1000}
	taken := tour.Text("opnsense_search_neighbors", all) + tour.Text("opnsense_list_dhcp_leases", all) + tour.Text("opnsense_list_dhcp_reservations", all)
	lan, err := netip.ParsePrefix(tour.Page("opnsense_list_interfaces", nil).Get(`items.#(identifier=="lan").addresses.0`).Str)
	if err != nil || !lan.Addr().Is4() {
		tour.Skip("the firewall has no LAN with an IPv4 address")
	}
	address := lan.Masked().Addr().Next()
	for address == lan.Addr() || strings.Contains(taken, "|"+address.String()+"|") {
		address = address.Next()
	}
	return address.String()
}

func (tour Tour) reservations() {
	const mac = "00:00:5e:00:53:f7"
	reservation := Args{"mac": mac, "ip": tour.spareAddress(), "hostname": tourLabel}
	services := tour.Rows("opnsense_list_services", nil, "id")
	if !strings.Contains(services, "dnsmasq") && !strings.Contains(services, "kea") {
		tour.Fails("opnsense_set_dhcp_reservation", reservation, "Dnsmasq", "Kea")
		tour.OK("opnsense_delete_dhcp_reservation", Args{"mac": mac}, `"changed":false`)
		return
	}
	tour.change("set_dhcp_reservation", reservation)
	tour.saved(true, mac, tourLabel)

	tour.change("set_dhcp_reservation", Args{"mac": mac, "description": "Moved upstairs"})
	tour.saved(true, mac, tourLabel, "Moved upstairs")

	tour.change("delete_dhcp_reservation", Args{"mac": mac})
	tour.saved(false, mac)
}

// actions are the writes that cannot be undone.
func (tour Tour) actions() {
	tour.OK("opnsense_kill_states", Args{"address": tourSource, "confirm": true}, `"changed":false`)
	tour.OK("opnsense_control_service", Args{"service": "cron", "action": "restart", "confirm": true}, `"changed":true`)
	tour.Text("opnsense_list_services", Args{"search": "cron", "running": true}, "|cron|")

	add := Args{"path": "firewall/category/add_item", "body": Args{"category": Args{"name": tourLabel}}}
	tour.Fails("opnsense_api_request", add, "confirm")
	tour.OK("opnsense_api_request", with(add, "confirm", true))
	categories := tour.OK("opnsense_api_request", Args{"path": "firewall/category/search_item"})
	uuid := categories.Get(`rows.#(name=="` + tourLabel + `").uuid`).Str
	tour.OK("opnsense_api_request", Args{"path": "firewall/category/del_item/" + uuid, "confirm": true}, "deleted")
}

func (tour Tour) items() {
	const model = "firewall/category/item"
	tour.change("set_item", Args{"model": model, "fields": Args{"name": tourLabel}})
	uuid := tour.Rows("opnsense_list_items", Args{"model": model, "search": tourLabel}, "uuid")
	tour.change("delete_item", Args{"model": model, "uuid": uuid})
	tour.Text("opnsense_list_items", Args{"model": model, "search": tourLabel}, "No rows")
}
