package gravitydb

import (
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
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
func (a View) search(c *wire.Call) *wire.Reply {
	p := searchParameters{c.Unsigned("N", 20), c.Flag("partial", false), c.Item, c.Flag("debug", false)}
	switch {
	case p.Domain == "":
		return wire.BadRequest("Invalid request: No search term provided", c.Path)
	case p.N > maxSearchResults:
		return wire.BadRequest("Invalid request: Requested too many results",
			fmt.Sprintf("Requested %d number of results but hard upper limit is %d", p.N, maxSearchResults))
	}
	name, refusal := toASCII(p.Domain)
	if refusal != nil {
		return refusal
	}

	exacts, regexes := a.domains.named(name, class{kind: exact}), []*row(nil)
	if p.Partial {
		exacts, regexes = a.entriesContaining(name, exact), a.entriesContaining(name, regex)
	}
	allowing, denying := a.regexesMatching(name, allow), a.regexesMatching(name, deny)
	regexes = slices.Concat(regexes, allowing, denying)
	blocked, nBlocked := a.searchLists(name, block, p)
	allowed, nAllowed := a.searchLists(name, allow, p)

	v := searchView{Parameters: p, Gravity: append(append([]rowView{}, blocked...), allowed...)}
	v.Domains = slice.Each(slices.Concat(slice.First(exacts, p.N), slice.First(regexes, p.N)), func(r *row) rowView {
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
			map[string][]int{allow: slice.Each(allowing, id), deny: slice.Each(denying, id)},
		}
	}
	return wire.OKAs("search", v)
}

func (a View) entriesContaining(text, kind string) []*row {
	contains := syntax.Like("%" + text + "%")
	return slices.DeleteFunc(a.domains.all(class{kind: kind}), func(r *row) bool { return !contains(r.name) })
}

// regexesMatching sees only the regexes that FTL has loaded. It leaves out those
// whose groups are all disabled, but not those without a group.
func (a View) regexesMatching(name, typ string) []*row {
	return slices.DeleteFunc(a.domains.all(class{typ, regex}), func(r *row) bool {
		loaded := r.enabled && (len(r.groups) == 0 || len(a.enabledGroups(r.groups)) > 0)
		return !loaded || !r.pattern.matchesName(name)
	})
}

// searchLists returns the first N hits in lists of one type, and their number.
func (a View) searchLists(name, typ string, p searchParameters) (hits []rowView, count int) {
	contains := syntax.Like("%" + name + "%")
	for _, list := range a.lists.byClass[class{typ: typ}] {
		file := list.download.loaded
		if file == nil {
			continue
		}
		candidates, matches := listEntriesFor(name, typ), func(entry string) bool { return file.set[entry] }
		if p.Partial {
			whole := candidates
			candidates = file.entries
			matches = func(entry string) bool { return contains(entry) || a.Since69 && slices.Contains(whole, entry) }
		}
		for _, entry := range candidates {
			if !matches(entry) {
				continue
			}
			count++
			if count <= p.N {
				view := list.listView()
				view.Domain = entry
				hits = append(hits, view)
			}
		}
	}
	return hits, count
}
