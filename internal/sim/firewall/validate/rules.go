// Package validate refuses the items that OPNsense's models refuse, in the same words.
package validate

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/model"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/syntax"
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
