package pihole

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A tally counts queries by domain, address or type.
type tally map[string]int64

func tallyOf(domains []pihole.TopDomain) tally {
	counts := tally{}
	for _, d := range domains {
		counts[d.Domain] = d.Count
	}
	return counts
}

// ranked returns the keys, the most frequent first.
func (t tally) ranked() []string {
	return slices.SortedFunc(maps.Keys(t), func(a, b string) int { return cmp.Or(cmp.Compare(t[b], t[a]), cmp.Compare(a, b)) })
}

// whole asks for all of a live top list.
const whole = 1_000_000

// TopDomains implements pihole_top_domains.
func (b *Box) TopDomains(ctx context.Context, args tools.PiholeTopDomainsArgs) (page tool.Page[tools.PiholeTopDomainsRow], err error) {
	w, err := b.window(ctx, args.Since, args.Until, hideDomains)
	if err != nil {
		return page, err
	}
	page.Paging, page.Window = args.Paging, &w.Window
	counts := tally{}
	if w.live() {
		counts, page.AtLeast, err = b.liveTopDomains(ctx, args.Blocked, args.Offset+args.Limit)
		for _, domain := range counts.ranked() {
			page.Add(tools.PiholeTopDomainsRow{Domain: domain, Count: counts[domain]})
		}
		return page, err
	}
	err = b.overSpans(ctx, w, ftl.Via(args.Blocked), func(q pihole.Query) { counts[q.Domain]++ }, func(s ftl.Span) error {
		rows, err := ftl.StoredDomains(ctx, b.api, s, args.Blocked)
		for _, d := range rows {
			counts[d.Domain] += d.Count
		}
		return err
	})
	if err != nil {
		return page, err
	}
	excluded, err := b.excluded(ctx, pihole.KeyWebserverAPIExcludeDomains)
	for _, domain := range counts.ranked() {
		if !excluded(domain) {
			page.Add(tools.PiholeTopDomainsRow{Domain: domain, Count: counts[domain]})
		}
	}
	return page, err
}

// liveTopDomains returns at least the first n, and whether there may be more.
// All of them can be tens of thousands, so they are read only when a run of
// equal counts crosses the end, where FTL's choice differs from call to call.
func (b *Box) liveTopDomains(ctx context.Context, blocked bool, n int) (counts tally, more bool, err error) {
	params := pihole.GetTopDomainsParams{Blocked: blocked, Count: int64(2*n + 20)}
	reply, err := b.api.GetTopDomains(ctx, params)
	if top := reply.Domains; len(top) == int(params.Count) && top[n-1].Count == top[len(top)-1].Count {
		params.Count = whole
		reply, err = b.api.GetTopDomains(ctx, params)
	}
	if err == nil && len(reply.Domains) == 0 {
		err = b.checkPrivacy(ctx, hideDomains)
	}
	return tallyOf(reply.Domains), len(reply.Domains) == int(params.Count), err
}

// TopClients implements pihole_top_clients.
func (b *Box) TopClients(ctx context.Context, args tools.PiholeTopClientsArgs) (page tool.Page[tools.PiholeTopClientsRow], err error) {
	w, err := b.window(ctx, args.Since, args.Until, hideClients)
	if err != nil {
		return page, err
	}
	page.Paging, page.Window = args.Paging, &w.Window
	counts, names := tally{}, map[string]string{}
	add := func(ip, name string, n int64) {
		counts[ip] += n
		names[ip] = cmp.Or(names[ip], name)
	}
	excluded := func(string) bool { return false }

	if w.live() {
		reply, err := b.api.GetTopClients(ctx, pihole.GetTopClientsParams{Blocked: args.Blocked, Count: whole})
		if err == nil && len(reply.Clients) == 0 {
			err = b.checkPrivacy(ctx, hideClients)
		}
		if err != nil {
			return page, err
		}
		for _, c := range reply.Clients {
			add(c.IP, c.Name, c.Count)
		}
	} else {
		via := ""
		if args.Blocked {
			via = ftl.ViaBlocklist
		}
		err = b.overSpans(ctx, w, via, func(q pihole.Query) { add(q.Client.IP, q.Client.Name, 1) }, func(s ftl.Span) error {
			rows, err := ftl.StoredClients(ctx, b.api, s, args.Blocked)
			for _, c := range rows {
				add(c.IP, c.Name, c.Count)
			}
			return err
		})
		if err != nil {
			return page, err
		}
		if excluded, err = b.excluded(ctx, pihole.KeyWebserverAPIExcludeClients); err != nil {
			return page, err
		}
	}
	for _, ip := range counts.ranked() {
		if counts[ip] > 0 && !excluded(ip) && (names[ip] == "" || !excluded(names[ip])) {
			page.Add(tools.PiholeTopClientsRow{IP: ip, Name: names[ip], Count: counts[ip]})
		}
	}
	return page, nil
}

// overSpans leaves the stored part of a window to the database's own sums, and
// visits the rows that have not been stored yet.
func (b *Box) overSpans(ctx context.Context, w window, via string, visit func(pihole.Query), stored func(ftl.Span) error) (err error) {
	for _, s := range w.spans {
		if s.Disk {
			err = stored(s)
		} else {
			err = b.scan(ctx, searches(pihole.ListQueriesParams{Upstream: via}, []ftl.Span{s}), visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// excluded returns a test for what the owner keeps out of top lists. FTL applies
// it to the live ones and the log, and forgets it for the database's.
func (b *Box) excluded(ctx context.Context, key string) (func(string) bool, error) {
	patterns, err := b.array(ctx, key)
	var all []*regexp.Regexp
	for _, p := range patterns {
		if re, err := regexp.Compile("(?i)" + p); err == nil && p != "" {
			all = append(all, re)
		}
	}
	return func(s string) bool {
		return slices.ContainsFunc(all, func(re *regexp.Regexp) bool { return re.MatchString(s) })
	}, err
}

// RecentBlocked implements pihole_recent_blocked.
func (b *Box) RecentBlocked(ctx context.Context, args tools.PiholeRecentBlockedArgs) (page tool.Page[tools.PiholeRecentBlockedRow], err error) {
	const latest = 500 // FTL repeats a name for each query
	page.Paging = args.Paging
	reply, err := b.api.GetRecentBlocked(ctx, pihole.GetRecentBlockedParams{Count: latest})
	if err == nil && len(reply.Blocked) == 0 {
		return page, b.checkPrivacy(ctx, hideDomains)
	}
	counts, order := tally{}, []string(nil)
	for _, domain := range reply.Blocked {
		if counts[domain]++; counts[domain] == 1 {
			order = append(order, domain)
		}
	}
	for _, domain := range order {
		page.Add(tools.PiholeRecentBlockedRow{Domain: domain, Count: counts[domain]})
	}
	page.Notef("Counted over the last %d blocked queries.", len(reply.Blocked))
	return page, err
}
