package opnsense

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/flow"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// A natRule is a rule of any of the four sorts of translation.
type natRule struct {
	sort, uuid, description string
	enabled                 bool
	sequence                string
	automatic               bool
	on                      string
	family, protocol        string
	source, destination     opn.Side
	target                  opn.Side
	options                 string
	behaviour               flow.NAT             // what the options mean to the evaluator
	forward                 opnsense.PortForward // the row, if it is one
}

const (
	portForward = "port_forward"
	sourceNAT   = "source_nat"
	oneToOne    = "one_to_one"
	npt         = "npt"
)

// readNAT starts reading one sort of rule, or all. The rules are there once g is done.
func (b *Box) readNAT(ctx context.Context, g *tool.Gather, only string, about *tool.About) func() []natRule {
	var parts []func() []natRule
	for _, sort := range []struct {
		name string
		read func(context.Context, *tool.Gather, *tool.About) func() []natRule
	}{{portForward, b.readPortForwards}, {sourceNAT, b.readSourceNAT}, {oneToOne, b.readOneToOne}, {npt, b.readNPT}} {
		if only == "" || only == sort.name {
			parts = append(parts, sort.read(ctx, g, about))
		}
	}
	return func() (rules []natRule) {
		for _, part := range parts {
			rules = append(rules, part()...)
		}
		return rules
	}
}

func (b *Box) readPortForwards(ctx context.Context, g *tool.Gather, _ *tool.About) func() []natRule {
	reply := grid(ctx, g, portForward, func(ctx context.Context, all opnsense.Grid) (opnsense.PortForwardsReply, error) {
		reply, err := b.api.ListPortForwards(ctx, all)
		if opn.Absent(err) {
			err = errors.New("port forwards have no API before OPNsense 26.1, so any that exist cannot be seen")
		}
		return reply, err
	})
	return func() []natRule { return tool.Each(reply.Rows, forwardRule) }
}

func forwardRule(r opnsense.PortForward) natRule {
	filter := map[string]string{"": "needs a filter rule", "pass": "skips the filter", "rule": "makes its filter rule"}[r.Pass]
	source, destination := opn.ForwardSides(r)
	return natRule{
		sort: portForward, uuid: r.UUID, description: r.Descr, enabled: !r.Disabled, sequence: r.Sequence, automatic: r.IsAutomatic,
		on: r.Interface, family: r.Ipprotocol, protocol: r.Protocol,
		source: source, destination: destination,
		target:  opn.Side{Net: r.Target, Port: r.LocalPort},
		options: words(cmp.Or(when(r.Nordr, "not redirected"), filter), labelled("reflection", r.Natreflection), when(r.IsAutomatic, "(automatic)")),
		behaviour: flow.NAT{
			Exempt: r.Nordr, SkipsFilter: r.Pass == "pass", Reflection: r.Natreflection, Tag: r.Tag, Tagged: r.Tagged, Unknown: opn.UnknownInForward(r),
		},
		forward: r,
	}
}

func (b *Box) readSourceNAT(ctx context.Context, g *tool.Gather, about *tool.About) func() []natRule {
	reply := grid(ctx, g, sourceNAT, b.api.ListSourceNATs)
	return func() []natRule {
		if len(reply.Rows) > 0 && !slices.ContainsFunc(reply.Rows, func(r opnsense.SourceNAT) bool { return !r.IsAutomatic }) {
			about.Notef("Source NAT has only generated rules. While its mode is automatic, saved ones are neither listed nor loaded.")
		}
		return tool.Each(reply.Rows, sourceNATRule)
	}
}

func sourceNATRule(r opnsense.SourceNAT) natRule {
	return natRule{
		sort: sourceNAT, uuid: r.UUID, description: r.Description, enabled: r.Enabled, sequence: r.Sequence, automatic: r.IsAutomatic,
		on: r.Interface, family: r.Ipprotocol, protocol: r.Protocol,
		source:      opn.Side{Net: r.SourceNet, Port: r.SourcePort, Not: r.SourceNot},
		destination: opn.Side{Net: r.DestinationNet, Port: r.DestinationPort, Not: r.DestinationNot},
		target:      opn.Side{Net: r.Target, Port: r.TargetPort},
		options:     words(when(r.Nonat, "not translated"), when(r.Staticnatport, "static port"), when(r.IsAutomatic, "(automatic)")),
		behaviour:   flow.NAT{Exempt: r.Nonat, Tag: r.Tag, Tagged: r.Tagged},
	}
}

func (b *Box) readOneToOne(ctx context.Context, g *tool.Gather, _ *tool.About) func() []natRule {
	reply := grid(ctx, g, oneToOne, b.api.ListOneToOnes)
	return func() []natRule {
		return tool.Each(reply.Rows, oneToOneRule)
	}
}

func oneToOneRule(r opnsense.OneToOne) natRule {
	return natRule{
		sort: oneToOne, uuid: r.UUID, sequence: r.Sequence, description: r.Description, enabled: r.Enabled, on: r.Interface,
		source: opn.Side{Net: r.SourceNet, Not: r.SourceNot}, destination: opn.Side{Net: r.DestinationNet, Not: r.DestinationNot},
		target: opn.Side{Net: r.External}, options: words(r.Type, labelled("reflection", r.Natreflection)),
		behaviour: flow.NAT{OutboundOnly: r.Type == "nat", Reflection: r.Natreflection},
	}
}

func (b *Box) readNPT(ctx context.Context, g *tool.Gather, _ *tool.About) func() []natRule {
	reply := grid(ctx, g, npt, b.api.ListPrefixTranslations)
	return func() []natRule {
		return tool.Each(reply.Rows, nptRule)
	}
}

func nptRule(r opnsense.PrefixTranslation) natRule {
	return natRule{
		sort: npt, uuid: r.UUID, sequence: r.Sequence, description: r.Description, enabled: r.Enabled, on: r.Interface, family: "inet6",
		source: opn.Side{Net: r.SourceNet}, target: opn.Side{Net: r.DestinationNet}, options: labelled("tracks", r.Trackif),
		behaviour: flow.NAT{Reflection: "disable"},
	}
}

// SearchNAT implements opnsense_search_nat_rules.
func (b *Box) SearchNAT(ctx context.Context, args tools.OPNsenseSearchNATRulesArgs) (page tool.Page[tools.OPNsenseSearchNATRulesRow], err error) {
	var g tool.Gather
	rules := b.readNAT(ctx, &g, args.Type, &page.About)
	page.Paging = args.Paging
	page.Unavailable, err = g.Partial()
	for _, r := range rules() {
		offer(b, &page, args.Search, tools.OPNsenseSearchNATRulesRow{
			Type: r.sort, UUID: r.uuid, Enabled: r.enabled, Interface: r.on, Protocol: protocolText(r.family, r.protocol),
			Source: sideText(r.source), Destination: sideText(r.destination), Target: when(r.target.Net != "", sideText(r.target)),
			Options: r.options, Description: r.description,
		})
	}
	if args.Type == "" || args.Type == sourceNAT {
		page.Notef("Rules on the legacy Outbound page have no API, and are not shown.")
	}
	return page, err
}
