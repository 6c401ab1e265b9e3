package ruleset

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
)

// A NATRule is a rule of any of the four sorts of translation.
type NATRule struct {
	Sort, UUID, Description string
	Enabled                 bool
	sequence                string
	automatic               bool
	On                      string
	Family, Protocol        string
	Source, Destination     pf.Side
	Target                  pf.Side
	Options                 string
	behaviour               flow.NAT             // what the options mean to the evaluator
	forward                 opnsense.PortForward // the row, if it is one
}

// The sorts of translation.
const (
	portForward = "port_forward"
	SourceNAT   = "source_nat"
	OneToOne    = "one_to_one"
	NPT         = "npt"
)

// ReadNAT starts reading one sort of rule, or all. The rules are there once g is done.
func ReadNAT(ctx context.Context, fw *remote.Firewall, g *gather.Group, only string, about *tool.About) func() []NATRule {
	forwards := natGrid(ctx, g, only, portForward, func(ctx context.Context, all opnsense.Grid) (opnsense.PortForwardsReply, error) {
		reply, err := fw.API().ListPortForwards(ctx, all)
		if opn.Absent(err) {
			err = errNoForwardsAPI
		}
		return reply, err
	})
	sources := natGrid(ctx, g, only, SourceNAT, fw.API().ListSourceNATs)
	pairs := natGrid(ctx, g, only, OneToOne, fw.API().ListOneToOnes)
	prefixes := natGrid(ctx, g, only, NPT, fw.API().ListPrefixTranslations)
	return func() []NATRule {
		if len(sources.Rows) > 0 && !slices.ContainsFunc(sources.Rows, func(r opnsense.SourceNAT) bool { return !r.IsAutomatic }) {
			about.Notef("Source NAT has only generated rules. While its mode is automatic, saved ones are neither listed nor loaded.")
		}
		return slices.Concat(slice.Each(forwards.Rows, forwardRule), slice.Each(sources.Rows, sourceNATRule),
			slice.Each(pairs.Rows, oneToOneRule), slice.Each(prefixes.Rows, nptRule))
	}
}

var errNoForwardsAPI = errors.New("port forwards have no API before OPNsense 26.1, so any that exist cannot be seen")

// natGrid starts reading one sort of rule, unless only another sort is wanted.
func natGrid[Reply any](ctx context.Context, g *gather.Group, only, sort string, list func(context.Context, opnsense.Grid) (Reply, error)) *Reply {
	if only != "" && only != sort {
		return new(Reply)
	}
	return remote.Grid(ctx, g, sort, list)
}

func forwardRule(r opnsense.PortForward) NATRule {
	passing := map[string]string{"": "needs a filter rule", "pass": "skips the filter", "rule": "makes its filter rule"}[r.Pass]
	source, destination := filter.ForwardSides(r)
	return NATRule{
		Sort: portForward, UUID: r.UUID, Description: r.Descr, Enabled: !r.Disabled, sequence: r.Sequence, automatic: r.IsAutomatic,
		On: r.Interface, Family: r.Ipprotocol, Protocol: r.Protocol,
		Source: source, Destination: destination,
		Target: pf.Side{Net: r.Target, Port: r.LocalPort},
		Options: phrase.Words(phrase.Either(r.Nordr, "not redirected", passing),
			phrase.Labelled("reflection", r.Natreflection), phrase.If(r.IsAutomatic, "(automatic)")),
		behaviour: flow.NAT{
			Exempt: r.Nordr, SkipsFilter: r.Pass == "pass", Reflection: r.Natreflection, Tag: r.Tag, Tagged: r.Tagged, Unknown: filter.UnknownInForward(r),
		},
		forward: r,
	}
}

func sourceNATRule(r opnsense.SourceNAT) NATRule {
	return NATRule{
		Sort: SourceNAT, UUID: r.UUID, Description: r.Description, Enabled: r.Enabled, sequence: r.Sequence, automatic: r.IsAutomatic,
		On: r.Interface, Family: r.Ipprotocol, Protocol: r.Protocol,
		Source:      pf.Side{Net: r.SourceNet, Port: r.SourcePort, Not: r.SourceNot},
		Destination: pf.Side{Net: r.DestinationNet, Port: r.DestinationPort, Not: r.DestinationNot},
		Target:      pf.Side{Net: r.Target, Port: r.TargetPort},
		Options:     phrase.Words(phrase.If(r.Nonat, "not translated"), phrase.If(r.Staticnatport, "static port"), phrase.If(r.IsAutomatic, "(automatic)")),
		behaviour:   flow.NAT{Exempt: r.Nonat, Tag: r.Tag, Tagged: r.Tagged},
	}
}

func oneToOneRule(r opnsense.OneToOne) NATRule {
	return NATRule{
		Sort: OneToOne, UUID: r.UUID, sequence: r.Sequence, Description: r.Description, Enabled: r.Enabled, On: r.Interface,
		Source: pf.Side{Net: r.SourceNet, Not: r.SourceNot}, Destination: pf.Side{Net: r.DestinationNet, Not: r.DestinationNot},
		Target: pf.Side{Net: r.External}, Options: phrase.Words(r.Type, phrase.Labelled("reflection", r.Natreflection)),
		behaviour: flow.NAT{OutboundOnly: r.Type == "nat", Reflection: r.Natreflection},
	}
}

func nptRule(r opnsense.PrefixTranslation) NATRule {
	return NATRule{
		Sort: NPT, UUID: r.UUID, sequence: r.Sequence, Description: r.Description, Enabled: r.Enabled, On: r.Interface, Family: "inet6",
		Source: pf.Side{Net: r.SourceNet}, Target: pf.Side{Net: r.DestinationNet}, Options: phrase.Labelled("tracks", r.Trackif),
		behaviour: flow.NAT{Reflection: "disable"},
	}
}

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
