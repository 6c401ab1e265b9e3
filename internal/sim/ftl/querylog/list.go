package querylog

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

const maxQueries = 10000

type queryPage struct {
	Queries []QueryView `json:"queries"`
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
func (v View) listQueries(c *wire.Call) *wire.Reply {
	if v.hides(hideQueries) {
		return wire.OK(queryPage{Queries: []QueryView{}})
	}
	cursor, refusal := v.cursor(c)
	if refusal != nil {
		return refusal
	}
	filters, refusal := v.queryFilters(c)
	if refusal != nil {
		return refusal
	}

	disk := v.onDisk()
	source := disk
	if !c.Flag("disk", false) {
		source = v.logged()
	}
	matches := slice.Where(source, func(q *Query) bool { return q.id <= cursor })
	counts := &pageCounts{Total: len(source), Filtered: len(source), Draw: c.Integer("draw", 0)}
	for _, keep := range filters {
		matches = slice.Where(matches, keep)
		counts.Filtered = len(matches) // so a cursor alone does not lower it
	}
	counts.Earliest, counts.EarliestDisk = v.earliest(disk)

	length := c.Integer("length", 100)
	if length <= 0 || length > maxQueries {
		length = maxQueries
	}
	slices.Reverse(matches)
	page := slice.Range(matches, c.Unsigned("start", 0), length)
	return wire.OK(queryPage{slice.Each(page, (*Query).View), &cursor, counts})
}

func (v View) cursor(c *wire.Call) (int, *wire.Reply) {
	const invalid = "Requested cursor is invalid"
	newest := v.nextID - 1
	if c.Param("cursor") == "" {
		return newest, nil
	}
	cursor, isNumber := c.Number("cursor")
	switch {
	case !isNumber:
		return 0, wire.BadRequest(invalid, "No digits were found")
	case cursor < 0 || cursor > float64(newest):
		return 0, wire.BadRequest(invalid, "Cursor larger than largest database index")
	}
	return int(cursor), nil
}

type queryFilter func(*Query) bool

// queryFilters ignores the parameters that it does not know or cannot read.
func (v View) queryFilters(c *wire.Call) ([]queryFilter, *wire.Reply) {
	filters := slices.Concat(timeFilters(c), textFilters(c), v.exclusions())
	for _, enum := range []struct {
		param, names string
		field        func(*Query) string
	}{
		{"type", typeNames, typeOf},
		{"status", statusNames, statusOf},
		{"reply", replyNames, replyOf},
		{"dnssec", dnssecNames, func(*Query) string { return dnssecUnknown }},
	} {
		given := c.Param(enum.param)
		want := strings.ToUpper(given)
		switch {
		case isNamed(enum.names, want):
			filters = append(filters, func(q *Query) bool { return enum.field(q) == want })
		case given != "":
			return nil, wire.BadRequest("Requested "+enum.param+" is invalid", given)
		}
	}
	return filters, nil
}

func timeFilters(c *wire.Call) (filters []queryFilter) {
	if from, given := c.Number("from"); given {
		filters = append(filters, func(q *Query) bool { return wire.Epoch(q.Time) >= from })
	}
	if until, given := c.Number("until"); given {
		filters = append(filters, func(q *Query) bool { return wire.Epoch(q.Time) < until })
	}
	return filters
}

// textFilters decodes its parameters a second time. They match exactly, unless
// a star makes them LIKE patterns.
func textFilters(c *wire.Call) (filters []queryFilter) {
	add := func(want string, field func(*Query) string) {
		if strings.Contains(want, "*") {
			matches := syntax.Like(strings.ReplaceAll(want, "*", "%"))
			filters = append(filters, func(q *Query) bool { return matches(field(q)) })
		} else if want != "" {
			filters = append(filters, func(q *Query) bool { return field(q) == want })
		}
	}
	add(wire.Unescape(c.Param("domain")), domainOf)
	add(wire.Unescape(c.Param("client_ip")), addressOf)
	add(wire.Unescape(c.Param("client_name")), func(q *Query) string { return q.Client.Name })
	switch upstream, _, _ := strings.Cut(wire.Unescape(c.Param("upstream")), " "); upstream {
	case "blocklist":
		filters = append(filters, (*Query).Blocked)
	case "permitted":
		filters = append(filters, func(q *Query) bool { return !q.Blocked() })
	case "cache":
		add(StatusCache, statusOf)
	default:
		add(upstream, upstreamOf)
	}
	return filters
}

func (v View) exclusions() []queryFilter {
	if len(v.Config.List("webserver.api.excludeDomains"))+len(v.Config.List("webserver.api.excludeClients")) == 0 {
		return nil
	}
	domain, client := v.excluded("excludeDomains"), v.excluded("excludeClients")
	return []queryFilter{func(q *Query) bool { return !domain(q.Domain) && !client(q.Client.IP, q.Client.Name) }}
}

func (v View) suggestFilters(c *wire.Call) *wire.Reply {
	recent, count := v.recent(), max(c.Integer("count", 30), 1)
	domains := slices.Concat(slice.First(v.rankDomains(recent, false), count), slice.First(v.rankDomains(recent, true), count))
	clients := slice.First(v.rankClients(recent, false), count)
	names := slice.Each(clients, func(c clientCount) string { return c.Name })
	return wire.OKAs("suggestions", map[string][]string{
		"domain":      slice.Distinct(slice.Each(domains, func(d domainCount) string { return d.Domain })),
		"client_ip":   slice.Each(clients, func(c clientCount) string { return c.IP }),
		"client_name": slices.DeleteFunc(slice.Distinct(names), func(name string) bool { return name == "" }),
		"upstream":    append(slice.Each(v.rankUpstreams(recent), upstreamView.label), "permitted"),
		"type":        strings.Fields(typeNames),
		"status":      strings.Fields(statusNames),
		"reply":       strings.Fields(replyNames),
		"dnssec":      strings.Fields(dnssecNames),
	})
}
