// Package validate refuses the items that OPNsense's models refuse, in the same words.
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

// Rule checks a filter rule of the model m.
func Rule(m, aliases *model.Model, it model.Item, p *model.Problems) {
	checkEnds(m, aliases, it, p, "Please specify a valid portnumber, name, alias or range.")
	for _, end := range []struct{ field, title string }{{"source", "Source"}, {"destination", "Destination"}} {
		port, networks := end.field+"_port", php.Split(it[end.field+"_net"], ",")
		p.AddIf(it[port] != "" && !hasPorts(it), port, end.title+" ports are only valid for tcp or udp type rules.")
		p.AddIf(len(networks) > 1 && it[end.field+"_not"] == "1", end.field+"_not",
			"Inverting "+end.field+"s is only allowed for single targets to avoid mis-interpretations")
		p.AddIf(len(networks) > 1 && slices.Contains(networks, "any"), end.field+"_net", "A list cannot hold any.")
	}
	p.AddIf(it["interfacenot"] == "1" && len(php.Split(it["interface"], ",")) != 1, "interfacenot", "Only one interface can be negated.")
	p.AddIf(it["icmptype"] != "" && it["protocol"] != "ICMP", "icmptype", "An ICMP type needs the protocol ICMP.")
}

// Forward checks a port forward of the model m.
func Forward(m, aliases *model.Model, it model.Item, p *model.Problems) {
	checkEnds(m, aliases, it, p, "Please specify a valid port number, well-known name, alias or range.")
	for _, port := range []string{"source.port", "destination.port", "local-port"} {
		p.AddIf(it[port] != "" && !hasPorts(it), port, "A port needs the protocol TCP or UDP.")
	}
	p.AddIf(strings.Contains(it["local-port"], "-"), "local-port", "The local port cannot be a range.")
	for _, name := range []string{"target", "local-port"} {
		p.AddIf(it["nordr"] == "1" && it[name] != "", name, "A rule that does not redirect has no target.")
	}
}

func isReversed(portRange string) bool {
	first, last, _ := strings.Cut(portRange, "-")
	return php.Number(last) > 0 && php.Number(first) > php.Number(last)
}

func hasPorts(rule model.Item) bool {
	return slices.Contains([]string{"TCP", "UDP", "TCP/UDP"}, strings.ToUpper(rule["protocol"]))
}

// checkEnds checks each address and port. The two models word a bad port differently.
func checkEnds(m, aliases *model.Model, it model.Item, p *model.Problems, badPort string) {
	for _, f := range m.Fields {
		value := it[f.Name]
		if f.Kind == model.KindPort && value != "" {
			p.AddIf(isReversed(value) || !syntax.IsPort(value, "-") && aliases.Find("name", value)["type"] != "port", f.Name, badPort)
		}
		if f.Kind != model.KindNetwork {
			continue
		}
		for _, name := range php.Split(value, ",") {
			if network, ok := syntax.ParseNetwork(name); ok {
				family := it["ipprotocol"]
				wrong := family == "inet" && network.Addr().Is6() || family == "inet6" && network.Addr().Is4()
				p.AddIf(wrong, f.Name, "The address is not of the rule's IP version.")
				continue
			}
			_, special := f.Option(name)
			alias := aliases.Find("name", name)
			p.AddIf(!special && (alias == nil || !alias.HasTable()), f.Name, name+" is not a valid source IP address or alias.")
		}
	}
}

// Alias checks an alias's name, lifetime and content.
func Alias(aliases *model.Model, alias model.Item, p *model.Problems) {
	name := alias["name"]
	badName := len(name) > 31 || !syntax.MadeOf(name, syntax.NameChars) || php.LeadingDigits(name) > 0 || strings.HasPrefix(name, "__")
	p.AddIf(badName, "name", "The name must start with a letter or single underscore, be less than 32 characters "+
		"and only consist of alphanumeric characters or underscores.")
	p.AddIf(slices.ContainsFunc(aliases.Others(alias), func(other model.Item) bool { return other["name"] == name }),
		"name", "An alias with this name already exists.")
	expire := alias["expire"]
	p.AddIf(expire != "" && php.Number(expire) < 60, "expire", "Entries cannot expire in less than 60 seconds.")
	for _, entry := range alias.Lines() {
		valid, wanted := AliasEntry(aliases, alias["type"], entry)
		p.AddIf(!valid, "content", `Entry "`+entry+`" is not `+wanted+".")
	}
}

// AliasEntry checks one line of an alias's content, and says what the alias's type wants.
func AliasEntry(aliases *model.Model, aliasType, entry string) (valid bool, wanted string) {
	nested := entry == "" || aliases.Find("name", entry) != nil
	entry = strings.TrimPrefix(entry, "!")
	_, _, isRange := syntax.ParseRange(entry)
	switch aliasType {
	case "host":
		return nested || isRange || syntax.IsAddress(entry) || syntax.IsHostname(entry), "a valid hostname, IP address or range"
	case "network":
		return nested || isRange || syntax.IsNetwork(entry), "a network"
	case "networkgroup":
		return nested, "an alias"
	case "port":
		return nested || syntax.IsPort(entry, ":"), "a port"
	}
	return true, ""
}

// Override checks a host override of Unbound.
func Override(_ *model.Model, it model.Item, p *model.Problems) {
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

// Host checks a host of Dnsmasq's model m.
func Host(m *model.Model, it model.Item, p *model.Problems) {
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

// reserves reports whether a Dnsmasq host is more than a DNS record.
func reserves(host model.Item) bool { return host["hwaddr"] != "" || host["client_id"] != "" }

// Reservation checks a reservation of Kea's model m.
func Reservation(m *model.Model, it model.Item, p *model.Problems) {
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
