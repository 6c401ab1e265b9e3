package pihole

import (
	"context"
	"fmt"
	"iter"
	"maps"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

type overview struct {
	Blocking string    `json:"blocking,omitempty"`
	Until    tool.Time `json:"until,omitempty"`
	Problem  string    `json:"problem,omitempty"` // why little or nothing is blocked, whatever the switch says
	*totals
	Warnings    *int64            `json:"warnings,omitempty"`
	Unavailable map[string]string `json:"unavailable,omitempty"`
}

type totals struct {
	Queries        int64     `json:"queries_24h"`
	Blocked        int64     `json:"blocked_24h"`
	BlockedPercent float64   `json:"blocked_percent"`
	Cached         int64     `json:"cached_24h"`
	Forwarded      int64     `json:"forwarded_24h"`
	Domains        int64     `json:"unique_domains"`
	Clients        int64     `json:"active_clients"`
	BlocklistSize  *int64    `json:"blocklist_size"` // null when gravity is broken
	ListsUpdated   tool.Time `json:"lists_updated"`
}

// Overview implements pihole_overview.
func (b *Box) Overview(ctx context.Context, _ tools.PiholeOverviewArgs) (tool.Result, error) {
	var g tool.Gather
	state := tool.Part(ctx, &g, "blocking", b.api.GetBlocking, func(r pihole.BlockingReply) overview {
		return overview{Blocking: r.Blocking, Until: timerEnd(r.Timer)}
	})
	sums := tool.Part(ctx, &g, "totals", b.api.GetSummary, func(r pihole.SummaryReply) *totals {
		q := r.Queries
		t := &totals{q.Total, q.Blocked, tool.Percent(q.Blocked, q.Total), q.Cached, q.Forwarded, q.UniqueDomains, r.Clients.Active, nil, tool.Time(r.Gravity.LastUpdate)}
		if r.Gravity.DomainsBeingBlocked >= 0 {
			t.BlocklistSize = &r.Gravity.DomainsBeingBlocked
		}
		return t
	})
	warnings := tool.Part(ctx, &g, "warnings", b.api.CountMessages, func(r pihole.CountMessagesReply) *int64 { return &r.Count })
	problem := tool.Part(ctx, &g, "groups", b.idleness, (*idleness).sentence)
	unavailable, err := g.Partial()
	return tool.JSON(overview{state.Blocking, state.Until, *problem, *sums, *warnings, unavailable}), err
}

// recount replaces the counts with those of a window, and puts what no filter
// matched under the name other.
func (b *Box) recount(ctx context.Context, counts tally, w window, other string, filter func(key string) pihole.ListQueriesParams) error {
	delete(counts, other)
	keys := counts.ranked()
	// The total comes last, so that a query which arrives meanwhile cannot make the rest negative.
	found, err := b.count(ctx, w, append(tool.Each(keys, filter), pihole.ListQueriesParams{}))
	if err != nil {
		return err
	}
	counts[other] = found[len(keys)]
	for i, key := range keys {
		counts[key] = found[i]
		counts[other] -= found[i]
	}
	return nil
}

// shares returns the keys that were counted, the most frequent first, with their percentages.
func (t tally) shares() iter.Seq2[string, float64] {
	var total int64
	for _, n := range t {
		total += n
	}
	return func(yield func(string, float64) bool) {
		for _, key := range t.ranked() {
			if t[key] > 0 && !yield(key, tool.Percent(t[key], total)) {
				return
			}
		}
	}
}

// QueryTypes implements pihole_query_types.
func (b *Box) QueryTypes(ctx context.Context, args tools.PiholeQueryTypesArgs) (page tool.Page[tools.PiholeQueryTypesRow], err error) {
	w, err := b.window(ctx, args.Since, args.Until, hideQueries)
	if err != nil {
		return page, err
	}
	page.Paging, page.Window = args.Paging, &w.Window
	reply, err := b.api.GetQueryTypes(ctx)
	if err != nil {
		return page, err
	}
	counts := tally{}
	maps.Copy(counts, reply.Types)
	if !w.live() {
		if err := b.recount(ctx, counts, w, "OTHER", func(t string) pihole.ListQueriesParams { return pihole.ListQueriesParams{Type: t} }); err != nil {
			return page, err
		}
	}
	for name, share := range counts.shares() {
		page.Add(tools.PiholeQueryTypesRow{Type: name, Count: counts[name], Percent: share})
	}
	return page, nil
}

// Upstreams implements pihole_upstreams.
func (b *Box) Upstreams(ctx context.Context, args tools.PiholeUpstreamsArgs) (page tool.Page[tools.PiholeUpstreamsRow], err error) {
	w, err := b.window(ctx, args.Since, args.Until, hideQueries)
	if err != nil {
		return page, err
	}
	page.Paging, page.Window = args.Paging, &w.Window
	reply, err := b.api.GetUpstreams(ctx)
	if err != nil {
		return page, err
	}
	counts, rows := tally{}, map[string]tools.PiholeUpstreamsRow{}
	for _, u := range reply.Upstreams {
		key := u.IP
		if u.Port > 0 { // the cache and the blocklist have -1
			key = fmt.Sprintf("%s#%d", u.IP, u.Port)
			rows[key] = tools.PiholeUpstreamsRow{Name: u.Name, ResponseMs: tool.Round(u.Statistics.Response*1000, 1)}
		}
		counts[key] += u.Count
	}
	if !w.live() {
		err = b.recount(ctx, counts, w, "other (retries, former upstreams)", func(key string) pihole.ListQueriesParams {
			row, server := rows[key]
			if !server {
				return pihole.ListQueriesParams{Upstream: key}
			}
			rows[key] = tools.PiholeUpstreamsRow{Name: row.Name} // its response time is not of this window
			return pihole.ListQueriesParams{Upstream: key, Status: "FORWARDED"}
		})
		if err != nil {
			return page, err
		}
	}
	for key, share := range counts.shares() {
		row := rows[key]
		row.Upstream, row.Count, row.Percent = key, counts[key], share
		page.Add(row)
	}
	return page, nil
}
