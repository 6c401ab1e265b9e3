package history_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/history"
)

func TestStatusesAreGroupedAsFTLGroupsThem(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	reply, err := b.Client().GetQueriesSuggestions(b.Ctx)
	b.Must(err)
	statuses := func(keep func(string) bool) string {
		return strings.Join(slices.DeleteFunc(slices.Clone(reply.Suggestions.Status), func(s string) bool { return !keep(s) }), " ")
	}
	ftltest.Equal(t, "not blocked", statuses(func(s string) bool { return !history.Blocked(s) }), "UNKNOWN FORWARDED CACHE RETRIED RETRIED_DNSSEC IN_PROGRESS CACHE_STALE")
	ftltest.Equal(t, "cached", statuses(history.Cached), "CACHE CACHE_STALE")
	ftltest.Equal(t, "forwarded", statuses(history.Forwarded), "FORWARDED RETRIED RETRIED_DNSSEC")
}
