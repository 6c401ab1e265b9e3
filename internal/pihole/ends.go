package pihole

import (
	"cmp"
	"context"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// ends knows from the journal when the timed entries end. FTL itself does not.
type ends struct {
	edits  map[string][]change.TimedEdit[entry]
	groups map[string]string // their names now, by identity
	unread error
}

func (b *Box) ends(groups []group) ends {
	e := ends{groups: map[string]string{}}
	for _, g := range groups {
		e.groups[g.Identity().ID] = g.Name
	}
	e.edits, e.unread = change.TimedEdits[entry](b.journal, kindEntry)
	return e
}

// of words when an entry ends, with the groups unless it ends for all of them. It is empty for one that stays.
func (e ends) of(row entry) string {
	if len(e.edits) == 0 {
		return ""
	}
	var parts []string
	for _, edit := range e.edits[row.Key()] {
		switch timed := e.timedGroups(edit, row); {
		case len(timed) == 0:
		case len(timed) == len(row.Groups):
			parts = append(parts, tool.At(edit.Ends).String())
		default:
			parts = append(parts, tool.At(edit.Ends).String()+" for "+tool.Some(timed))
		}
	}
	return strings.Join(parts, "; ")
}

// byGroup returns when an entry leaves each of the groups in which it is timed.
func (e ends) byGroup(row entry) map[string]tool.Time {
	until := map[string]tool.Time{}
	for _, edit := range e.edits[row.Key()] {
		for _, group := range e.timedGroups(edit, row) {
			until[group] = tool.At(edit.Ends)
		}
	}
	return until
}

// timedGroups returns the groups that an entry leaves when an edit ends.
func (e ends) timedGroups(edit change.TimedEdit[entry], row entry) []string {
	if !edit.Covers(row) {
		return nil
	}
	return common(row.Groups, tool.Each(granted(edit.Edit), func(name string) string { return cmp.Or(e.groups[edit.Refs[name]], name) }))
}

// ofFound is of for an entry that a search found.
func (e ends) ofFound(d pihole.SearchDomain, names tool.GroupNames) string {
	return e.of(foundEntry(d, names))
}

func foundEntry(d pihole.SearchDomain, names tool.GroupNames) entry {
	return entryOf(pihole.Domain{ID: d.ID, DateAdded: d.DateAdded, Domain: d.Domain, Type: d.Type, Kind: d.Kind, Groups: d.Groups}, names)
}

// ending is what follows the mention of an entry in a sentence.
func ending(ends string) string {
	if ends == "" {
		return ""
	}
	return " (ends " + ends + ")"
}

// ListDomains implements pihole_list_domains.
func (b *Box) ListDomains(ctx context.Context, args tools.PiholeListDomainsArgs) (page tool.Page[tools.PiholeListDomainsRow], err error) {
	var g tool.Gather
	reply := tool.Get(ctx, &g, "entries", b.api.ListDomains)
	book := tool.Get(ctx, &g, "groups", b.groupBook)
	if err := cmp.Or(g.Errors()...); err != nil {
		return page, err
	}
	page.Paging, page.Notes = args.Paging, tool.Caveat(book.ends.unread)
	for _, d := range reply.Domains {
		if cmp.Or(args.Type, d.Type) != d.Type || cmp.Or(args.Kind, d.Kind) != d.Kind || args.Contains != "" && !tool.Contains(args.Contains, d.Domain, d.Unicode, d.Comment) {
			continue
		}
		e := entryOf(d, book.names)
		page.Add(tools.PiholeListDomainsRow{
			ID: d.ID, Domain: d.Domain, Type: string(d.Type), Kind: string(d.Kind), Enabled: d.Enabled, Groups: e.Groups, Comment: d.Comment, Ends: book.ends.of(e),
		})
	}
	return page, nil
}
