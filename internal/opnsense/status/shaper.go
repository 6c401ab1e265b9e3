package status

import (
	"cmp"
	"context"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// TrafficShaper implements opnsense_get_traffic_shaper.
func (b Reader) TrafficShaper(ctx context.Context, args tools.OPNsenseGetTrafficShaperArgs) (page tool.Page[tools.OPNsenseGetTrafficShaperRow], err error) {
	type row = tools.OPNsenseGetTrafficShaperRow
	var g gather.Group
	pipes := remote.Grid(ctx, &g, "pipes", b.API().ListPipes)
	queues := remote.Grid(ctx, &g, "queues", b.API().ListQueues)
	rules := remote.Grid(ctx, &g, "rules", b.API().ListShaperRules)
	page.Paging = args.Paging
	page.Unavailable, err = g.Partial()

	names := map[string]string{}
	mask := func(m string) string { return phrase.Labelled("per", strings.TrimPrefix(m, "none")) }
	for _, p := range pipes.Rows {
		names[p.UUID] = p.Description
		setting := phrase.Words(p.Bandwidth+" "+p.BandwidthMetric+"/s", mask(p.Mask),
			phrase.Labelled("scheduler", p.Scheduler), phrase.Labelled("delay_ms", p.Delay))
		page.Add(row{Kind: "pipe", UUID: p.UUID, Enabled: p.Enabled, Description: p.Description, Setting: setting})
	}
	for _, q := range queues.Rows {
		names[q.UUID] = q.Description
		page.Add(row{
			Kind: "queue", UUID: q.UUID, Enabled: q.Enabled, Description: q.Description,
			Setting: phrase.Words(phrase.Labelled("weight", q.Weight), mask(q.Mask)), Target: cmp.Or(names[q.Pipe], q.Pipe),
		})
	}
	for _, r := range rules.Rows {
		from, to := pf.Side{Net: r.Source, Port: r.SrcPort, Not: r.SourceNot}, pf.Side{Net: r.Destination, Port: r.DstPort, Not: r.DestinationNot}
		setting := phrase.Words(r.Interface, r.Direction, r.Proto, "from", ruleset.SideText(from), "to", ruleset.SideText(to))
		page.Add(row{Kind: "rule", UUID: r.UUID, Enabled: r.Enabled, Description: r.Description, Setting: setting, Target: cmp.Or(names[r.Target], r.Target)})
	}
	return page, err
}
