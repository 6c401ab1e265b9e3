package opnsense

import (
	"cmp"
	"context"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// TrafficShaper implements opnsense_get_traffic_shaper.
func (b *Box) TrafficShaper(ctx context.Context, args tools.OPNsenseGetTrafficShaperArgs) (page tool.Page[tools.OPNsenseGetTrafficShaperRow], err error) {
	type row = tools.OPNsenseGetTrafficShaperRow
	var g tool.Gather
	pipes, queues, rules := grid(ctx, &g, "pipes", b.api.ListPipes), grid(ctx, &g, "queues", b.api.ListQueues), grid(ctx, &g, "rules", b.api.ListShaperRules)
	page.Paging = args.Paging
	page.Unavailable, err = g.Partial()

	names := map[string]string{}
	mask := func(m string) string { return labelled("per", strings.TrimPrefix(m, "none")) }
	for _, p := range pipes.Rows {
		names[p.UUID] = p.Description
		setting := words(p.Bandwidth+" "+p.BandwidthMetric+"/s", mask(p.Mask), labelled("scheduler", p.Scheduler), labelled("delay_ms", p.Delay))
		page.Add(row{Kind: "pipe", UUID: p.UUID, Enabled: p.Enabled, Description: p.Description, Setting: setting})
	}
	for _, q := range queues.Rows {
		names[q.UUID] = q.Description
		page.Add(row{Kind: "queue", UUID: q.UUID, Enabled: q.Enabled, Description: q.Description, Setting: words(labelled("weight", q.Weight), mask(q.Mask)), Target: cmp.Or(names[q.Pipe], q.Pipe)})
	}
	for _, r := range rules.Rows {
		from, to := opn.Side{Net: r.Source, Port: r.SrcPort, Not: r.SourceNot}, opn.Side{Net: r.Destination, Port: r.DstPort, Not: r.DestinationNot}
		setting := words(r.Interface, r.Direction, r.Proto, "from", sideText(from), "to", sideText(to))
		page.Add(row{Kind: "rule", UUID: r.UUID, Enabled: r.Enabled, Description: r.Description, Setting: setting, Target: cmp.Or(names[r.Target], r.Target)})
	}
	return page, err
}
