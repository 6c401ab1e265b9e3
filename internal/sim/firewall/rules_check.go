package firewall

import (
	"slices"
	"strings"
)

func (s *Server) checkRule(it item, p *problems) {
	s.checkEnds(s.rules, it, p, "Please specify a valid portnumber, name, alias or range.")
	for _, end := range []struct{ field, title string }{{"source", "Source"}, {"destination", "Destination"}} {
		port, networks := end.field+"_port", split(it[end.field+"_net"], ",")
		p.addIf(it[port] != "" && !hasPorts(it), port, end.title+" ports are only valid for tcp or udp type rules.")
		p.addIf(len(networks) > 1 && it[end.field+"_not"] == "1", end.field+"_not",
			"Inverting "+end.field+"s is only allowed for single targets to avoid mis-interpretations")
		p.addIf(len(networks) > 1 && slices.Contains(networks, "any"), end.field+"_net", "A list cannot hold any.")
	}
	p.addIf(it["interfacenot"] == "1" && len(split(it["interface"], ",")) != 1, "interfacenot", "Only one interface can be negated.")
	p.addIf(it["icmptype"] != "" && it["protocol"] != "ICMP", "icmptype", "An ICMP type needs the protocol ICMP.")
}

func (s *Server) checkForward(it item, p *problems) {
	s.checkEnds(s.forwards, it, p, "Please specify a valid port number, well-known name, alias or range.")
	for _, port := range []string{"source.port", "destination.port", "local-port"} {
		p.addIf(it[port] != "" && !hasPorts(it), port, "A port needs the protocol TCP or UDP.")
	}
	p.addIf(strings.Contains(it["local-port"], "-"), "local-port", "The local port cannot be a range.")
	for _, name := range []string{"target", "local-port"} {
		p.addIf(it["nordr"] == "1" && it[name] != "", name, "A rule that does not redirect has no target.")
	}
}

func isReversed(portRange string) bool {
	first, last, _ := strings.Cut(portRange, "-")
	return number(last) > 0 && number(first) > number(last)
}

func hasPorts(rule item) bool {
	return slices.Contains([]string{"TCP", "UDP", "TCP/UDP"}, strings.ToUpper(rule["protocol"]))
}

// checkEnds checks each address and port. The two models word a bad port differently.
func (s *Server) checkEnds(m *model, it item, p *problems, badPort string) {
	for _, f := range m.fields {
		value := it[f.Name]
		if f.Kind == kindPort && value != "" {
			p.addIf(isReversed(value) || !isPort(value, "-") && s.aliases.find("name", value)["type"] != "port", f.Name, badPort)
		}
		if f.Kind != kindNetwork {
			continue
		}
		for _, name := range split(value, ",") {
			if network, ok := parseNetwork(name); ok {
				family := it["ipprotocol"]
				wrong := family == "inet" && network.Addr().Is6() || family == "inet6" && network.Addr().Is4()
				p.addIf(wrong, f.Name, "The address is not of the rule's IP version.")
				continue
			}
			_, special := f.option(name)
			alias := s.aliases.find("name", name)
			p.addIf(!special && (alias == nil || !hasTable(alias)), f.Name, name+" is not a valid source IP address or alias.")
		}
	}
}
