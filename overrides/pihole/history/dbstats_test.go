package history_test

import (
	"net/url"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/history"
)

func TestSpansCoverEveryQueryOnce(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	now := time.Now().Truncate(time.Second) // so that the cut falls exactly on a query
	for _, ago := range []time.Duration{50 * time.Hour, 23 * time.Hour, 3 * time.Minute, 2 * time.Minute, 0} {
		b.Sim.LookupAt(now.Add(-ago), "10.0.0.5", "a.example", "A")
	}
	c := b.Client()
	spans, err := history.Split(b.Ctx, c.API, 0, float64(now.Unix()+60))
	b.Must(err)
	ftltest.Equal(t, "spans", len(spans), 2)
	recent, err := c.ListQueries(b.Ctx, pihole.ListQueriesParams{From: spans[0].From, Until: spans[0].Until})
	b.Must(err)
	stored, err := history.StoredDomains(b.Ctx, c.API, spans[1], false)
	b.Must(err)
	ftltest.Equal(t, "queries", recent.RecordsFiltered+stored[0].Count, 5)

	summary := b.Get(c, "/stats/database/summary", url.Values{"from": {"1"}, "until": {rest.Text(spans[0].Until)}})
	ftltest.Equal(t, "total_clients", gjson.Get(summary, "total_clients").Raw, "null")
}
