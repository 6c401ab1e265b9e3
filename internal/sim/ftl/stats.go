package ftl

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

type clientTotals struct {
	Active int `json:"active"`
	Total  int `json:"total"`
}

func (s *Server) clientTotals(recent []*query) clientTotals {
	active := tallyBy(recent, func(q *query) string { return q.source })
	return clientTotals{len(active.keys), len(s.queries.clients)}
}

// frequency is in queries per second.
func (s *Server) frequency(recent []*query) float64 {
	const span = 30 * time.Second
	return float64(len(selectQueries(recent, func(q *query) bool { return s.now.Sub(q.time) < span }))) / span.Seconds()
}

func countTypes(queries []*query) map[string]int {
	counts := withZeros(tallyBy(queries, typeOf).counts, typeNames)
	counts["OTHER"] += counts[rareType]
	delete(counts, rareType)
	return counts
}

func (s *Server) summary(*call) *reply {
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
	recent := s.recent()
	counts := outcomesOf(recent)
	return ok(struct {
		Queries queries      `json:"queries"`
		Clients clientTotals `json:"clients"`
		Gravity lists        `json:"gravity"`
	}{
		queries{
			counts, counts.percentBlocked(), len(s.queries.domains), s.frequency(recent), countTypes(recent),
			withZeros(tallyBy(recent, statusOf).counts, statusNames),
			withZeros(tallyBy(recent, replyOf).counts, replyNames),
		},
		s.clientTotals(recent),
		lists{s.gravity.size, max(s.gravity.updated.Unix(), 0)},
	})
}

func (s *Server) queryTypes(*call) *reply { return okAs("types", countTypes(s.recent())) }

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

func (s *Server) upstreams(*call) *reply {
	recent := s.recent()
	return ok(upstreamList{s.rankUpstreams(recent), len(recent), outcomesOf(recent).Forwarded})
}

func (s *Server) rankUpstreams(recent []*query) []upstreamView {
	counts := outcomesOf(recent)
	views := []upstreamView{pseudoUpstream("blocklist", counts.Blocked), pseudoUpstream("cache", counts.Cached)}
	forwarded := selectQueries(recent, func(q *query) bool { return q.status == statusForwarded })
	for _, server := range tallyBy(forwarded, upstreamOf).ranked() {
		asked := selectQueries(forwarded, func(q *query) bool { return q.upstream == server })
		ip, port, _ := strings.Cut(server, "#")
		view := upstreamView{IP: ip, Count: len(asked), Statistics: latencyOf(asked)}
		view.Port, _ = strconv.ParseInt(port, 10, 64)
		if name := s.nameOf(ip); name != "" {
			view.Name = &name
		}
		views = append(views, view)
	}
	return views
}

func latencyOf(queries []*query) latency {
	var sum, squares float64
	for _, q := range queries {
		seconds := q.elapsed.Seconds()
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
	client
	Count int `json:"count"`
}

func domainCounts(t *tally[string]) []domainCount {
	return each(t.ranked(), func(domain string) domainCount { return domainCount{domain, t.counts[domain]} })
}

func (s *Server) topDomains(c *call) *reply {
	recent := s.recent()
	top := s.liveTotals(recent, hideDomains)
	top.Domains = keepFirst(s.rankDomains(recent, c.flag("blocked", false)), max(c.integer("count", 10), 1))
	return ok(top)
}

func (s *Server) topClients(c *call) *reply {
	recent := s.recent()
	top := s.liveTotals(recent, hideClients)
	top.Clients = keepFirst(s.rankClients(recent, c.flag("blocked", false)), max(c.integer("count", 10), 1))
	return ok(top)
}

func (s *Server) liveTotals(recent []*query, hiddenFrom int) topList {
	if s.hides(hiddenFrom) {
		return topList{Total: -1, Blocked: -1}
	}
	return topList{Total: len(recent), Blocked: outcomesOf(recent).Blocked}
}

// rankDomains ranks by permitted or by blocked queries. A blocked CNAME counts
// for its target as well.
func (s *Server) rankDomains(recent []*query, blocked bool) []domainCount {
	if s.hides(hideDomains) {
		return []domainCount{}
	}
	queries := withOutcome(recent, blocked)
	domains := tallyBy(queries, domainOf)
	for _, q := range queries {
		if q.cname != "" {
			domains.add(q.cname)
		}
	}
	excluded := s.excluded("excludeDomains")
	return slices.DeleteFunc(domainCounts(domains), func(d domainCount) bool {
		return d.Domain == hiddenDomain || excluded(d.Domain)
	})
}

// rankClients ranks by all queries or by blocked ones, under today's names.
func (s *Server) rankClients(recent []*query, blocked bool) []clientCount {
	if s.hides(hideClients) {
		return []clientCount{}
	}
	if blocked {
		recent = withOutcome(recent, true)
	}
	addresses := tallyBy(recent, addressOf)
	ranked := each(addresses.ranked(), func(ip string) clientCount {
		return clientCount{client{ip, s.nameOf(ip)}, addresses.counts[ip]}
	})
	excluded := s.excluded("excludeClients")
	return slices.DeleteFunc(ranked, func(c clientCount) bool { return c.IP == hiddenClient || excluded(c.IP, c.Name) })
}

func (s *Server) recentBlocked(c *call) *reply {
	var blocked []*query
	if !s.hides(hideDomains) {
		blocked = keepLast(withOutcome(s.recent(), true), max(c.integer("count", 1), 1))
		slices.Reverse(blocked)
	}
	return okAs("blocked", each(blocked, domainOf))
}
