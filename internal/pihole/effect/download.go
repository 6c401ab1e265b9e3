package effect

import (
	"context"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/instance"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/verdict"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

// What is on a list is known only once gravity has put it in force, so a run is judged after the fact.
// A list that turns out to be harmful is disabled at once, and enabling it again is judged like any other write.

// BeforeDownload returns a comparison that knows what the lists hold now.
func BeforeDownload(ctx context.Context, b *instance.Pihole) (*Comparison, error) {
	c := &Comparison{Tx: new(change.Tx), box: b, structural: true, newLists: true}
	return c, c.read(ctx)
}

// DisableHarmful returns a sentence for each list that it disables.
func (c *Comparison) DisableHarmful(ctx context.Context) (warnings []string, err error) {
	// A second connection would need the box's name, which may be blocked by now.
	const atOnce = 1
	if c.after.searched, err = verdict.SearchAll(ctx, c.box, c.searched, c.book, atOnce); err != nil {
		return nil, err
	}
	c.compare()
	culprits := c.harmfulLists()
	for _, l := range c.after.lists {
		names := culprits[l.Key()]
		if names == nil {
			continue
		}
		l.Enabled = false
		if err := rules.Lists(c.box.API()).Replace(ctx, l, l, c.book.Names); err != nil {
			return nil, fmt.Errorf("%s now decides for %s, and could not be disabled: %w", l, tool.Sample(names), err)
		}
		warnings = append(warnings, fmt.Sprintf("The %s is disabled, since it would %s too much, such as %s. "+
			"pihole_update_list with enabled=true says for whom.", l, l.Type, tool.Sample(names)))
	}
	if warnings != nil {
		err = gravity.AwaitReload(ctx, c.box.API())
	}
	return warnings, err
}

// harmfulLists returns the lists that a write would be refused or need confirm for, with the names that they flip.
func (c *Comparison) harmfulLists() map[string][]string {
	culprits := map[string][]string{}
	blame := func(cohorts []*cohort, matches func(flip) bool) {
		for _, who := range cohorts {
			for _, f := range c.flips[who] {
				if f.to.by != nil && f.to.by.IsList() && matches(f) {
					culprits[f.to.by.Key] = slice.AppendNew(culprits[f.to.by.Key], f.name)
				}
			}
		}
	}
	blame(slice.Where(c.cohorts, c.mayBeOurs), func(f flip) bool { return f.to.outcome == Blocked && slices.Contains(c.own, f.name) })
	broken := slice.Where(c.cohorts, func(who *cohort) bool { return c.brokenNames(who) != nil })
	if largePart(broken, c.cohorts) {
		blame(broken, flip.breaks)
	}
	if freed := slice.Where(c.cohorts, c.freedByAllowList); largePart(freed, c.cohorts) {
		blame(freed, func(f flip) bool { return f.from.outcome == Blocked })
	}
	return culprits
}
