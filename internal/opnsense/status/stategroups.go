package status

import (
	"cmp"
	"hash/maphash"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
)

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
