package querylog

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// ClientTotals counts the clients of the last day, and all that this process has met.
type ClientTotals struct {
	Active int `json:"active"`
	Total  int `json:"total"`
}

// Activity returns the present number of queries per second, and the numbers of clients.
func (v View) Activity() (frequency float64, clients ClientTotals) {
	const span = 30 * time.Second
	recent := v.recent()
	latest := slice.Where(recent, func(q *Query) bool { return v.Now.Sub(q.Time) < span })
	active := tallyBy(recent, func(q *Query) string { return q.source })
	return float64(len(latest)) / span.Seconds(), ClientTotals{len(active.keys), len(v.Clients)}
}

func countTypes(queries []*Query) map[string]int {
	counts := wire.WithZeros(tallyBy(queries, typeOf).counts, typeNames)
	counts["OTHER"] += counts[rareType]
	delete(counts, rareType)
	return counts
}

func (v View) summary(*wire.Call) *wire.Reply {
	type queries struct {
		outcomes
		Percent   float64        `json:"percent_blocked"`
		Unique    int            `json:"unique_domains"`
		Frequency float64        `json:"frequency"`
		Types     map[string]int `json:"types"`
		Status    map[string]int `json:"status"`
		Replies   map[string]int `json:"replies"`
	}
	type lists struct {
		Size    int   `json:"domains_being_blocked"`
		Updated int64 `json:"last_update"`
	}
	recent := v.recent()
	counts := outcomesOf(recent)
	frequency, clients := v.Activity()
	return wire.OK(struct {
		Queries queries      `json:"queries"`
		Clients ClientTotals `json:"clients"`
		Gravity lists        `json:"gravity"`
	}{
		queries{
			counts, counts.percentBlocked(), len(v.domains), frequency, countTypes(recent),
			wire.WithZeros(tallyBy(recent, statusOf).counts, statusNames),
			wire.WithZeros(tallyBy(recent, replyOf).counts, replyNames),
		},
		clients,
		lists{v.GravitySize, max(v.GravityUpdated.Unix(), 0)},
	})
}

func (v View) queryTypes(*wire.Call) *wire.Reply { return wire.OKAs("types", countTypes(v.recent())) }

type upstreamList struct {
	Upstreams []upstreamView `json:"upstreams"`
	Total     int            `json:"total_queries"`
	Forwarded int            `json:"forwarded_queries"`
}

type upstreamView struct {
	IP         string  `json:"ip"`
	Name       *string `json:"name"`
	Port       int64   `json:"port"`
	Count      int     `json:"count"`
	Statistics latency `json:"statistics"`
}

// latency is in seconds. What FTL calls the variance is a standard deviation.
type latency struct {
	Response float64 `json:"response"`
	Variance float64 `json:"variance"`
}

// pseudoUpstream stands for the queries that no server was asked about.
func pseudoUpstream(name string, count int) upstreamView {
	return upstreamView{IP: name, Name: &name, Port: -1, Count: count}
}

func (u upstreamView) label() string {
	if u.Port < 0 {
		return u.IP
	}
	label := u.IP + "#" + strconv.FormatInt(u.Port, 10)
	if u.Name != nil {
		label += " (" + *u.Name + ")"
	}
	return label
}

func (v View) upstreams(*wire.Call) *wire.Reply {
	recent := v.recent()
	return wire.OK(upstreamList{v.rankUpstreams(recent), len(recent), outcomesOf(recent).Forwarded})
}

func (v View) rankUpstreams(recent []*Query) []upstreamView {
	counts := outcomesOf(recent)
	views := []upstreamView{pseudoUpstream("blocklist", counts.Blocked), pseudoUpstream("cache", counts.Cached)}
	forwarded := slice.Where(recent, func(q *Query) bool { return q.Status == StatusForwarded })
	for _, server := range tallyBy(forwarded, upstreamOf).ranked() {
		asked := slice.Where(forwarded, func(q *Query) bool { return q.Upstream == server })
		ip, port, _ := strings.Cut(server, "#")
		view := upstreamView{IP: ip, Count: len(asked), Statistics: latencyOf(asked)}
		view.Port, _ = strconv.ParseInt(port, 10, 64)
		if name := v.NameOf(ip); name != "" {
			view.Name = &name
		}
		views = append(views, view)
	}
	return views
}

func latencyOf(queries []*Query) latency {
	var sum, squares float64
	for _, q := range queries {
		seconds := q.Elapsed.Seconds()
		sum, squares = sum+seconds, squares+seconds*seconds
	}
	n := float64(len(queries))
	mean := sum / n
	return latency{mean, math.Sqrt(max(squares/n-mean*mean, 0))}
}

type topList struct {
	Domains []domainCount `json:"domains,omitzero"`
	Clients []clientCount `json:"clients,omitzero"`
	Total   int           `json:"total_queries"`
	Blocked int           `json:"blocked_queries"`
}

type domainCount struct {
	Domain string `json:"domain"`
	Count  int    `json:"count"`
}

type clientCount struct {
	Client
	Count int `json:"count"`
}

func domainCounts(t *tally[string]) []domainCount {
	return slice.Each(t.ranked(), func(domain string) domainCount { return domainCount{domain, t.counts[domain]} })
}

func (v View) topDomains(c *wire.Call) *wire.Reply {
	recent := v.recent()
	top := v.liveTotals(recent, hideDomains)
	top.Domains = slice.First(v.rankDomains(recent, c.Flag("blocked", false)), max(c.Integer("count", 10), 1))
	return wire.OK(top)
}

func (v View) topClients(c *wire.Call) *wire.Reply {
	recent := v.recent()
	top := v.liveTotals(recent, hideClients)
	top.Clients = slice.First(v.rankClients(recent, c.Flag("blocked", false)), max(c.Integer("count", 10), 1))
	return wire.OK(top)
}

func (v View) liveTotals(recent []*Query, hiddenFrom int) topList {
	if v.hides(hiddenFrom) {
		return topList{Total: -1, Blocked: -1}
	}
	return topList{Total: len(recent), Blocked: outcomesOf(recent).Blocked}
}

// rankDomains ranks by permitted or by blocked queries. A blocked CNAME counts
// for its target as well.
func (v View) rankDomains(recent []*Query, blocked bool) []domainCount {
	if v.hides(hideDomains) {
		return []domainCount{}
	}
	queries := withOutcome(recent, blocked)
	domains := tallyBy(queries, domainOf)
	for _, q := range queries {
		if q.CNAME != "" {
			domains.add(q.CNAME)
		}
	}
	excluded := v.excluded("excludeDomains")
	return slices.DeleteFunc(domainCounts(domains), func(d domainCount) bool {
		return d.Domain == hiddenDomain || excluded(d.Domain)
	})
}

// rankClients ranks by all queries or by blocked ones, under today's names.
func (v View) rankClients(recent []*Query, blocked bool) []clientCount {
	if v.hides(hideClients) {
		return []clientCount{}
	}
	if blocked {
		recent = withOutcome(recent, true)
	}
	addresses := tallyBy(recent, addressOf)
	ranked := slice.Each(addresses.ranked(), func(ip string) clientCount {
		return clientCount{Client{ip, v.NameOf(ip)}, addresses.counts[ip]}
	})
	excluded := v.excluded("excludeClients")
	return slices.DeleteFunc(ranked, func(c clientCount) bool { return c.IP == hiddenClient || excluded(c.IP, c.Name) })
}

func (v View) recentBlocked(c *wire.Call) *wire.Reply {
	var blocked []*Query
	if !v.hides(hideDomains) {
		blocked = slice.Last(withOutcome(v.recent(), true), max(c.Integer("count", 1), 1))
		slices.Reverse(blocked)
	}
	return wire.OKAs("blocked", slice.Each(blocked, domainOf))
}
