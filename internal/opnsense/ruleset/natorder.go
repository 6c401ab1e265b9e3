package ruleset

import (
	"cmp"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
)

// translations returns the rules of some sorts that pf loads, in its order.
func translations(rules []NATRule, sorts ...string) (loaded []flow.NAT) {
	for _, r := range inNATOrder(rules) {
		aimless := r.Sort == portForward && r.Target.Net == "" && !r.behaviour.Exempt
		if r.Enabled && !aimless && slices.Contains(sorts, r.Sort) {
			n := r.behaviour
			n.UUID, n.Description, n.Interfaces, n.Family, n.Protocol = r.UUID, r.Description, pf.List(r.On), r.Family, r.Protocol
			n.Source, n.Destination, n.Target, n.Generated = r.Source, r.Destination, r.Target, r.automatic
			loaded = append(loaded, n)
		}
	}
	return loaded
}

// inNATOrder sorts rules by sequence. Generated port forwards come first, and other generated rules last.
func inNATOrder(rules []NATRule) []NATRule {
	class := func(r NATRule) int {
		switch {
		case !r.automatic:
			return 0
		case r.Sort == portForward:
			return -1
		}
		return 1
	}
	return slices.SortedStableFunc(slices.Values(rules), func(a, b NATRule) int {
		if a.automatic || b.automatic {
			return cmp.Compare(class(a), class(b))
		}
		return filter.CompareSequences(a.sequence, a.UUID, b.sequence, b.UUID)
	})
}

// setForwards gives a configuration its port forwards, and the pass rules that they generate.
func setForwards(c *flow.Config, forwards []NATRule) {
	c.Forwards = translations(forwards, portForward)
	c.Rules = filter.WithForwardRules(c.Rules, slice.Each(inNATOrder(forwards), func(r NATRule) opnsense.PortForward { return r.forward }))
}
