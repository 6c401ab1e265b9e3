package pihole

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// An entryAudit compares the enabled entries with each other.
type entryAudit struct {
	book     groupBook
	messages []pihole.Message
	entries  []entry
	byText   map[string][]entry // by kind and text
	patterns []pattern          // regexes without options, other than those for subdomains
}

type pattern struct {
	entry
	rule
}

func newEntryAudit(book groupBook, domains []pihole.Domain, messages []pihole.Message) entryAudit {
	a := entryAudit{book: book, messages: messages, byText: map[string][]entry{}}
	for _, d := range domains {
		if !d.Enabled {
			continue
		}
		e := entryOf(d, book.names)
		e.ends = book.ends.of(e)
		a.entries = append(a.entries, e)
		if a.unmatchable(e) != "" {
			continue
		}
		key := string(e.Kind) + e.Domain
		a.byText[key] = append(a.byText[key], e)
		if _, simple := parentOf(e.Domain); e.Kind == pihole.DomainKindRegex && !simple && !strings.Contains(e.Domain, ";") {
			if r, err := compile(e); err == nil {
				a.patterns = append(a.patterns, pattern{e, r})
			}
		}
	}
	return a
}

func (e entry) label() string {
	return fmt.Sprintf("%s %s entry %d %s", e.Kind, e.Type, e.id, tool.Quote(e.Domain)) + ending(e.ends)
}

func (e entry) removal() *report.Fix {
	return tools.PiholeRemoveDomainsArgs{Domains: []string{idText(e.id)}}.Fix()
}

// faults returns what the entries alone show, and the exact deny entries that a regex or a list may make needless.
func (a entryAudit) faults() (found []report.Finding, rest []entry) {
	// Trying every deny regex on every name would take their product, and tells nothing here.
	allows := slices.DeleteFunc(slices.Clone(a.patterns), func(p pattern) bool { return p.Type != pihole.DomainTypeAllow })
	for _, e := range a.entries {
		add := func(p problem, observed, inferred string, fix *report.Fix) {
			found = append(found, p.finding(e.label(), observed, inferred, fix))
		}
		groups := common(e.Groups, a.book.enabled)
		if why := a.unmatchable(e); why != "" {
			add(neverMatches, why, "No query can match it.", e.removal())
			continue
		} else if len(groups) == 0 {
			observed, fix := homeless(e.Groups, tools.PiholeUpdateDomainArgs{Domain: idText(e.id), Groups: a.book.byDefault()}.Fix())
			add(noGroup, observed, "It applies to nobody.", fix)
			continue
		}
		switch winner, twin := a.rivals(e, allows); {
		case winner != nil:
			fix := tools.PiholeUpdateDomainArgs{Domain: idText(winner.id), Enabled: new(false)}.Fix().
				For("let the deny entry win, by disabling the allow entry for all its names and groups")
			add(conflict, fmt.Sprintf("The %s covers it in %s.", winner.label(), tool.Some(common(groups, winner.Groups))), "Allow wins, so it blocks nothing there.", fix)
		case e.Type == pihole.DomainTypeDeny && e.Kind == pihole.DomainKindExact:
			rest = append(rest, e)
		case twin != nil:
			found = append(found, e.coveredBy("The "+twin.label(), ""))
		}
	}
	return found, rest
}

// rivals returns an allow entry that beats e, and one of its own type that covers it in all its groups for good.
func (a entryAudit) rivals(e entry, patterns []pattern) (winner, twin *entry) {
	groups := common(e.Groups, a.book.enabled)
	for _, other := range a.covering(e, patterns) {
		switch shared := common(groups, other.Groups); {
		case other.Type == e.Type && len(shared) == len(groups) && other.ends == "" && twin == nil:
			twin = &other
		case other.Type != e.Type && e.Type == pihole.DomainTypeDeny && len(shared) > 0 && winner == nil:
			winner = &other
		}
	}
	return winner, twin
}

func (e entry) coveredBy(what, caveat string) report.Finding {
	return redundant.finding(e.label(), what+" covers it in all its groups.", "Removing it changes no verdict"+caveat+".", e.removal())
}

// covering returns the other entries that match every name that e does.
func (a entryAudit) covering(e entry, patterns []pattern) (wider []entry) {
	wider = slices.Clone(a.byText[string(e.Kind)+e.Domain])
	name, simple := parentOf(e.Domain)
	if e.Kind == pihole.DomainKindExact {
		name, simple = e.Domain, true
		for _, p := range patterns {
			if p.matches(name) {
				wider = append(wider, p.entry)
			}
		}
	}
	for more := simple; more; _, name, more = strings.Cut(name, ".") {
		wider = append(wider, a.byText[string(pihole.DomainKindRegex)+withSubdomains(name)]...)
	}
	return slices.DeleteFunc(wider, func(other entry) bool { return other.id == e.id })
}

const usualLookups, maxLookups = 20, 1000

// alreadyListed finds the exact deny entries that add nothing. FTL searches its
// lists for one name in a request, so only the newest few are looked up.
func (b *Box) alreadyListed(ctx context.Context, a entryAudit, all []entry, lookups int) (found []report.Finding, note string) {
	slices.SortFunc(all, func(x, y entry) int { return cmp.Compare(y.id, x.id) })
	if len(all) > lookups {
		note = fmt.Sprintf("Of %d exact deny entries, the newest %d were checked for redundancy, and a few that a regex covers. lookups raises that, to %d at most.", len(all), lookups, maxLookups)
	}
	spare := lookups // for older entries that a regex covers
	for i, c := range tool.Slice(all, 0, maxLookups) {
		_, twin := a.rivals(c, a.patterns)
		if i >= lookups && (twin == nil || spare == 0) {
			continue
		} else if i >= lookups {
			spare--
		}
		matches, err := b.matches(ctx, c.Domain, a.book)
		if err != nil {
			return found, fmt.Sprintf("Not every exact deny entry was checked for redundancy: %v.", err)
		}
		// Only an exact entry outranks an allow list.
		if slices.ContainsFunc(matches, func(m Match) bool { return m.source == allowList && m.enabled }) {
			continue
		}
		listed := slices.IndexFunc(matches, func(m Match) bool {
			return m.source == blockList && m.enabled && len(ftl.Missing(common(c.Groups, a.book.enabled), m.Groups)) == 0
		})
		if twin != nil {
			found = append(found, c.coveredBy("The "+twin.label(), ""))
		} else if listed >= 0 {
			found = append(found, c.coveredBy("The block list "+tool.Quote(matches[listed].List), " while the list keeps the name"))
		}
	}
	return found, note
}
