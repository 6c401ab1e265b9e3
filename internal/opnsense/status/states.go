package status

import (
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

type stateRow = tools.OPNsenseQueryFirewallStatesRow

func stateRowOf(s opnsense.State) stateRow {
	return stateRow{
		Direction: s.Direction, Protocol: s.Proto, Source: pf.HostPort(s.SrcAddr, s.SrcPort), Destination: pf.HostPort(s.DstAddr, s.DstPort),
		NAT: pf.HostPort(s.NATAddr, s.NATPort), State: s.State, Age: s.Age, Rule: ruleOf(s), Bytes: bytesOf(s),
	}
}

func ruleOf(s opnsense.State) string { return cmp.Or(s.Descr, s.Label) }

func bytesOf(s opnsense.State) (total int64) {
	for _, n := range s.Bytes {
		total += n
	}
	return total
}

// QueryStates implements opnsense_query_firewall_states.
func (b Reader) QueryStates(ctx context.Context, args tools.OPNsenseQueryFirewallStatesArgs) (page tool.Page[stateRow], err error) {
	page.Paging = args.Paging
	filter, err := b.NewFlowFilter(ctx, args.Address, args.Port, args.Protocol, &page.About)
	if err != nil {
		return page, err
	}
	rule := strings.TrimSpace(args.Rule)
	if filter.Networks == nil && filter.Port+filter.Protocol+rule+args.GroupBy == "" {
		number, size, skip := opn.Window(args.Offset, args.Limit)
		reply, err := b.API().ListStates(ctx, opnsense.ListStatesBody{Current: number, RowCount: size})
		page.Total, page.Rows = int(reply.Total), slice.Each(slice.Range(reply.Rows, skip, args.Limit), stateRowOf)
		return page, err
	}

	groups := stateGroups{by: args.GroupBy, seed: maphash.MakeSeed(), tallies: map[stateRow]*stateRow{}, inbound: map[uint64]struct{}{}}
	err = b.EachState(ctx, filter, func(s opnsense.State) {
		switch {
		case rule != "" && !strings.EqualFold(s.Label, rule):
		case args.GroupBy == "":
			page.Add(stateRowOf(s))
		default:
			groups.add(s)
		}
	})
	for _, t := range groups.sorted() {
		page.Add(*t)
	}
	return page, err
}

type pfStatistics struct {
	States      *int64            `json:"states,omitempty"`
	UsedPercent *float64          `json:"states_used_percent,omitempty"`
	Limits      map[string]int64  `json:"limits,omitempty"`
	Counters    map[string]int64  `json:"nonzero_counters,omitempty"`
	Unavailable map[string]string `json:"unavailable,omitempty"`
}

// PFStatistics implements opnsense_get_pf_statistics.
func (b Reader) PFStatistics(ctx context.Context, _ tools.OPNsenseGetPFStatisticsArgs) (tool.Result, error) {
	s, err := b.pfStatistics(ctx)
	return tool.JSON(s), err
}

func (b Reader) pfStatistics(ctx context.Context) (pfStatistics, error) {
	var g gather.Group
	section := func(name string) *opnsense.PFStatisticsReply {
		return gather.Go(&g, name, func() (opnsense.PFStatisticsReply, error) {
			reply, err := b.API().GetPFStatistics(ctx, name)
			if err == nil && len(reply.Memory)+len(reply.Info.StateTable) == 0 {
				err = errors.New("pf gave no figures. It may be switched off")
			}
			return reply, err
		})
	}
	info, limits := section("info"), section("memory")
	unavailable, err := g.Partial()

	s := pfStatistics{Limits: limits.Memory, Counters: map[string]int64{}, Unavailable: unavailable}
	if entries, ok := info.Info.StateTable["current-entries"]; ok {
		s.States = &entries.Total
		if limits.Memory["states"] > 0 {
			s.UsedPercent = new(tool.Percent(entries.Total, limits.Memory["states"]))
		}
	}
	for name, c := range info.Info.Counters {
		s.Counters[name] = c.Total
	}
	for name, c := range info.Info.LimitCounters {
		s.Counters[name] = c.Total
	}
	maps.DeleteFunc(s.Counters, func(_ string, n int64) bool { return n == 0 })
	return s, err
}

// stateGroups counts a routed connection once, by the state for where it came
// in. That can be listed after the other, so a few bytes of each are kept.
type stateGroups struct {
	by       string
	seed     maphash.Seed
	tallies  map[stateRow]*stateRow // each under its row without the figures
	inbound  map[uint64]struct{}    // hashes of connections
	outbound []outboundState
}

type outboundState struct {
	connection, beforeNAT uint64
	tally                 *stateRow
	bytes                 int64
}

func (g *stateGroups) add(s opnsense.State) {
	connection := func(source, port string) uint64 {
		return maphash.Comparable(g.seed, [...]string{s.Proto, source, port, s.DstAddr, s.DstPort})
	}
	t := g.tallyOf(s)
	t.Count, t.Bytes = t.Count+1, t.Bytes+bytesOf(s)
	switch s.Direction {
	case "in":
		g.inbound[connection(s.SrcAddr, s.SrcPort)] = struct{}{}
	case "out":
		g.outbound = append(g.outbound, outboundState{connection(s.SrcAddr, s.SrcPort), connection(s.NATAddr, s.NATPort), t, bytesOf(s)})
	}
}

func (g *stateGroups) tallyOf(s opnsense.State) *stateRow {
	key := stateRow{Rule: ruleOf(s)}
	switch g.by {
	case "source":
		key = stateRow{Source: s.SrcAddr}
	case "destination":
		key = stateRow{Destination: s.DstAddr}
	case "port":
		key = stateRow{Protocol: s.Proto, Port: s.DstPort}
	}
	if g.tallies[key] == nil {
		for _, text := range []*string{&key.Rule, &key.Source, &key.Destination, &key.Protocol, &key.Port} {
			*text = strings.Clone(*text) // it is a part of the whole row's text
		}
		g.tallies[key] = new(key)
	}
	return g.tallies[key]
}

// sorted ends the count, and returns the largest group first.
func (g *stateGroups) sorted() []*stateRow {
	for _, out := range g.outbound {
		_, routed := g.inbound[out.connection]
		if _, translated := g.inbound[out.beforeNAT]; routed || translated {
			out.tally.Count, out.tally.Bytes = out.tally.Count-1, out.tally.Bytes-out.bytes
		}
	}
	maps.DeleteFunc(g.tallies, func(_ stateRow, t *stateRow) bool { return t.Count == 0 })
	name := func(t *stateRow) string { return cmp.Or(t.Rule, t.Source, t.Destination, t.Port) }
	return slices.SortedFunc(maps.Values(g.tallies), func(a, b *stateRow) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(b.Bytes, a.Bytes), cmp.Compare(name(a), name(b)), cmp.Compare(a.Protocol, b.Protocol))
	})
}
