package validate

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/model"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Overrides gives the model of Unbound's host overrides its checks, and returns it.
func Overrides(m *model.Model) *model.Model {
	m.Check = func(it model.Item, p *model.Problems) {
		name, domain, server := it["hostname"], it["domain"], it["server"]
		p.AddIf(name != "" && name != "*" && !syntax.IsHostname(name), "hostname", "A valid hostname must be specified.")
		p.AddIf(domain != "" && !syntax.IsHostname(domain), "domain", "The domain is not valid.")
		address, err := netip.ParseAddr(server)
		p.AddIf(server != "" && err != nil, "server", "Please specify a valid network segment or IP address.")
		p.AddIf(it["rr"] == "A" && address.Is6() || it["rr"] == "AAAA" && address.Is4(), "server", "The address does not suit the record's type.")
		if needed, ok := map[string]string{"A": "server", "AAAA": "server", "MX": "mx", "TXT": "txtdata"}[it["rr"]]; ok {
			p.AddIf(it[needed] == "", needed, "A record of this type needs this field.")
		}
	}
	return m
}

// Hosts gives the model of Dnsmasq's hosts its checks, and returns it.
func Hosts(m *model.Model) *model.Model {
	m.Check = func(it model.Item, p *model.Problems) {
		p.AddIf(it["host"] != "" && it["host"] != "*" && !syntax.IsHostname(it["host"]), "host", "The host name is not valid.")
		p.AddIf(!slice.Every(php.Split(it["hwaddr"], ","), syntax.IsMAC), "hwaddr", "Invalid MAC address.")
		for _, address := range php.Split(it["ip"], ",") {
			p.AddIf(!syntax.IsAddress(address), "ip", "The address is not valid.")
			taken := slices.ContainsFunc(m.Others(it), func(other model.Item) bool {
				return reserves(other) && slices.Contains(php.Split(other["ip"], ","), address)
			})
			p.AddIf(reserves(it) && taken, "ip", "'"+address+"' is already used in another DHCP host entry.")
		}
	}
	return m
}

// reserves reports whether a Dnsmasq host is more than a DNS record.
func reserves(host model.Item) bool { return host["hwaddr"] != "" || host["client_id"] != "" }

// Reservations gives the model of Kea's reservations its checks, and returns it.
func Reservations(m *model.Model) *model.Model {
	m.Check = func(it model.Item, p *model.Problems) {
		mac := it["hw_address"]
		p.AddIf(mac != "" && !syntax.IsMAC(mac), "hw_address", "Invalid MAC address.")
		p.AddIf((mac == "") == (it["client_id"] == ""), "hw_address", "A reservation needs exactly one of MAC address and client identifier.")
		duplicate := mac != "" && slices.ContainsFunc(m.Others(it), func(other model.Item) bool {
			return other["subnet"] == it["subnet"] && strings.EqualFold(other["hw_address"], mac)
		})
		for range 2 { // it is found twice, so it comes as a list of one
			p.AddIf(duplicate, "hw_address", "Duplicate entry exists.")
		}
		subnet, _ := syntax.ParseNetwork(m.Field("subnet").Label(it["subnet"]))
		address, _ := netip.ParseAddr(it["ip_address"])
		p.AddIf(!subnet.Contains(address), "ip_address", "Address not in specified subnet")
		p.AddIf(it["hostname"] != "" && !syntax.IsHostname(it["hostname"]), "hostname", "The host name is not valid.")
	}
	return m
}
