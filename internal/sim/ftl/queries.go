package ftl

import (
	"slices"
	"strings"
)

const maxQueries = 10000

type queryPage struct {
	Queries []queryView `json:"queries"`
	Cursor  *int        `json:"cursor"`
	*pageCounts
}

type pageCounts struct {
	Total        int     `json:"recordsTotal"`
	Filtered     int     `json:"recordsFiltered"`
	Draw         int     `json:"draw"`
	Earliest     float64 `json:"earliest_timestamp"`
	EarliestDisk float64 `json:"earliest_timestamp_disk"`
}

// listQueries pages from the newest query back. The cursor that it returns is
// the top of the listing, not the start of the next page.
func (s *Server) listQueries(c *call) *reply {
	if s.hides(hideQueries) {
		return ok(queryPage{Queries: []queryView{}})
	}
	cursor, refusal := s.cursor(c)
	if refusal != nil {
		return refusal
	}
	filters, refusal := s.queryFilters(c)
	if refusal != nil {
		return refusal
	}

	disk := s.onDisk()
	source := disk
	if !c.flag("disk", false) {
		source = s.logged()
	}
	matches := selectQueries(source, func(q *query) bool { return q.id <= cursor })
	counts := &pageCounts{Total: len(source), Filtered: len(source), Draw: c.integer("draw", 0)}
	for _, keep := range filters {
		matches = selectQueries(matches, keep)
		counts.Filtered = len(matches) // so a cursor alone does not lower it
	}
	counts.Earliest, counts.EarliestDisk = s.earliest(disk)

	length := c.integer("length", 100)
	if length <= 0 || length > maxQueries {
		length = maxQueries
	}
	slices.Reverse(matches)
	page := keepFirst(matches[min(c.unsigned("start", 0), len(matches)):], length)
	return ok(queryPage{each(page, (*query).view), &cursor, counts})
}

func (s *Server) cursor(c *call) (int, *reply) {
	const invalid = "Requested cursor is invalid"
	newest := s.queries.nextID - 1
	if c.param("cursor") == "" {
		return newest, nil
	}
	cursor, isNumber := c.number("cursor")
	switch {
	case !isNumber:
		return 0, badRequest(invalid, "No digits were found")
	case cursor < 0 || cursor > float64(newest):
		return 0, badRequest(invalid, "Cursor larger than largest database index")
	}
	return int(cursor), nil
}

type queryFilter func(*query) bool

// queryFilters ignores the parameters that it does not know or cannot read.
func (s *Server) queryFilters(c *call) ([]queryFilter, *reply) {
	filters := slices.Concat(timeFilters(c), textFilters(c), s.exclusions())
	for _, enum := range []struct {
		param, names string
		field        func(*query) string
	}{
		{"type", typeNames, typeOf},
		{"status", statusNames, statusOf},
		{"reply", replyNames, replyOf},
		{"dnssec", dnssecNames, func(*query) string { return dnssecUnknown }},
	} {
		given := c.param(enum.param)
		want := strings.ToUpper(given)
		switch {
		case isNamed(enum.names, want):
			filters = append(filters, func(q *query) bool { return enum.field(q) == want })
		case given != "":
			return nil, badRequest("Requested "+enum.param+" is invalid", given)
		}
	}
	return filters, nil
}

func timeFilters(c *call) (filters []queryFilter) {
	if from, given := c.number("from"); given {
		filters = append(filters, func(q *query) bool { return epoch(q.time) >= from })
	}
	if until, given := c.number("until"); given {
		filters = append(filters, func(q *query) bool { return epoch(q.time) < until })
	}
	return filters
}

// textFilters decodes its parameters a second time. They match exactly, unless
// a star makes them LIKE patterns.
func textFilters(c *call) (filters []queryFilter) {
	add := func(want string, field func(*query) string) {
		if strings.Contains(want, "*") {
			matches := like(strings.ReplaceAll(want, "*", "%"))
			filters = append(filters, func(q *query) bool { return matches(field(q)) })
		} else if want != "" {
			filters = append(filters, func(q *query) bool { return field(q) == want })
		}
	}
	add(unescape(c.param("domain")), domainOf)
	add(unescape(c.param("client_ip")), addressOf)
	add(unescape(c.param("client_name")), func(q *query) string { return q.client.Name })
	switch upstream, _, _ := strings.Cut(unescape(c.param("upstream")), " "); upstream {
	case "blocklist":
		filters = append(filters, (*query).blocked)
	case "permitted":
		filters = append(filters, func(q *query) bool { return !q.blocked() })
	case "cache":
		add(statusCache, statusOf)
	default:
		add(upstream, upstreamOf)
	}
	return filters
}

func (s *Server) exclusions() []queryFilter {
	if len(s.config.list("webserver.api.excludeDomains"))+len(s.config.list("webserver.api.excludeClients")) == 0 {
		return nil
	}
	domain, client := s.excluded("excludeDomains"), s.excluded("excludeClients")
	return []queryFilter{func(q *query) bool { return !domain(q.domain) && !client(q.client.IP, q.client.Name) }}
}

func (s *Server) suggestFilters(c *call) *reply {
	recent, count := s.recent(), max(c.integer("count", 30), 1)
	domains := slices.Concat(keepFirst(s.rankDomains(recent, false), count), keepFirst(s.rankDomains(recent, true), count))
	clients := keepFirst(s.rankClients(recent, false), count)
	return okAs("suggestions", map[string][]string{
		"domain":      distinct(each(domains, func(d domainCount) string { return d.Domain })),
		"client_ip":   each(clients, func(c clientCount) string { return c.IP }),
		"client_name": distinct(each(clients, func(c clientCount) string { return c.Name })),
		"upstream":    append(each(s.rankUpstreams(recent), upstreamView.label), "permitted"),
		"type":        strings.Fields(typeNames),
		"status":      strings.Fields(statusNames),
		"reply":       strings.Fields(replyNames),
		"dnssec":      strings.Fields(dnssecNames),
	})
}

// distinct drops empty and repeated names.
func distinct(names []string) []string {
	seen := map[string]bool{"": true}
	return slices.DeleteFunc(names, func(name string) bool {
		repeated := seen[name]
		seen[name] = true
		return repeated
	})
}
