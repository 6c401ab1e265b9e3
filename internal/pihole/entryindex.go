package pihole

import (
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// An entryIndex finds the entries that match a name without trying each.
// Exact entries and those for subdomains are pasted by the thousand.
type entryIndex struct {
	exact, below map[string][]entry // by name
	patterns     []pattern          // the other regexes
	// unreadable are the regexes that Go cannot read as FTL does.
	unreadable []entry
}

type pattern struct {
	entry
	rule
}

func indexEntries(entries []entry) entryIndex {
	x := entryIndex{exact: map[string][]entry{}, below: map[string][]entry{}}
	for _, e := range entries {
		switch name, named := e.name(); {
		case e.Kind == pihole.DomainKindExact:
			x.exact[name] = append(x.exact[name], e)
		case named:
			name = strings.ToLower(name)
			x.below[name] = append(x.below[name], e)
		default:
			x.addPattern(e)
		}
	}
	return x
}

func (x *entryIndex) addPattern(e entry) {
	r, err := compile(e)
	if err != nil {
		x.unreadable = append(x.unreadable, e)
		return
	}
	x.patterns = append(x.patterns, pattern{e, r})
}

// name returns the name that an entry is for, alone or with its subdomains. Other regexes have none.
func (e entry) name() (_ string, ok bool) {
	if e.Kind == pihole.DomainKindExact {
		return e.Domain, true
	}
	return parentOf(e.Domain)
}

// matching returns the entries that match an A query for a name.
func (x entryIndex) matching(name string) []entry {
	found := append(x.above(name), x.exact[name]...)
	for _, p := range x.patterns {
		if p.matches(name) {
			found = append(found, p.entry)
		}
	}
	return found
}

// above returns the entries that match a name together with all its subdomains.
func (x entryIndex) above(name string) (found []entry) {
	for more := len(x.below) > 0; more; _, name, more = strings.Cut(name, ".") {
		found = append(found, x.below[name]...)
	}
	return found
}

func (x entryIndex) patternEntries() []entry {
	return tool.Each(x.patterns, func(p pattern) entry { return p.entry })
}
