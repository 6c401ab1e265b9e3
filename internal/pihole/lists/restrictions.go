package lists

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/restriction"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A change only says what the restrictions are to be. Their groups, members and entries are worked out from that
// at the end of every change, so a device that any tool puts in a restricted group is restricted by the same change.

// A planned is a restriction as a change is to leave it.
type planned struct {
	rules.Restriction
	isNew, ended bool
	// isRemade says that the caller has given all of it, so that it is judged as it will be when it is in force.
	isRemade bool
	content  Content
	// newcomers are the devices that may need client rows of their own.
	newcomers []restriction.Member
}

// Content is a restriction's deny entries. Either part keeps what the Pi-hole has while it is nil.
type Content struct{ Blocks, SafeSearch []rules.Entry }

// Restrictions returns those that the Pi-hole has.
func (tx *Tx) Restrictions() []rules.Restriction { return rules.Restrictions(tx.Groups.All()) }

func (tx *Tx) planned() []*planned {
	if tx.restrictions == nil {
		tx.restrictions = slice.Each(tx.Restrictions(), func(r rules.Restriction) *planned { return &planned{Restriction: r} })
	}
	return tx.restrictions
}

func (tx *Tx) plannedAs(name string) *planned {
	for _, p := range tx.planned() {
		if p.IsCalled(name) {
			return p
		}
	}
	return nil
}

// PutRestriction makes a restriction, or replaces the one of its name.
func (tx *Tx) PutRestriction(r restriction.Restriction, content Content) error {
	if err := tx.checkMembers(r); err != nil {
		return err
	}
	p := tx.plannedAs(r.Name)
	if p == nil {
		p = &planned{isNew: true}
		base := rules.RestrictionGroupName(r)
		p.Group.Name = base
		for n := 2; tx.FindGroups(p.Group.Name) != nil; n++ {
			p.Group.Name = fmt.Sprintf("%s (%d)", base, n)
		}
		tx.restrictions = append(tx.restrictions, p)
	}
	p.isRemade, p.content = p.isNew || content.Blocks != nil, content
	p.newcomers = slices.Concat(r.For, r.Except)
	if !p.isRemade {
		p.newcomers = restriction.Without(p.newcomers, slices.Concat(p.For, p.Except)...)
	}
	p.Restriction.Restriction, p.Group.Enabled = r.At(tx.Now()), r.InForce(tx.Now())
	p.ended, tx.revises = r.IsOver(tx.Now()), true
	return nil
}

// EndRestriction removes the restriction of a name, with all that was made for it.
func (tx *Tx) EndRestriction(name string) {
	if p := tx.plannedAs(name); p != nil {
		p.ended, tx.revises = true, true
	}
}

// EnforceRestrictions brings every restriction in step with the clock. It leaves the switch
// of one that has neither a schedule nor a suspension as the owner has set it.
func (tx *Tx) EnforceRestrictions(memory *restriction.Memory) {
	tx.Enforces()
	tx.revises = true
	now := tx.Now()
	for _, p := range tx.planned() {
		if !p.Schedule.IsZero() || !p.Resumes.IsZero() {
			p.Group.Enabled = memory.Wants(p.Restriction.Restriction, p.Group.Enabled, now)
		}
		p.Restriction.Restriction, p.ended = p.At(now), p.IsOver(now)
	}
}

// RefreshSafeSearch has refresh say what each restriction's entries for SafeSearch become. It gets them from
// the read that the edits start from, so an entry that another keeper has just written is never taken for a leftover.
func (tx *Tx) RefreshSafeSearch(refresh func(restriction.Restriction, []rules.Entry) []rules.Entry) {
	tx.refresh, tx.revises = refresh, true
}

// checkMembers refuses the groups that a restriction could not apply to.
func (tx *Tx) checkMembers(r restriction.Restriction) error {
	var had []restriction.Member
	if p := tx.plannedAs(r.Name); p != nil {
		had = p.For
	}
	for _, m := range restriction.Without(r.For, had...) {
		switch g, exists := tx.memberGroup(m); {
		case !m.IsGroup():
		case !exists:
			return fmt.Errorf("nothing was changed: there is no group %s. If another Pi-hole has it, pihole_sync copies it", tool.Quote(m.Name))
		case g.IsRestriction():
			return fmt.Errorf("nothing was changed: %s is a restriction's own group. Give its members", tool.Quote(g.Name))
		}
	}
	if tx.isForDefault(r) && r.Except != nil {
		return fmt.Errorf("nothing was changed: %s is for the default group, from which Pi-hole cannot except anybody. Lift it for all, by its name", tool.Quote(r.Name))
	}
	return nil
}

// memberGroup returns the group that a member names, if it is one and there is one.
func (tx *Tx) memberGroup(m restriction.Member) (rules.Group, bool) {
	if g, ok := tx.Groups.Get(m.Name); ok || !m.IsGroup() {
		return g, m.IsGroup()
	}
	for _, g := range tx.Groups.Where(func(g rules.Group) bool { return strings.EqualFold(g.Name, m.Name) }) {
		return g, true
	}
	return rules.Group{}, false
}

// isForDefault reports whether a restriction is for the default group. Most of that group's
// devices have no client row, so the restriction's entries join it while it is in force.
func (tx *Tx) isForDefault(r restriction.Restriction) bool {
	return slices.ContainsFunc(r.For, restriction.Member{Name: tx.DefaultName()}.Is)
}

// alignRestrictions plans what the restrictions and the other edits mean for the four tables.
func (tx *Tx) alignRestrictions(ctx context.Context) error {
	if tx.copies || len(tx.planned()) == 0 && !tx.revises && !tx.Undoing() {
		return tx.refuseForged()
	}
	if !tx.revises {
		if editsOne, err := tx.guardRestrictions(); editsOne || err != nil {
			return err
		}
	}
	// A group must be there before a row can name it, and must stay until no row does.
	creates := slices.ContainsFunc(tx.planned(), func(p *planned) bool { return p.isNew })
	if creates {
		tx.putRestrictionGroups()
	}
	rows, err := tx.alignMembers(ctx)
	if err == nil {
		err = tx.alignEntries(ctx, rows)
	}
	if err != nil || !tx.revises {
		return err
	}
	tx.putRestrictionGroups()
	return tx.Hold(slices.ContainsFunc(tx.planned(), (*planned).needsKeeper))
}

func (p *planned) needsKeeper() bool {
	return !p.ended && (p.IsTimed() || p.SafeSearch || p.Pause || slices.ContainsFunc(p.For, restriction.Member.IsGroup))
}

func (tx *Tx) putRestrictionGroups() {
	for _, p := range tx.planned() {
		stored, _ := restriction.Parse(p.Group.Comment) // a new group has none
		if p.isNew || stored.Comment() != p.Comment() { // so that the owner's spelling stays
			p.Group.Comment = p.Comment()
		}
		if p.ended {
			tx.Groups.Delete(p.Group.Name)
		} else {
			tx.Groups.Put(p.Group)
		}
	}
}

const useFamilyTools = "homenet_restrict changes it, and homenet_lift_restriction suspends or ends it"

// isAsked reports whether a caller has planned the edits, rather than an undo, a sync or the keeper.
func (tx *Tx) isAsked() bool { return !tx.copies && !tx.Undoing() && !tx.Forced() }

// refuseForged keeps other tools from writing a restriction, which a keeper would later switch on without any check.
func (tx *Tx) refuseForged() error {
	for _, e := range change.Planned[rules.Group](tx.Tx) {
		if tx.isAsked() && e.After != nil && e.After.IsRestriction() {
			return fmt.Errorf("nothing was changed: the comment of %s describes a restriction. %s", tool.Quote(e.After.Name), useFamilyTools)
		}
	}
	return nil
}

// guardRestrictions refuses the edits of other tools that would break a restriction.
// It reports whether the change edits a restriction's group by itself, as an undo may.
func (tx *Tx) guardRestrictions() (editsOne bool, err error) {
	groups := change.Planned[rules.Group](tx.Tx)
	if !tx.isAsked() {
		return slices.ContainsFunc(groups, func(e change.Edit[rules.Group]) bool { return e.Subject().IsRestriction() }), nil
	}
	var touched []string // the groups that are edited, or that an entry or a list joins
	for _, e := range change.Planned[rules.Entry](tx.Tx) {
		touched = append(touched, slice.Missing(cmp.Or(e.After, &rules.Entry{}).Groups, cmp.Or(e.Before, &rules.Entry{}).Groups)...)
	}
	for _, e := range change.Planned[rules.List](tx.Tx) {
		touched = append(touched, slice.Missing(cmp.Or(e.After, &rules.List{}).Groups, cmp.Or(e.Before, &rules.List{}).Groups)...)
	}
	var gone []restriction.Member
	for _, e := range groups {
		if e.Before == nil {
			continue
		}
		touched = append(touched, e.Before.Name)
		if e.After == nil || !strings.EqualFold(e.After.Name, e.Before.Name) {
			gone = append(gone, restriction.Member{Name: e.Before.Name})
		}
	}
	for _, p := range tx.planned() {
		if slices.Contains(touched, p.Group.Name) {
			return false, fmt.Errorf("nothing was changed: %s is a restriction's own group. %s", tool.Quote(p.Group.Name), useFamilyTools)
		}
		if len(restriction.Without(gone, slices.Concat(p.For, p.Except)...)) < len(gone) {
			return false, fmt.Errorf("nothing was changed: the restriction %s goes by that group's name. End it first with homenet_lift_restriction", tool.Quote(p.Name))
		}
	}
	return false, tx.refuseForged()
}
