package pihole

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A goal is what a caller asked for: that a name has an outcome for the members of some groups.
type goal struct {
	name   string // empty for a regex of which no example is known
	want   outcome
	groups []string // nil for everyone
	by     *entry   // the entry that is to decide, if one is
}

// expect makes it a goal that an entry decides for the members of some groups.
func (tx *listTx) expect(e entry, groups []string) {
	want := resolved
	if e.Type == pihole.DomainTypeDeny {
		want = blocked
	}
	tx.goals = append(tx.goals, goal{e.example(), want, groups, &e})
}

// expectLifted makes it a goal that what a deny entry blocks resolves again.
func (tx *listTx) expectLifted(e entry) {
	if name, named := e.name(); named && e.Enabled && e.Type == pihole.DomainTypeDeny && len(e.Groups) > 0 {
		tx.goals = append(tx.goals, goal{name: name, want: unblocked, groups: e.Groups})
	}
}

// unblocked is a goal that holds for a group without members too.
const unblocked outcome = "unblocked"

// recordGoals returns a goal for each local record that is new.
func recordGoals(all []change.Edit[setting]) (goals []goal) {
	for _, e := range newTakeovers(all) {
		if e.Kind == pihole.DomainKindExact && tool.IsName(e.Domain) {
			goals = append(goals, goal{name: e.Domain, want: local})
		}
	}
	for _, e := range all {
		if e.After.Name != pihole.KeyDNSCNAMERecords {
			continue
		}
		for _, item := range ftl.Missing(e.After.items(), e.Before.items()) { // an alias of a blocked name is blocked too
			goals = append(goals, goal{name: strings.ToLower(parseCNAME(item).target), want: local})
		}
	}
	return goals
}

// An obstacle is why a goal does not hold, and what would remove it.
type obstacle struct {
	cause, cure string
	fix         *report.Fix
}

// A shortfall is the names and devices that one obstacle is in the way of.
type shortfall struct {
	obstacle
	names   []string
	cohorts []*cohort
	partly  bool // some of the devices that were meant are not among them
}

// checkGoals warns of what was asked for and will not hold.
func (c *comparison) checkGoals() {
	var found []*shortfall
	add := func(o obstacle, name string, who *cohort) *shortfall {
		i := slices.IndexFunc(found, func(s *shortfall) bool { return s.cause == o.cause })
		if i < 0 {
			i, found = len(found), append(found, &shortfall{obstacle: o})
		}
		s := found[i]
		if name != "" && !c.invented[name] && (len(s.names) == 0 || s.names[len(s.names)-1] != name) {
			s.names = append(s.names, name)
		}
		s.cohorts = tool.AppendNew(s.cohorts, who)
		return s
	}
	const mostCauses = 3
	for _, g := range slices.Concat(c.goals, c.widerGoals()) {
		meant := c.where(func(who *cohort) bool { return g.groups == nil || shares(who.after.member, g.groups) })
		if meant == nil && g.want != unblocked {
			add(obstacle{cause: "no device is in " + tool.Sample(g.groups), cure: "pihole_add_client puts one there"}, "", nil)
		}
		answerIn := c.after.answers(g.name)
		var hit []*shortfall
		for _, who := range meant {
			if o := c.obstacleTo(g, who, answerIn(who.after.groups)); o.cause != "" {
				hit = append(hit, add(o, g.name, who))
			}
		}
		for _, s := range hit {
			s.partly = s.partly || len(s.cohorts) < len(meant)
		}
		if len(found) > mostCauses {
			c.Notef("More of these names may be without effect. pihole_explain_domain tells for each.")
			break
		}
	}
	slices.SortFunc(found, func(a, b *shortfall) int { return cmp.Compare(a.cause, b.cause) })
	for _, s := range tool.Slice(found, 0, mostCauses) {
		scope := ""
		if s.names != nil {
			scope = " on " + tool.Sample(union(s.names))
		}
		if s.partly {
			scope += " for " + whom(s.cohorts...)
		}
		c.Warnf("No effect%s: %s. %s.", scope, s.cause, s.cure)
		c.Propose(s.fix.On(c.box.Instance))
	}
}

// widerGoals returns a goal for each further name that a block matches, and that an allow entry or list may have.
func (c *comparison) widerGoals() (goals []goal) {
	if len(c.goals) == 0 || c.goals[0].want != blocked {
		return nil
	}
	if slices.ContainsFunc(c.cohorts, c.losesDNS) { // whoever blocks every name means the allowed ones to stay
		c.Notef("Names on allow entries and allow lists still resolve.")
		return nil
	}
	allows := slices.DeleteFunc(slices.Clone(c.after.entries), func(e entry) bool { return e.Type != pihole.DomainTypeAllow })
	for _, name := range tool.Distinct(slices.Concat(namesOf(allows), c.searched)) {
		if !c.untouched(name) {
			goals = append(goals, goal{name: name, want: blocked, groups: c.goals[0].groups})
		}
	}
	return goals
}

// obstacleTo returns what keeps a goal from holding for a cohort, or the zero obstacle.
func (c *comparison) obstacleTo(g goal, who *cohort, got answer) obstacle {
	wantsBlock := g.want == blocked
	switch {
	case wantsBlock && c.blocking.Blocking == "disabled":
		return blockingIsOff(timerEnd(c.blocking.Timer))
	case wantsBlock && g.name == builtInName:
		return obstacle{cause: "FTL answers that name itself, before it looks at any entry", cure: "Nothing can block it"}
	case wantsBlock == (got.outcome == blocked):
		return obstacle{}
	case g.groups != nil && g.want != unblocked && !shares(who.after.groups, g.groups):
		return groupIsDisabled(common(who.after.member, g.groups)[0])
	case !wantsBlock:
		return obstacle{
			got.by.String() + " blocks it", "pihole_allow_domain lets it through",
			tools.PiholeAllowDomainArgs{Domains: []string{g.name}, Groups: common(got.by.Groups, who.after.groups)}.Fix().For("allow it"),
		}
	case got.by == nil || got.outcome == local:
		return obstacle{} // the regex is for other query types, or has no example
	case got.by.source == allowList:
		return obstacle{
			got.by.String() + " wins over a regex", "pihole_block_domain with the exact name, and without subdomains, outranks the list",
			tools.PiholeBlockDomainArgs{Domains: []string{g.name}, Groups: g.groups}.Fix().For("block the exact name"),
		}
	}
	return obstacle{
		got.by.String() + " wins, through the group " + tool.Quote(common(got.by.Groups, who.after.groups)[0]),
		"Disable that entry with pihole_update_domain, or remove it with pihole_remove_domains and type=allow", got.by.disabling(),
	}
}

func blockingIsOff(until tool.Time) obstacle {
	o := obstacle{"blocking is off for everyone", "pihole_set_blocking with enabled=true turns it on", tools.PiholeSetBlockingArgs{Enabled: true}.Fix()}
	if until != 0 {
		o.cause += fmt.Sprintf(" until %s", until)
	}
	return o
}

func groupIsDisabled(name string) obstacle {
	return obstacle{
		"the group " + tool.Quote(name) + " is disabled", "pihole_update_group with enabled=true enables it",
		tools.PiholeUpdateGroupArgs{Name: name, Enabled: new(true)}.Fix().For("enable the group, with all that is in it"),
	}
}

// tellDefeats warns of earlier blocks that stop holding, though the change does not touch them.
func (c *comparison) tellDefeats() {
	var rules, causes []string
	victims := c.where(func(who *cohort) (defeated bool) {
		for _, f := range c.flips[who] {
			if !c.defeats(f) {
				continue
			}
			defeated = true
			rule := cmp.Or(f.from.by.List, f.from.by.Match)
			if parent, ok := parentOf(rule); ok {
				rule = parent
			}
			rules = append(rules, rule)
			if f.to.by != nil {
				causes = tool.AppendNew(causes, f.to.by.String()+" wins")
			} else {
				causes = tool.AppendNew(causes, "it is for "+tool.Sample(ftl.Missing(common(f.from.by.Groups, who.before.groups), who.after.groups))+", which no longer applies there")
			}
		}
		return defeated
	})
	if victims != nil {
		c.Warnf("This defeats the earlier blocking of %s for %s: %s.", tool.Sample(union(rules)), whom(victims...), slices.Min(causes))
	}
}

// defeats reports whether a flip lifts a block that the change does not name. An allow
// is meant to beat the lists of its own groups, but not those of a member's other groups.
func (c *comparison) defeats(f flip) bool {
	if f.from.outcome != blocked {
		return false
	}
	by := f.from.by
	if _, edited := c.after.edited[by.key]; edited || by.source == specialDomain {
		return false
	}
	return by.source != blockList || f.to.by != nil && !shares(f.to.by.Groups, by.Groups)
}

// tellOutranked warns of a device's row that the change relies on, and that another row outranks.
func (c *comparison) tellOutranked() {
	var relied []string
	if len(c.goals) > 0 {
		relied = c.goals[0].groups
	}
	edited := map[string]bool{}
	for _, e := range c.clients {
		edited[e.Subject().Key()] = true
	}
	candidates, place := indexClients(c.after.clients), c.after.seats()
	for _, who := range c.cohorts {
		for _, l := range who.listeners {
			for _, row := range candidates(l.address) {
				lost := ftl.Missing(row.Groups, who.after.member)
				winner := place(l).row
				regrouped := edited[row.Key()] && len(lost) > 0 && relied == nil && winner.pinOf() == ""
				if row.shared() || winner.Client == "" || isPrevious(row, l.address) || !shares(lost, relied) && !regrouped {
					continue
				}
				c.Warnf("No effect for %s: the client row %s outranks its own, so it is not in %s. pihole_add_client with its address puts it there.",
					tool.Quote(l.label), tool.Quote(winner.Client), tool.Sample(lost))
				return
			}
		}
	}
}
