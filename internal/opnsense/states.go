package opnsense

import (
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"maps"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

type stateRow = tools.OPNsenseQueryFirewallStatesRow

func stateRowOf(s opnsense.State) stateRow {
	return stateRow{
		Direction: s.Direction, Protocol: s.Proto, Source: hostPort(s.SrcAddr, s.SrcPort), Destination: hostPort(s.DstAddr, s.DstPort),
		NAT: hostPort(s.NATAddr, s.NATPort), State: s.State, Age: s.Age, Rule: ruleOf(s), Bytes: bytesOf(s),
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

	groups := stateGroups{by: args.GroupBy, seed: maphash.MakeSeed(), tallies: map[groupKey]*stateTally{}, inbound: map[uint64]struct{}{}}
	err = b.eachState(ctx, filter, func(s opnsense.State) {
		switch {
		case rule != "" && !strings.EqualFold(s.Label, rule):
		case args.GroupBy == "":
			page.Add(stateRowOf(s))
		default:
			groups.add(s)
		}
	})
	for _, t := range groups.sorted() {
		page.Add(t.row(args.GroupBy))
	}
	return page, err
}

// eachState visits those that match. The firewall's own search only narrows what
// is read: it also matches gateways and any substring, and before 26.1.3 it
// finds no network or IPv6 address.
func (b *Box) eachState(ctx context.Context, f flowFilter, visit func(opnsense.State)) error {
	var address string
	if len(f.networks) == 1 && f.networks[0].Addr().Is4() && f.networks[0].IsSingleIP() {
		address = f.networks[0].Addr().String()
	}
	return opn.SearchStates(ctx, b.api, words(f.port, f.protocol), address, func(s opnsense.State) {
		if f.matches(s.Proto, []string{s.SrcAddr, s.DstAddr, s.NATAddr}, []string{s.SrcPort, s.DstPort, s.NATPort}) {
			visit(s)
		}
	})
}

// states returns those that match, for a filter that few do.
func (b *Box) states(ctx context.Context, f flowFilter) (states []opnsense.State, err error) {
	err = b.eachState(ctx, f, func(s opnsense.State) { states = append(states, s) })
	return states, err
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
