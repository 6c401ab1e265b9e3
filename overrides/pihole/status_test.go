package pihole

import (
	"slices"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestStatusesAreGroupedAsFTLGroupsThem(t *testing.T) {
	b := newBed(t, ftl.Options{})
	reply, err := b.client().GetQueriesSuggestions(b.ctx)
	b.must(err)
	statuses := func(keep func(string) bool) string {
		return strings.Join(slices.DeleteFunc(slices.Clone(reply.Suggestions.Status), func(s string) bool { return !keep(s) }), " ")
	}
	equal(t, "not blocked", statuses(func(s string) bool { return !Blocked(s) }), "UNKNOWN FORWARDED CACHE RETRIED RETRIED_DNSSEC IN_PROGRESS CACHE_STALE")
	equal(t, "cached", statuses(Cached), "CACHE CACHE_STALE")
	equal(t, "forwarded", statuses(Forwarded), "FORWARDED RETRIED RETRIED_DNSSEC")
}
