package querylog

import (
	"cmp"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A tally counts keys and remembers the order in which it met them, which keeps
// replies deterministic.
type tally[K comparable] struct {
	keys   []K
	counts map[K]int
}

func tallyBy[K comparable](queries []*Query, key func(*Query) K) *tally[K] {
	t := &tally[K]{counts: map[K]int{}}
	for _, q := range queries {
		t.add(key(q))
	}
	return t
}

func (t *tally[K]) add(key K) {
	if t.counts[key] == 0 {
		t.keys = append(t.keys, key)
	}
	t.counts[key]++
}

// ranked returns the keys, most frequent first.
func (t *tally[K]) ranked() []K {
	keys := slices.Clone(t.keys)
	slices.SortStableFunc(keys, func(a, b K) int { return cmp.Compare(t.counts[b], t.counts[a]) })
	return keys
}

// outcomes counts queries by how they were answered.
type outcomes struct {
	Total     int `json:"total"`
	Cached    int `json:"cached"`
	Blocked   int `json:"blocked"`
	Forwarded int `json:"forwarded"`
}

func outcomesOf(queries []*Query) outcomes {
	o := outcomes{Total: len(queries)}
	for _, q := range queries {
		switch q.Status {
		case StatusCache:
			o.Cached++
		case StatusForwarded:
			o.Forwarded++
		default:
			o.Blocked++
		}
	}
	return o
}

// percentBlocked has the rounding noise of FTL's single precision.
func (o outcomes) percentBlocked() float64 {
	return float64(100 * float32(o.Blocked) / float32(max(o.Total, 1)))
}

func withOutcome(queries []*Query, blocked bool) []*Query {
	return slice.Where(queries, func(q *Query) bool { return q.Blocked() == blocked })
}

func domainOf(q *Query) string   { return q.Domain }
func clientOf(q *Query) Client   { return q.Client }
func addressOf(q *Query) string  { return q.Client.IP }
func statusOf(q *Query) string   { return q.Status }
func replyOf(q *Query) string    { return q.Reply }
func typeOf(q *Query) string     { return q.Type }
func upstreamOf(q *Query) string { return q.Upstream }
