package rules

import (
	"cmp"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Ends knows from the journal when the timed entries end. FTL itself does not.
type Ends struct {
	edits  map[string][]change.TimedEdit[Entry]
	groups map[string]string // their names now, by identity
	Unread error
}

// ReadEnds reads the timed entries from the journal.
func ReadEnds(j *journal.Journal, groups []Group) Ends {
	e := Ends{groups: map[string]string{}}
	for _, g := range groups {
		e.groups[g.Identity().ID] = g.Name
	}
	e.edits, e.Unread = change.TimedEdits[Entry](j, KindEntry)
	return e
}

// Of says when an entry ends, and for which groups if not for all. It is empty for an entry without an end.
func (e Ends) Of(row Entry) string {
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

// ByGroup returns when an entry leaves each of the groups in which it is timed.
func (e Ends) ByGroup(row Entry) map[string]tool.Time {
	until := map[string]tool.Time{}
	for _, edit := range e.edits[row.Key()] {
		for _, group := range e.timedGroups(edit, row) {
			until[group] = tool.At(edit.Ends)
		}
	}
	return until
}

// timedGroups returns the groups that an entry leaves when an edit ends.
func (e Ends) timedGroups(edit change.TimedEdit[Entry], row Entry) []string {
	if !edit.Covers(row) {
		return nil
	}
	return slice.Common(row.Groups, slice.Each(Granted(edit.Edit), func(name string) string { return cmp.Or(e.groups[edit.Refs[name]], name) }))
}

// FoundEntry converts an entry that a search found, as far as is needed to tell when it ends.
func FoundEntry(d pihole.SearchDomain, names tool.GroupNames) Entry {
	return EntryOf(pihole.Domain{ID: d.ID, DateAdded: d.DateAdded, Domain: d.Domain, Type: d.Type, Kind: d.Kind, Groups: d.Groups}, names)
}

// Ending is what follows the mention of an entry in a sentence.
func Ending(ends string) string {
	if ends == "" {
		return ""
	}
	return " (ends " + ends + ")"
}

// A GroupBook is the names of all groups, which are enabled, and when entries leave them.
type GroupBook struct {
	Names        tool.GroupNames
	All, Enabled []string
	Ends         Ends
	Restrictions []Restriction
}

// BookOf returns a book that knows of no ends.
func BookOf(groups []Group) GroupBook {
	book := GroupBook{Names: tool.GroupNames{}, Restrictions: Restrictions(groups)}
	for _, g := range groups {
		book.Names[g.ID], book.All = g.Name, append(book.All, g.Name)
		if g.Enabled {
			book.Enabled = append(book.Enabled, g.Name)
		}
	}
	return book
}

// ByDefault returns the groups of a client that has no row.
func (book GroupBook) ByDefault() []string { return book.Names.Of([]int64{DefaultGroup}) }
