package ftl

import (
	"math"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// A window is the part of the long-term database that a call asks about. None
// of the statistics made from it heeds the privacy level or the exclusions.
type window struct {
	*call
	queries []*query
	disk    []*query // the whole database, which decides internal ids
	mended  bool     // whether it has the corrections of 6.8
}

// window reads "from" and "until", both inclusive. A time below least counts as
// missing.
func (s *Server) window(c *call, least float64) (window, *reply) {
	from, hasFrom := c.number("from")
	until, hasUntil := c.number("until")
	if !hasFrom || !hasUntil || from < least || until < least {
		return window{}, badRequest(`You need to specify both "from" and "until" in the request.`, "")
	}
	disk := s.onDisk()
	return window{c, selectQueries(disk, func(q *query) bool {
		at := epoch(q.time)
		return from <= at && at <= until
	}), disk, s.since(V68)}, nil
}

func overWindow(report func(window) *reply) handler {
	return func(s *Server, c *call) *reply {
		w, refusal := s.window(c, 1)
		if refusal != nil {
			return refusal
		}
		return report(w)
	}
}

// storedSummary counts a client once for each name that it has had.
func storedSummary(w window) *reply {
	counts := outcomesOf(w.queries)
	return ok(struct {
		Queries int     `json:"sum_queries"`
		Blocked int     `json:"sum_blocked"`
		Percent float64 `json:"percent_blocked"`
		Clients int     `json:"total_clients"`
	}{counts.Total, counts.Blocked, counts.percentBlocked(), len(tallyBy(w.queries, clientOf).keys)})
}

// storedQueryTypes gives each type the count of the next one, before 6.8.
func storedQueryTypes(w window) *reply {
	counts := tallyBy(w.queries, typeOf).counts
	names := append(strings.Fields(typeNames), "")
	shifted := map[string]int{}
	for i, name := range names[:len(names)-1] {
		if shifted[name] = counts[names[i+1]]; w.mended {
			shifted[name] = counts[name]
		}
	}
	return okAs("types", shifted)
}

// storedUpstreams has a row id where the address should be, before 6.8.
func storedUpstreams(w window) *reply {
	servers := slices.DeleteFunc(tallyBy(w.disk, upstreamOf).keys, func(server string) bool { return server == "" })
	asked := tallyBy(w.queries, upstreamOf).counts
	var list upstreamList
	for i, server := range servers {
		if asked[server] > 0 {
			view := upstreamView{IP: strconv.Itoa(i + 1), Name: new(""), Port: math.MaxUint32, Count: asked[server]}
			if at, err := netip.ParseAddrPort(strings.Replace(server, "#", ":", 1)); err == nil && w.mended {
				view.IP, view.Port = at.Addr().String(), int64(at.Port())
			}
			list.Upstreams = append(list.Upstreams, view)
			list.Forwarded += asked[server]
		}
	}
	counts := outcomesOf(w.queries)
	list.Upstreams = append(list.Upstreams, pseudoUpstream("cache", counts.Cached), pseudoUpstream("blocklist", counts.Blocked))
	list.Total = list.Forwarded + counts.Cached + counts.Blocked
	return ok(list)
}

func storedTopDomains(w window) *reply {
	top, domains := storedTop(w, domainOf)
	top.Domains = keepFirst(domainCounts(domains), w.unsigned("count", 10))
	return ok(top)
}

// storedTopClients lists an address once for each name that it has had.
func storedTopClients(w window) *reply {
	top, clients := storedTop(w, clientOf)
	top.Clients = each(keepFirst(clients.ranked(), w.unsigned("count", 10)), func(c client) clientCount {
		return clientCount{c, clients.counts[c]}
	})
	return ok(top)
}

// storedTop counts either permitted or blocked queries, never all. Before 6.8
// its totals are numbers of domains or clients, not of queries.
func storedTop[K comparable](w window, key func(*query) K) (topList, *tally[K]) {
	blocked := withOutcome(w.queries, true)
	top := topList{Total: len(w.queries), Blocked: len(blocked)}
	if !w.mended {
		top = topList{Total: len(tallyBy(w.queries, key).keys), Blocked: len(tallyBy(blocked, key).keys)}
	}
	return top, tallyBy(withOutcome(w.queries, w.flag("blocked", false)), key)
}
