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
	index    entryIndex         // of those without options
	// companions has, for each group, the enabled groups of the clients that are in it.
	companions map[string][]string
}

func newEntryAudit(book groupBook, domains []pihole.Domain, clients []pihole.Client, messages []pihole.Message) entryAudit {
	a := entryAudit{book: book, messages: messages, byText: map[string][]entry{}, companions: map[string][]string{}}
	var plain []entry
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
		if !strings.Contains(e.Domain, ";") {
			plain = append(plain, e)
		}
	}
	a.index = indexEntries(plain)
	for _, c := range clients {
		groups := common(book.names.Of(c.Groups), book.enabled)
		for _, name := range groups {
			a.companions[name] = union(a.companions[name], groups...)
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
	allows := a.index
	allows.patterns = slices.DeleteFunc(slices.Clone(allows.patterns), func(p pattern) bool { return p.Type != pihole.DomainTypeAllow })
	holes := a.holes()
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
			observed := fmt.Sprintf("The %s covers it in %s", winner.label(), tool.Some(a.beaten(groups, *winner)))
			if !shares(groups, winner.Groups) {
				observed += ", whose members are also in " + tool.Some(common(winner.Groups, a.book.enabled))
			}
			add(conflict, observed+".", "Allow wins, so it blocks nothing there.", fix)
		case holes[e.id] != nil:
			allow := holes[e.id]
			observed := fmt.Sprintf("The %s, which is in %s, lifts it for that name in %s.", allow.label(), tool.Some(allow.Groups), tool.Some(a.beaten(groups, *allow)))
			add(conflict, observed, "Allow wins, so that name resolves there.", allow.match().disabling())
		case e.Type == pihole.DomainTypeDeny && e.Kind == pihole.DomainKindExact:
			rest = append(rest, e)
		case twin != nil:
			found = append(found, e.coveredBy("The "+twin.label(), ""))
		}
	}
	return found, rest
}

// rivals returns an allow entry that beats e, and one of its own type that covers it in all its groups for good.
func (a entryAudit) rivals(e entry, among entryIndex) (winner, twin *entry) {
	groups := common(e.Groups, a.book.enabled)
	for _, other := range a.covering(e, among) {
		switch shared := common(groups, other.Groups); {
		case other.Type == e.Type && len(shared) == len(groups) && other.ends == "" && twin == nil:
			twin = &other
		case other.Type != e.Type && e.Type == pihole.DomainTypeDeny && a.beaten(groups, other) != nil && winner == nil:
			winner = &other
		}
	}
	return winner, twin
}

// holes returns, by a deny regex's id, an allow entry that lifts a part of it and is hardly
// meant as its exception: it is for the blocked site itself, or was made for other groups.
func (a entryAudit) holes() map[int64]*entry {
	found := map[int64]*entry{}
	for _, allow := range a.entries {
		name, named := allow.name()
		if allow.Type != pihole.DomainTypeAllow || !named {
			continue
		}
		for _, deny := range a.index.matching(name) {
			site, _ := deny.name()
			meant := site != name && shares(deny.Groups, allow.Groups)
			if deny.Type == pihole.DomainTypeDeny && !meant && !deny.blocksAll() && a.beaten(common(deny.Groups, a.book.enabled), allow) != nil {
				found[deny.id] = &allow
			}
		}
	}
	return found
}

// blocksAll reports whether a regex matches names that have nothing in common.
func (e entry) blocksAll() bool {
	matching := indexEntries([]entry{e}).matching
	return every(probes, func(name string) bool { return matching(name) != nil })
}

// beaten returns those of a deny entry's groups in which an allow entry wins. It need not
// be in the group itself: one that a member has through any other group wins too.
func (a entryAudit) beaten(groups []string, allow entry) (lost []string) {
	for _, name := range groups {
		if slices.Contains(allow.Groups, name) || shares(a.companions[name], allow.Groups) {
			lost = append(lost, name)
		}
	}
	return lost
}

func (e entry) coveredBy(what, caveat string) report.Finding {
	return redundant.finding(e.label(), what+" covers it in all its groups.", "Removing it changes no verdict"+caveat+".", e.removal())
}

// covering returns the other entries that match every name that e does.
func (a entryAudit) covering(e entry, among entryIndex) (wider []entry) {
	switch name, named := e.name(); {
	case e.Kind == pihole.DomainKindExact:
		wider = among.matching(name)
	case named:
		wider = among.above(name)
	default:
		wider = slices.Clone(a.byText[string(e.Kind)+e.Domain])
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
		_, twin := a.rivals(c, a.index)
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
