package ftl

import (
	"fmt"
	"slices"
)

const maxSearchResults = 10000

type searchView struct {
	Domains []rowView `json:"domains"`
	Gravity []rowView `json:"gravity"`
	Results struct {
		Domains map[string]int `json:"domains"`
		Gravity map[string]int `json:"gravity"`
		Total   int            `json:"total"`
	} `json:"results"`
	Parameters searchParameters `json:"parameters"`
	Debug      *searchDebug     `json:"debug,omitempty"`
}

type searchParameters struct {
	N       int    `json:"N"`
	Partial bool   `json:"partial"`
	Domain  string `json:"domain"`
	Debug   bool   `json:"debug"`
}

type searchDebug struct {
	Domain   string              `json:"domain"`
	Punycode string              `json:"punycode"`
	Patterns map[string][]string `json:"abp_pattern"`
	RegexIDs map[string][]int    `json:"regex_ids"`
}

// search lists candidates, not a verdict: it ignores the client, precedence,
// query types and the blocking switch. N cuts the rows but not the counts.
func (s *Server) search(c *call) *reply {
	p := searchParameters{c.unsigned("N", 20), c.flag("partial", false), c.item, c.flag("debug", false)}
	switch {
	case p.Domain == "":
		return badRequest("Invalid request: No search term provided", c.path)
	case p.N > maxSearchResults:
		return badRequest("Invalid request: Requested too many results",
			fmt.Sprintf("Requested %d number of results but hard upper limit is %d", p.N, maxSearchResults))
	}
	name, refusal := toASCII(p.Domain)
	if refusal != nil {
		return refusal
	}

	exacts, regexes := s.db.domains.named(name, class{kind: exact}), []*row(nil)
	if p.Partial {
		exacts, regexes = s.entriesContaining(name, exact), s.entriesContaining(name, regex)
	}
	allowing, denying := s.regexesMatching(name, allow), s.regexesMatching(name, deny)
	regexes = slices.Concat(regexes, allowing, denying)
	blocked, nBlocked := s.searchLists(name, block, p)
	allowed, nAllowed := s.searchLists(name, allow, p)

	v := searchView{Parameters: p, Gravity: append(append([]rowView{}, blocked...), allowed...)}
	v.Domains = each(slices.Concat(keepFirst(exacts, p.N), keepFirst(regexes, p.N)), func(r *row) rowView {
		view := r.view()
		view.Domain = r.name
		return view
	})
	v.Results.Domains = map[string]int{exact: len(exacts), regex: len(regexes)}
	v.Results.Gravity = map[string]int{allow: nAllowed, block: nBlocked}
	v.Results.Total = len(exacts) + len(regexes) + nAllowed + nBlocked
	if p.Debug {
		patterns := listEntriesFor(name, allow)[1:] // FTL shows the allow form for both
		slices.Reverse(patterns)
		id := func(r *row) int { return r.id }
		v.Debug = &searchDebug{
			p.Domain, name,
			map[string][]string{"gravity": patterns, "antigravity": patterns},
			map[string][]int{allow: each(allowing, id), deny: each(denying, id)},
		}
	}
	return okAs("search", v)
}

func (s *Server) entriesContaining(text, kind string) []*row {
	contains := like("%" + text + "%")
	return slices.DeleteFunc(s.db.domains.all(class{kind: kind}), func(r *row) bool { return !contains(r.name) })
}

// regexesMatching sees only the regexes that FTL has loaded. It leaves out those
// whose groups are all disabled, but not those without a group.
func (s *Server) regexesMatching(name, typ string) []*row {
	return slices.DeleteFunc(s.db.domains.all(class{typ, regex}), func(r *row) bool {
		loaded := r.enabled && (len(r.groups) == 0 || len(s.db.enabledGroups(r.groups)) > 0)
		return !loaded || !r.pattern.matchesName(name)
	})
}

// searchLists returns the first N hits in lists of one type, and their number.
func (s *Server) searchLists(name, typ string, p searchParameters) (hits []rowView, count int) {
	contains := like("%" + name + "%")
	for _, list := range s.db.lists.byClass[class{typ: typ}] {
		file := list.download.loaded
		if file == nil {
			continue
		}
		candidates, matches := listEntriesFor(name, typ), func(entry string) bool { return file.set[entry] }
		if p.Partial {
			whole := candidates
			candidates = file.entries
			matches = func(entry string) bool { return contains(entry) || s.since(V69) && slices.Contains(whole, entry) }
		}
		for _, entry := range candidates {
			if !matches(entry) {
				continue
			}
			if count++; count <= p.N {
				view := list.listView()
				view.Domain = entry
				hits = append(hits, view)
			}
		}
	}
	return hits, count
}
