package firewall

import (
	"net/netip"
	"slices"
	"strings"
)

func asHosts(m *model) *model {
	m.check = func(it item, p *problems) {
		p.addIf(it["host"] != "" && it["host"] != "*" && !isHostname(it["host"]), "host", "The host name is not valid.")
		p.addIf(!every(split(it["hwaddr"], ","), isMAC), "hwaddr", "Invalid MAC address.")
		for _, address := range split(it["ip"], ",") {
			p.addIf(!isAddress(address), "ip", "The address is not valid.")
			taken := slices.ContainsFunc(m.others(it), func(other item) bool {
				return reserves(other) && slices.Contains(split(other["ip"], ","), address)
			})
			p.addIf(reserves(it) && taken, "ip", "'"+address+"' is already used in another DHCP host entry.")
		}
	}
	return m
}

// reserves reports whether a Dnsmasq host is more than a DNS record.
func reserves(host item) bool { return host["hwaddr"] != "" || host["client_id"] != "" }

func asReservations(m *model) *model {
	m.check = func(it item, p *problems) {
		mac := it["hw_address"]
		p.addIf(mac != "" && !isMAC(mac), "hw_address", "Invalid MAC address.")
		p.addIf((mac == "") == (it["client_id"] == ""), "hw_address", "A reservation needs exactly one of MAC address and client identifier.")
		duplicate := mac != "" && slices.ContainsFunc(m.others(it), func(other item) bool {
			return other["subnet"] == it["subnet"] && strings.EqualFold(other["hw_address"], mac)
		})
		for range 2 { // it is found twice, so it comes as a list of one
			p.addIf(duplicate, "hw_address", "Duplicate entry exists.")
		}
		subnet, _ := parseNetwork(m.field("subnet").label(it["subnet"]))
		address, _ := netip.ParseAddr(it["ip_address"])
		p.addIf(!subnet.Contains(address), "ip_address", "Address not in specified subnet")
		p.addIf(it["hostname"] != "" && !isHostname(it["hostname"]), "hostname", "The host name is not valid.")
	}
	return m
}

// UseKea enables Kea in place of Dnsmasq, which then has no leases.
func (s *Server) UseKea() {
	defer s.lock()()
	delete(s.rows, "dnsmasq_leases")
	s.editRows("services", func(row object) object {
		if row.text("id") == "dnsmasq" {
			return row.with("id", "kea-dhcp/v4").with("name", "kea-dhcp").with("description", "Kea DHCPv4 server")
		}
		return row
	})
}

// InstallISC adds the plugin of ISC's DHCP server, with one lease. Without it the route is a 404.
func (s *Server) InstallISC() {
	defer s.lock()()
	s.handle("dhcpv4/leases/search_lease", func(c *call) reply { return answer(leaseGrid(c, s.rows["isc_leases"], "if")) })
}

func (s *Server) dnsmasqLeases(c *call) reply {
	return answer(leaseGrid(c, markReserved(s.rows["dnsmasq_leases"], s.hosts, "hwaddr"), "if_name"))
}

func (s *Server) keaLeases(name string) handler {
	return func(c *call) reply {
		leases := markReserved(s.rows[name], s.reservations, "hw_address")
		stats := object{{"active", len(leases)}, {"inactive", 0}, {"total", len(leases)}}
		return answer(leaseGrid(c, leases, "if_name").with("stats", stats))
	}
}

// leaseGrid also names the interfaces that have leases.
func leaseGrid(c *call, leases []object, identifierKey string) object {
	var interfaces object
	for _, lease := range leases {
		interfaces = interfaces.with(lease.text(identifierKey), lease.text("if_descr"))
	}
	return recordSet(c).of(leases).with("interfaces", interfaces)
}

func markReserved(leases []object, reservations *model, macField string) []object {
	return each(leases, func(lease object) object {
		var by []string
		if slices.ContainsFunc(reservations.items, func(it item) bool {
			return slices.Contains(split(strings.ToLower(it[macField]), ","), lease.text("hwaddr"))
		}) {
			by = []string{"hwaddr"}
		}
		return lease.with("is_reserved", by)
	})
}
