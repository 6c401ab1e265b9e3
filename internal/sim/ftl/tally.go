package ftl

import (
	"cmp"
	"slices"
	"strings"
)

// A tally counts keys and remembers the order in which it met them, which keeps
// replies deterministic.
type tally[K comparable] struct {
	keys   []K
	counts map[K]int
}

func tallyBy[K comparable](queries []*query, key func(*query) K) *tally[K] {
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

// withZeros adds a zero for each of the names that counts lacks.
func withZeros(counts map[string]int, names string) map[string]int {
	for name := range strings.FieldsSeq(names) {
		counts[name] += 0
	}
	return counts
}

// outcomes counts queries by how they were answered.
type outcomes struct {
	Total     int `json:"total"`
	Cached    int `json:"cached"`
	Blocked   int `json:"blocked"`
	Forwarded int `json:"forwarded"`
}

func outcomesOf(queries []*query) outcomes {
	o := outcomes{Total: len(queries)}
	for _, q := range queries {
		switch q.status {
		case statusCache:
			o.Cached++
		case statusForwarded:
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

func withOutcome(queries []*query, blocked bool) []*query {
	return selectQueries(queries, func(q *query) bool { return q.blocked() == blocked })
}

func domainOf(q *query) string   { return q.domain }
func clientOf(q *query) client   { return q.client }
func addressOf(q *query) string  { return q.client.IP }
func statusOf(q *query) string   { return q.status }
func replyOf(q *query) string    { return q.reply }
func typeOf(q *query) string     { return q.qtype }
func upstreamOf(q *query) string { return q.upstream }
