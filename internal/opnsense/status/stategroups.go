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
	tallies  map[groupKey]*stateTally
	inbound  map[uint64]struct{} // hashes of connections
	outbound []outboundState
}

type groupKey struct{ protocol, value string }

type stateTally struct {
	groupKey
	count, bytes int64
}

type outboundState struct {
	connection, beforeNAT uint64
	tally                 *stateTally
	bytes                 int64
}

func (g *stateGroups) add(s opnsense.State) {
	connection := func(source, port string) uint64 {
		return maphash.Comparable(g.seed, [...]string{s.Proto, source, port, s.DstAddr, s.DstPort})
	}
	t := g.tallyOf(s)
	t.count, t.bytes = t.count+1, t.bytes+bytesOf(s)
	switch s.Direction {
	case "in":
		g.inbound[connection(s.SrcAddr, s.SrcPort)] = struct{}{}
	case "out":
		g.outbound = append(g.outbound, outboundState{connection(s.SrcAddr, s.SrcPort), connection(s.NATAddr, s.NATPort), t, bytesOf(s)})
	}
}

func (g *stateGroups) tallyOf(s opnsense.State) *stateTally {
	key := groupKey{value: ruleOf(s)}
	switch g.by {
	case "source":
		key.value = s.SrcAddr
	case "destination":
		key.value = s.DstAddr
	case "port":
		key = groupKey{s.Proto, s.DstPort}
	}
	if g.tallies[key] == nil {
		key = groupKey{strings.Clone(key.protocol), strings.Clone(key.value)} // they are parts of the whole row's text
		g.tallies[key] = &stateTally{groupKey: key}
	}
	return g.tallies[key]
}

// sorted ends the count, and returns the largest group first.
func (g *stateGroups) sorted() []*stateTally {
	for _, out := range g.outbound {
		_, routed := g.inbound[out.connection]
		if _, translated := g.inbound[out.beforeNAT]; routed || translated {
			out.tally.count, out.tally.bytes = out.tally.count-1, out.tally.bytes-out.bytes
		}
	}
	maps.DeleteFunc(g.tallies, func(_ groupKey, t *stateTally) bool { return t.count == 0 })
	return slices.SortedFunc(maps.Values(g.tallies), func(a, b *stateTally) int {
		return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(b.bytes, a.bytes), cmp.Compare(a.value, b.value), cmp.Compare(a.protocol, b.protocol))
	})
}

func (t stateTally) row(by string) stateRow {
	row := stateRow{Protocol: t.protocol, Count: t.count, Bytes: t.bytes}
	switch by {
	case "source":
		row.Source = t.value
	case "destination":
		row.Destination = t.value
	case "port":
		row.Port = t.value
	default:
		row.Rule = t.value
	}
	return row
}
