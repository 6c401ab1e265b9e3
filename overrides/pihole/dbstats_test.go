package pihole

import (
	"net/url"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestSpansCoverEveryQueryOnce(t *testing.T) {
	b := newBed(t, ftl.Options{})
	now := time.Now().Truncate(time.Second) // so that the cut falls exactly on a query
	for _, ago := range []time.Duration{50 * time.Hour, 23 * time.Hour, 3 * time.Minute, 2 * time.Minute, 0} {
		b.sim.LookupAt(now.Add(-ago), "10.0.0.5", "a.example", "A")
	}
	c := b.client()
	spans, err := Split(b.ctx, c.API, 0, float64(now.Unix()+60))
	b.must(err)
	equal(t, "spans", len(spans), 2)
	recent, err := c.ListQueries(b.ctx, pihole.ListQueriesParams{From: spans[0].From, Until: spans[0].Until})
	b.must(err)
	stored, err := StoredDomains(b.ctx, c.API, spans[1], false)
	b.must(err)
	equal(t, "queries", recent.RecordsFiltered+stored[0].Count, 5)

	summary := b.get(c, "/stats/database/summary", url.Values{"from": {"1"}, "until": {rest.Text(spans[0].Until)}})
	equal(t, "total_clients", gjson.Get(summary, "total_clients").Raw, "null")
}
