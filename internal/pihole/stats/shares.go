package stats

import (
	"context"
	"fmt"
	"iter"
	"maps"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/instance"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// recount replaces the counts with those of a window, and puts what no filter
// matched under the name other.
func recount(ctx context.Context, b *instance.Pihole, counts Tally, w window, other string, filter func(key string) pihole.ListQueriesParams) error {
	delete(counts, other)
	keys := counts.Ranked()
	// The total comes last, so that a query which arrives meanwhile cannot make the rest negative.
	found, err := count(ctx, b, w, append(slice.Each(keys, filter), pihole.ListQueriesParams{}))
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
func (t Tally) shares() iter.Seq2[string, float64] {
	var total int64
	for _, n := range t {
		total += n
	}
	return func(yield func(string, float64) bool) {
		for _, key := range t.Ranked() {
			if t[key] > 0 && !yield(key, tool.Percent(t[key], total)) {
				return
			}
		}
	}
}

// QueryTypes implements pihole_query_types.
func (b *Reader) QueryTypes(ctx context.Context, args tools.PiholeQueryTypesArgs) (page tool.Page[tools.PiholeQueryTypesRow], err error) {
	w, err := newWindow(ctx, b.Pihole, args.Since, args.Until, HideQueries)
	if err != nil {
		return page, err
	}
	page.Paging, page.Window = args.Paging, &w.Window
	reply, err := b.API().GetQueryTypes(ctx)
	if err != nil {
		return page, err
	}
	counts := Tally{}
	maps.Copy(counts, reply.Types)
	if !w.live() {
		ofType := func(t string) pihole.ListQueriesParams { return pihole.ListQueriesParams{Type: t} }
		if err := recount(ctx, b.Pihole, counts, w, "OTHER", ofType); err != nil {
			return page, err
		}
	}
	for name, share := range counts.shares() {
		page.Add(tools.PiholeQueryTypesRow{Type: name, Count: counts[name], Percent: share})
	}
	return page, nil
}

// Upstreams implements pihole_upstreams.
func (b *Reader) Upstreams(ctx context.Context, args tools.PiholeUpstreamsArgs) (page tool.Page[tools.PiholeUpstreamsRow], err error) {
	w, err := newWindow(ctx, b.Pihole, args.Since, args.Until, HideQueries)
	if err != nil {
		return page, err
	}
	page.Paging, page.Window = args.Paging, &w.Window
	reply, err := b.API().GetUpstreams(ctx)
	if err != nil {
		return page, err
	}
	counts, rows := Tally{}, map[string]tools.PiholeUpstreamsRow{}
	for _, u := range reply.Upstreams {
		key := u.IP
		if u.Port > 0 { // the cache and the blocklist have -1
			key = fmt.Sprintf("%s#%d", u.IP, u.Port)
			rows[key] = tools.PiholeUpstreamsRow{Name: u.Name, ResponseMs: tool.Round(u.Statistics.Response*1000, 1)}
		}
		counts[key] += u.Count
	}
	if !w.live() {
		err = recount(ctx, b.Pihole, counts, w, "other (retries, former upstreams)", func(key string) pihole.ListQueriesParams {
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
