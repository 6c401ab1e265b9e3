package testbed

import (
	"net/netip"
	"strings"
)

// The parts of a [Tour] whose writes are live at once.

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
