package lists

import (
	"cmp"
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/restriction"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A keeper switches a restriction's group, adds members and refreshes addresses, so its rows are soon not as a change
// left them. An undo therefore puts the earlier restriction back, and the rows follow from that.

// undoRestrictions takes back a change to restrictions. It reports whether the records are of one.
func (tx *Tx) undoRestrictions(ctx context.Context, records []journal.Record) (done bool, err error) {
	groups, err := editsIn[rules.Group](records, rules.KindGroup)
	if err != nil {
		return false, err
	}
	entries, err := editsIn[rules.Entry](records, rules.KindEntry)
	if err != nil {
		return false, err
	}
	isOne := func(e change.Edit[rules.Group]) bool {
		return restrictionIn(e.Before) != nil || restrictionIn(e.After) != nil
	}
	if len(groups) == 0 || !slice.Every(groups, isOne) {
		return false, nil
	}
	for _, e := range groups {
		var has *restriction.Restriction
		name := cmp.Or(restrictionIn(e.After), restrictionIn(e.Before)).Name
		if p := tx.plannedAs(name); p != nil {
			has = &p.Restriction.Restriction
		}
		back, err := restriction.TakeBack(restrictionIn(e.Before), restrictionIn(e.After), has, tx.Now())
		if err != nil {
			return true, err
		} else if back == nil {
			tx.EndRestriction(name)
			continue
		}
		content, err := tx.contentBefore(ctx, rules.Restriction{Restriction: *back, Group: *e.Before}, entries)
		if err != nil {
			return true, err
		}
		if err := tx.PutRestriction(*back, content); err != nil {
			return true, err
		}
	}
	return true, nil
}

// restrictionIn returns the restriction of a group that may be nil, or nil.
func restrictionIn(g *rules.Group) *restriction.Restriction {
	if g == nil {
		return nil
	}
	if r, err := restriction.Parse(g.Comment); err == nil {
		return &r
	}
	return nil
}

func editsIn[T change.Object](records []journal.Record, kind string) (all []change.Edit[T], err error) {
	for _, r := range records {
		if r.Kind != kind {
			continue
		}
		edits, err := change.Edits[T](r)
		if err != nil {
			return nil, err
		}
		all = append(all, edits...)
	}
	return all, nil
}

// contentBefore returns the entries that a restriction had before some edits. Addresses for SafeSearch stay as they are now.
func (tx *Tx) contentBefore(ctx context.Context, r rules.Restriction, edits []change.Edit[rules.Entry]) (Content, error) {
	stored, err := tx.readForRestrictions(ctx, false)
	if err != nil {
		return Content{}, err
	}
	own := slice.Where(stored, r.Owns)
	content := Content{slices.DeleteFunc(slices.Clone(own), rules.Entry.IsSafeSearch), slice.Where(own, rules.Entry.IsSafeSearch)}
	hasSafeSearch := len(content.SafeSearch) > 0
	for _, e := range edits {
		switch entry := e.Subject(); {
		case !r.Owns(entry) || entry.Type == pihole.DomainTypeAllow:
		case e.Before == nil:
			content.Blocks = slices.DeleteFunc(content.Blocks, func(other rules.Entry) bool { return other.Key() == entry.Key() })
		case e.After != nil:
		case !entry.IsSafeSearch():
			content.Blocks = append(content.Blocks, entry)
		case !hasSafeSearch:
			content.SafeSearch = append(content.SafeSearch, entry)
		}
	}
	if !r.SafeSearch {
		content.SafeSearch = nil
	}
	return Content{append([]rules.Entry{}, content.Blocks...), append([]rules.Entry{}, content.SafeSearch...)}, nil
}

// withoutDerived returns an ordinary change's records without the entries that it rewrote only to keep a pause or SafeSearch right.
func withoutDerived(records []journal.Record) ([]journal.Record, error) {
	records = slices.Clone(records)
	for i, r := range records {
		edits, err := editsIn[rules.Entry](records[i:i+1], rules.KindEntry)
		if err != nil {
			return nil, err
		} else if edits == nil {
			continue
		}
		records[i].Edits = nil
		for at, e := range edits {
			entry, isReplaced := e.Subject(), e.Before == nil || e.After == nil
			isDerived := entry.IsSafeSearch() || entry.IsMarked() && entry.Type == pihole.DomainTypeAllow
			if !isReplaced || !isDerived {
				records[i].Edits = append(records[i].Edits, r.Edits[at])
			}
		}
	}
	return slices.DeleteFunc(records, func(r journal.Record) bool { return r.Kind == rules.KindEntry && r.Edits == nil }), nil
}
