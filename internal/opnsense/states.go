package opnsense

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

type stateRow = tools.OPNsenseQueryFirewallStatesRow

func stateRowOf(s opnsense.State) stateRow {
	row := stateRow{
		Direction: s.Direction, Protocol: s.Proto, Source: hostPort(s.SrcAddr, s.SrcPort), Destination: hostPort(s.DstAddr, s.DstPort),
		NAT: hostPort(s.NATAddr, s.NATPort), State: s.State, Age: s.Age, Rule: cmp.Or(s.Descr, s.Label),
	}
	for _, n := range s.Bytes {
		row.Bytes += n
	}
	return row
}

// QueryStates implements opnsense_query_firewall_states.
func (b *Box) QueryStates(ctx context.Context, args tools.OPNsenseQueryFirewallStatesArgs) (page tool.Page[stateRow], err error) {
	page.Paging = args.Paging
	filter, err := b.flowFilter(ctx, args.Address, args.Port, args.Protocol, &page.About)
	if err != nil {
		return page, err
	}
	rule := strings.TrimSpace(args.Rule)
	if filter.networks == nil && filter.port+filter.protocol+rule+args.GroupBy == "" {
		number, size, skip := opn.Window(args.Offset, args.Limit)
		reply, err := b.api.ListStates(ctx, opnsense.ListStatesBody{Current: number, RowCount: size})
		page.Total, page.Rows = int(reply.Total), tool.Each(tool.Slice(reply.Rows, skip, args.Limit), stateRowOf)
		return page, err
	}

	states, err := b.states(ctx, filter)
	states = slices.DeleteFunc(states, func(s opnsense.State) bool { return rule != "" && !strings.EqualFold(s.Label, rule) })
	rows := tool.Each(states, stateRowOf)
	if args.GroupBy != "" {
		rows = groupStates(states, args.GroupBy)
	}
	for _, row := range rows {
		page.Add(row)
	}
	return page, err
}

// states returns those that match. The firewall's own search only narrows what
// is read: it also matches gateways and any substring, and before 26.1.3 it
// finds no network or IPv6 address.
func (b *Box) states(ctx context.Context, f flowFilter) ([]opnsense.State, error) {
	phrase := words(f.port, f.protocol)
	if len(f.networks) == 1 && f.networks[0].Addr().Is4() && f.networks[0].IsSingleIP() {
		phrase = words(phrase, f.networks[0].Addr().String())
	}
	// In pages, since 100,000 states are more than one reply may hold.
	const size = 40_000
	var states []opnsense.State
	for number := int64(1); ; number++ {
		reply, err := b.api.ListStates(ctx, opnsense.ListStatesBody{Current: number, RowCount: size, SearchPhrase: phrase})
		for _, s := range reply.Rows {
			if f.matches(s.Proto, []string{s.SrcAddr, s.DstAddr, s.NATAddr}, []string{s.SrcPort, s.DstPort, s.NATPort}) {
				states = append(states, s)
			}
		}
		if err != nil || len(reply.Rows) < size || number*size >= reply.Total {
			return states, err
		}
	}
}

// groupStates counts a routed connection once, by the row for where it came in.
func groupStates(states []opnsense.State, by string) []stateRow {
	connection := func(s opnsense.State, source, port string) string {
		return words(s.Proto, source, port, s.DstAddr, s.DstPort)
	}
	inbound := map[string]bool{}
	for _, s := range states {
		if s.Direction == "in" {
			inbound[connection(s, s.SrcAddr, s.SrcPort)] = true
		}
	}
	groups := map[stateRow]*stateRow{}
	for _, s := range states {
		if s.Direction == "out" && (inbound[connection(s, s.SrcAddr, s.SrcPort)] || inbound[connection(s, s.NATAddr, s.NATPort)]) {
			continue
		}
		row := stateRowOf(s)
		key := stateRow{Rule: row.Rule}
		switch by {
		case "source":
			key = stateRow{Source: s.SrcAddr}
		case "destination":
			key = stateRow{Destination: s.DstAddr}
		case "port":
			key = stateRow{Protocol: s.Proto, Port: s.DstPort}
		}
		if groups[key] == nil {
			groups[key] = new(key)
		}
		groups[key].Count++
		groups[key].Bytes += row.Bytes
	}
	rows := tool.Each(slices.Collect(maps.Values(groups)), func(r *stateRow) stateRow { return *r })
	slices.SortFunc(rows, func(a, b stateRow) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(b.Bytes, a.Bytes), cmp.Compare(a.Source+a.Destination+a.Port+a.Rule, b.Source+b.Destination+b.Port+b.Rule))
	})
	return rows
}

type pfStatistics struct {
	States      *int64            `json:"states,omitempty"`
	UsedPercent *float64          `json:"states_used_percent,omitempty"`
	Limits      map[string]int64  `json:"limits,omitempty"`
	Counters    map[string]int64  `json:"nonzero_counters,omitempty"`
	Unavailable map[string]string `json:"unavailable,omitempty"`
}

// PFStatistics implements opnsense_get_pf_statistics.
func (b *Box) PFStatistics(ctx context.Context, _ tools.OPNsenseGetPFStatisticsArgs) (tool.Result, error) {
	s, err := b.pfStatistics(ctx)
	return tool.JSON(s), err
}

func (b *Box) pfStatistics(ctx context.Context) (pfStatistics, error) {
	var g tool.Gather
	section := func(name string) *opnsense.PFStatisticsReply {
		return tool.Go(&g, name, func() (opnsense.PFStatisticsReply, error) {
			reply, err := b.api.GetPFStatistics(ctx, name)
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
		if s.States = &entries.Total; limits.Memory["states"] > 0 {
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
