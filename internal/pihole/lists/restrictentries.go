package lists

import (
	"context"
	"slices"
	"strconv"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/effect"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// alignEntries gives each restriction its entries, and removes those whose restriction is gone.
// rows are the client rows as they will be, or nil if they have not been read.
func (tx *Tx) alignEntries(ctx context.Context, rows []rules.Client) error {
	others := change.Planned[rules.Entry](tx.Tx)
	hasPause := slices.ContainsFunc(tx.planned(), func(p *planned) bool { return p.Pause && !p.ended })
	hasSafeSearch := slices.ContainsFunc(tx.planned(), func(p *planned) bool { return p.SafeSearch })
	addsRegex := slices.ContainsFunc(others, func(e change.Edit[rules.Entry]) bool { return e.After != nil && e.After.Kind == pihole.DomainKindRegex })
	if bears := tx.revises || hasPause && len(others)+len(rows) > 0 || hasSafeSearch && addsRegex; !bears {
		return nil
	}
	stored, err := tx.readForRestrictions(ctx, hasPause)
	if err != nil {
		return err
	}
	// What another tool does to a restriction's entry in this change is left to that tool.
	stored = slice.Where(stored, func(e rules.Entry) bool {
		return !slices.ContainsFunc(others, func(edit change.Edit[rules.Entry]) bool { return edit.Subject().Key() == e.Key() })
	})
	rest := slice.Where(stored, func(e rules.Entry) bool { return !e.IsMarked() })
	for _, e := range others {
		if e.After != nil {
			rest = append(rest, *e.After)
		}
	}

	var blocks, safe, pauses []rules.Entry
	for _, p := range slice.Where(tx.planned(), func(p *planned) bool { return !p.ended && !p.Pause }) {
		own := slice.Where(stored, p.Owns)
		if tx.refresh != nil {
			p.content.SafeSearch = tx.refresh(p.Restriction.Restriction, own)
		}
		blocks = append(blocks, tx.placed(p, own, p.content.Blocks, false)...)
		safe = append(safe, tx.placed(p, own, p.content.SafeSearch, true)...)
	}
	safe = triedLast(safe, slices.Concat(rest, blocks))
	for _, p := range slice.Where(tx.planned(), func(p *planned) bool { return !p.ended && p.Pause }) {
		pause, err := tx.pauseEntry(ctx, p, rows, slices.Concat(blocks, safe, rest))
		if err != nil {
			return err
		}
		pauses = append(pauses, pause)
	}
	wanted := slices.Concat(blocks, safe, pauses)
	tx.expectRestrictions(stored, wanted, rest)
	return tx.putMarked(ctx, slice.Where(stored, tx.isOurs), wanted)
}

// readForRestrictions reads the regex entries. A pause depends on the exact ones too.
func (tx *Tx) readForRestrictions(ctx context.Context, exactToo bool) ([]rules.Entry, error) {
	names := rules.BookOf(tx.Groups.All()).Names
	if exactToo {
		return rules.Entries(tx.Box.API()).Load(ctx, nil, names)
	}
	return rules.Regexes(ctx, tx.Box.API(), names)
}

// isOurs reports whether an entry is a part of a restriction that this change knows, or of one that is gone.
// It is not if its group has a comment that cannot be read, or was made after the groups were read.
func (tx *Tx) isOurs(e rules.Entry) bool {
	isOthers := func(name string) bool {
		g, exists := tx.Groups.Get(name)
		_, unnamed := strconv.Atoi(name)
		return g.IsRestriction() || !exists && unnamed == nil
	}
	isKnown := slices.ContainsFunc(tx.planned(), func(p *planned) bool { return p.Owns(e) })
	return isKnown || tx.revises && e.IsMarked() && !slices.ContainsFunc(e.Groups, isOthers)
}

// placed returns a restriction's entries for SafeSearch, or its others, in the groups that they are to have.
// They are the given ones, or with nil those that it has.
func (tx *Tx) placed(p *planned, own, given []rules.Entry, safeSearch bool) []rules.Entry {
	own = slice.Where(own, func(e rules.Entry) bool { return e.IsSafeSearch() == safeSearch })
	entries := slices.Clone(given)
	if given == nil {
		entries = own
	}
	for i, e := range entries {
		if at := slices.IndexFunc(own, func(had rules.Entry) bool { return had.Unmarked() == e.Unmarked() }); at >= 0 {
			entries[i] = own[at]
			entries[i].Enabled = own[at].Enabled || p.isRemade
		}
		if given != nil || tx.isForDefault(p.Restriction.Restriction) {
			entries[i].Groups = tx.entryGroups(p, p.Group.Enabled)
		}
	}
	return entries
}

func (tx *Tx) entryGroups(p *planned, on bool) []string {
	if on && tx.isForDefault(p.Restriction.Restriction) {
		return slice.Union([]string{p.Group.Name}, tx.DefaultName())
	}
	return []string{p.Group.Name}
}

// triedLast returns the entries for SafeSearch so that they come after every block of the same names.
// FTL takes the oldest regex that matches, so a later block of YouTube would otherwise be answered with an address.
func triedLast(safe, others []rules.Entry) []rules.Entry {
	blocks := rules.IndexEntries(slice.Where(others, func(e rules.Entry) bool {
		return e.Type == pihole.DomainTypeDeny && e.Kind == pihole.DomainKindRegex && !rules.Redirects(e.Domain)
	}))
	for _, engine := range rules.Engines {
		rivals := slices.Concat(slice.Each(engine.Names, blocks.Matching)...)
		for i, e := range safe {
			isLater := func(rival rules.Entry) bool { return rival.ID == 0 || rival.ID > e.ID }
			if engine.Has(e) && e.ID != 0 && slices.ContainsFunc(rivals, isLater) {
				safe[i] = e.Renewed()
			}
		}
	}
	return safe
}

// restrictionEntries is the store of the entries that follow from restrictions. They need no
// guard against redirects: theirs go only to what the Pi-hole gives for the safe hosts.
type restrictionEntries struct{ rules.Store[rules.Entry] }

// putMarked plans the edits from the restrictions' entries as they are to those that are wanted.
func (tx *Tx) putMarked(ctx context.Context, stored, wanted []rules.Entry) error {
	isIn := func(all []rules.Entry) func(rules.Entry) bool {
		return func(e rules.Entry) bool {
			return slices.ContainsFunc(all, func(other rules.Entry) bool {
				return other.Key() == e.Key() && other.Enabled == e.Enabled && slices.Equal(other.Groups, e.Groups)
			})
		}
	}
	gone, put := slices.DeleteFunc(slices.Clone(stored), isIn(wanted)), slices.DeleteFunc(slices.Clone(wanted), isIn(stored))
	if len(gone)+len(put) == 0 {
		return nil
	}
	entries, err := Open(ctx, tx, restrictionEntries{rules.Entries(tx.Box.API())}, slice.Distinct(slice.Each(slices.Concat(put, gone), rules.Entry.Key))...)
	if err != nil {
		return err
	}
	for _, e := range gone {
		entries.Delete(e.Key())
	}
	for _, e := range put {
		entries.Put(e)
	}
	return nil
}

// expectRestrictions has the restrictions that a caller has made judged as they will be when they are in force.
func (tx *Tx) expectRestrictions(stored, wanted, others []rules.Entry) {
	tx.intent.Deliberate = tx.revises
	for _, p := range slice.Where(tx.planned(), func(p *planned) bool { return p.isRemade && !p.ended && !p.Pause }) {
		on, groups := p.Group, tx.entryGroups(p, true)
		on.Enabled = true
		tx.intent.Groups = append(tx.intent.Groups, editTo(on, tx.Groups.All()))
		own := slice.Where(wanted, p.Owns)
		for i := range own {
			own[i].Groups = groups
			tx.intent.Entries = append(tx.intent.Entries, editTo(own[i], stored))
		}

		var names []string
		for _, site := range p.Sites {
			names = append(names, site.Domains...)
		}
		for _, engine := range rules.Engines {
			if slices.ContainsFunc(own, engine.Has) {
				names = append(names, engine.Names...)
			}
		}
		if p.Internet { // whatever an allow entry names gets through
			names = append(names, "www.example.com")
			names = append(names, rules.Examples(slice.Where(others, func(e rules.Entry) bool { return e.Type == pihole.DomainTypeAllow }))...)
		}
		for _, m := range p.For { // so that a warning names the owner's groups
			if g, exists := tx.memberGroup(m); exists && p.Except == nil {
				groups = slice.Union(groups, g.Name)
			}
		}
		matching := rules.IndexEntries(own).Matching
		for _, name := range slice.Distinct(names) {
			if by := matching(name); by != nil {
				tx.intent.Goals = append(tx.intent.Goals, effect.Goal{Name: name, Want: effect.Blocked, Groups: groups, By: &by[0]})
			}
		}
	}
}

// editTo returns the edit that leads to a row from the one of its key, if there is one.
func editTo[T change.Object](after T, stored []T) change.Edit[T] {
	if i := slices.IndexFunc(stored, func(row T) bool { return row.Key() == after.Key() }); i >= 0 {
		return change.Edit[T]{Before: &stored[i], After: &after}
	}
	return change.Edit[T]{After: &after}
}
