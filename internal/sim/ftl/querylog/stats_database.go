package querylog

import (
	"math"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A window is the part of the long-term database that a call asks about. None
// of the statistics made from it heeds the privacy level or the exclusions.
type window struct {
	*wire.Call
	queries []*Query
	disk    []*Query // the whole database, which decides internal ids
	since68 bool     // whether it has the corrections of 6.8
}

// window reads "from" and "until", both inclusive. A time below least counts as
// missing.
func (v View) window(c *wire.Call, least float64) (window, *wire.Reply) {
	from, hasFrom := c.Number("from")
	until, hasUntil := c.Number("until")
	if !hasFrom || !hasUntil || from < least || until < least {
		return window{}, wire.BadRequest(`You need to specify both "from" and "until" in the request.`, "")
	}
	disk := v.onDisk()
	return window{c, slice.Where(disk, func(q *Query) bool {
		at := wire.Epoch(q.Time)
		return from <= at && at <= until
	}), disk, v.Since68}, nil
}

// storedSummary counts a client once for each name that it has had.
func storedSummary(w window) *wire.Reply {
	counts := outcomesOf(w.queries)
	return wire.OK(struct {
		Queries int     `json:"sum_queries"`
		Blocked int     `json:"sum_blocked"`
		Percent float64 `json:"percent_blocked"`
		Clients int     `json:"total_clients"`
	}{counts.Total, counts.Blocked, counts.percentBlocked(), len(tallyBy(w.queries, clientOf).keys)})
}

// storedQueryTypes gives each type the count of the next one, before 6.8.
func storedQueryTypes(w window) *wire.Reply {
	counts := tallyBy(w.queries, typeOf).counts
	names := append(strings.Fields(typeNames), "")
	shifted := map[string]int{}
	for i, name := range names[:len(names)-1] {
		shifted[name] = counts[names[i+1]]
		if w.since68 {
			shifted[name] = counts[name]
		}
	}
	return wire.OKAs("types", shifted)
}

// storedUpstreams has a row id where the address should be, before 6.8.
func storedUpstreams(w window) *wire.Reply {
	servers := slices.DeleteFunc(tallyBy(w.disk, upstreamOf).keys, func(server string) bool { return server == "" })
	asked := tallyBy(w.queries, upstreamOf).counts
	var list upstreamList
	for i, server := range servers {
		if asked[server] > 0 {
			view := upstreamView{IP: strconv.Itoa(i + 1), Name: new(""), Port: math.MaxUint32, Count: asked[server]}
			if at, err := netip.ParseAddrPort(strings.Replace(server, "#", ":", 1)); err == nil && w.since68 {
				view.IP, view.Port = at.Addr().String(), int64(at.Port())
			}
			list.Upstreams = append(list.Upstreams, view)
			list.Forwarded += asked[server]
		}
	}
	counts := outcomesOf(w.queries)
	list.Upstreams = append(list.Upstreams, pseudoUpstream("cache", counts.Cached), pseudoUpstream("blocklist", counts.Blocked))
	list.Total = list.Forwarded + counts.Cached + counts.Blocked
	return wire.OK(list)
}

func storedTopDomains(w window) *wire.Reply {
	top, domains := storedTop(w, domainOf)
	top.Domains = slice.First(domainCounts(domains), w.Unsigned("count", 10))
	return wire.OK(top)
}

// storedTopClients lists an address once for each name that it has had.
func storedTopClients(w window) *wire.Reply {
	top, clients := storedTop(w, clientOf)
	top.Clients = slice.Each(slice.First(clients.ranked(), w.Unsigned("count", 10)), func(c Client) clientCount {
		return clientCount{c, clients.counts[c]}
	})
	return wire.OK(top)
}

// storedTop counts either permitted or blocked queries, never all. Before 6.8
// its totals are numbers of domains or clients, not of queries.
func storedTop[K comparable](w window, key func(*Query) K) (topList, *tally[K]) {
	blocked := withOutcome(w.queries, true)
	top := topList{Total: len(w.queries), Blocked: len(blocked)}
	if !w.since68 {
		top = topList{Total: len(tallyBy(w.queries, key).keys), Blocked: len(tallyBy(blocked, key).keys)}
	}
	return top, tallyBy(withOutcome(w.queries, w.Flag("blocked", false)), key)
}

func overWindow(report func(window) *wire.Reply) func(View, *wire.Call) *wire.Reply {
	return func(v View, c *wire.Call) *wire.Reply {
		w, refusal := v.window(c, 1)
		if refusal != nil {
			return refusal
		}
		return report(w)
	}
}
