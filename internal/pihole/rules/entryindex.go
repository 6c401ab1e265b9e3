package rules

import (
	"strings"

	"golang.org/x/net/publicsuffix"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// An EntryIndex finds the entries that match a name without trying each.
// Exact entries and those for subdomains are pasted by the thousand.
type EntryIndex struct {
	exact, Below map[string][]Entry // by name
	Patterns     []Pattern          // the other regexes
	// Unreadable are the regexes that Go cannot read as FTL does.
	Unreadable []Entry
}

// A Pattern is a regex entry that has been compiled.
type Pattern struct {
	Entry
	matches func(name string) bool
}

// IndexEntries compiles and indexes the entries.
func IndexEntries(entries []Entry) EntryIndex {
	x := EntryIndex{exact: map[string][]Entry{}, Below: map[string][]Entry{}}
	for _, e := range entries {
		switch name, named := e.Name(); {
		case e.Kind == pihole.DomainKindExact:
			x.exact[name] = append(x.exact[name], e)
		case named:
			name = strings.ToLower(name)
			x.Below[name] = append(x.Below[name], e)
		default:
			if matches, err := Compile(e); err != nil {
				x.Unreadable = append(x.Unreadable, e)
			} else {
				x.Patterns = append(x.Patterns, Pattern{e, matches})
			}
		}
	}
	return x
}

// Name returns the name that an entry is for, alone or with its subdomains. Other regexes have none.
func (e Entry) Name() (_ string, ok bool) {
	if e.Kind == pihole.DomainKindExact {
		return e.Domain, true
	}
	return ParentOf(e.Domain)
}

// Matching returns the entries that match an A query for a name.
func (x EntryIndex) Matching(name string) []Entry {
	found := append(x.Above(name), x.exact[name]...)
	for _, p := range x.Patterns {
		if p.matches(name) {
			found = append(found, p.Entry)
		}
	}
	return found
}

// Above returns the entries that match a name together with all its subdomains.
func (x EntryIndex) Above(name string) (found []Entry) {
	for more := len(x.Below) > 0; more; _, name, more = strings.Cut(name, ".") {
		found = append(found, x.Below[name]...)
	}
	return found
}

// PatternEntries returns the regexes that are not simply for a name and its subdomains.
func (x EntryIndex) PatternEntries() []Entry {
	return slice.Each(x.Patterns, func(p Pattern) Entry { return p.Entry })
}

// ForOneSite reports whether all that an entry matches belongs to one site.
func (e Entry) ForOneSite() bool {
	name, named := e.Name()
	_, err := publicsuffix.EffectiveTLDPlusOne(name)
	return e.Kind == pihole.DomainKindExact || named && err == nil
}
