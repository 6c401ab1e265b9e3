package filter

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
)

// A port forward with pass=rule generates a filter rule, which follows all others.
// The list of filter rules takes these from a cache that is up to 60 seconds old,
// and does not say which forward each comes from:
//
//	{"#priority": 500000, "uuid": "c0859df3...", "description": "NAS HTTPS", "destination_net": "nas"}
//
// So they are worked out from the list of forwards, which is always fresh.

// WithForwardRules returns the list with the rules that these forwards generate, in place of those that it has.
func WithForwardRules(rules []pf.Rule, forwards []opnsense.PortForward) []pf.Rule {
	// IPsec's rules are in the same class, but have a state type.
	generated := func(r pf.Rule) bool { return r.Row.Priority == pf.ClassForward && r.Row.Statetype == "" }
	fresh := slices.DeleteFunc(slices.Clone(rules), generated)
	for at, f := range forwards {
		if f.Pass != "rule" || f.Disabled {
			continue
		}
		source, destination := ForwardSides(f)
		r := Normalise(opnsense.Rule{
			UUID: f.UUID, Enabled: true, Legacy: true, Priority: pf.ClassForward, SortOrder: fmt.Sprintf("%d.0%06d", pf.ClassForward, at),
			Description: f.Descr, Interface: f.Interface, Ipprotocol: f.Ipprotocol, Protocol: f.Protocol, Log: f.Log,
			SourceNet: source.Net, SourceNot: source.Not, SourcePort: source.Port,
			DestinationNet: f.Target, DestinationPort: DeliveredPorts(destination.Port, f.LocalPort),
		}, nil)
		// Where the firewall lists the rule already, it keeps the label that logs and counters know it by.
		listed := slices.IndexFunc(rules, func(old pf.Rule) bool {
			return generated(old) && old.Description == r.Description && old.Destination == r.Destination && slices.Equal(old.Interfaces, r.Interfaces)
		})
		if listed >= 0 {
			r.UUID = rules[listed].UUID
		}
		fresh = inserted(fresh, r)
	}
	return fresh
}

// DeliveredPorts returns the ports that a forward delivers to. A range is moved as a whole.
func DeliveredPorts(dialled, target string) string {
	if target == "" || target == "any" {
		return dialled
	}
	from, to, _ := strings.Cut(strings.ReplaceAll(dialled, ":", "-"), "-")
	low, errLow := strconv.Atoi(from)
	high, errHigh := strconv.Atoi(to)
	first, errFirst := strconv.Atoi(target)
	if cmp.Or(errLow, errHigh, errFirst) != nil {
		return target
	}
	return fmt.Sprintf("%d-%d", first, first+high-low)
}

// ForwardSides returns the source and destination of a port forward. From 26.7.4 the
// list has generated ones, which name tables as pf does: <__captiveportal_zone_0>.
func ForwardSides(f opnsense.PortForward) (source, destination pf.Side) {
	read := func(net, port string, not bool) pf.Side {
		net, negated := strings.CutPrefix(net, "!")
		return pf.Side{Net: strings.Trim(net, "<>"), Port: port, Not: not || negated}
	}
	return read(cmp.Or(f.SourceNetwork, f.SourceAddress), f.SourcePort, f.SourceNot),
		read(cmp.Or(f.DestinationNetwork, f.DestinationAddress), f.DestinationPort, f.DestinationNot)
}
