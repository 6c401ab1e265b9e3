package flow

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Summarise names the flows of some changes of one comparison in few phrases, such as "tcp 443 from
// IOT, GUEST to LAN". It leaves out the deciding rules, and joins what only they kept apart.
func Summarise(changes []Change) (phrases []string) {
	if len(changes) == 0 {
		return nil
	}
	type phrase struct {
		traffic, from, rest string
		v4, v6              bool
	}
	// Those of the two IP versions are joined first, and then those of several sources.
	var all []phrase
	for _, c := range changes[0].comparer.withoutRules(changes) {
		p := phrase{traffic: c.traffic(), from: c.From.String(), rest: c.To.String() + c.delivery()}
		if len(c.If) > 0 {
			p.rest += " if " + strings.Join(c.If, " and ")
		}
		at := slices.IndexFunc(all, func(q phrase) bool { return q.traffic == p.traffic && q.from == p.from && q.rest == p.rest })
		if at < 0 {
			at, all = len(all), append(all, p)
		}
		all[at].v4, all[at].v6 = all[at].v4 || c.Example.Source.Is4(), all[at].v6 || c.Example.Source.Is6()
	}
	var joined []phrase
	for _, p := range all {
		at := slices.IndexFunc(joined, func(q phrase) bool { q.from = p.from; return q == p })
		if at < 0 {
			joined = append(joined, p)
		} else if joined[at].from != p.from {
			joined[at].from += ", " + p.from
		}
	}
	for _, p := range joined {
		text := fmt.Sprintf("%s from %s to %s", p.traffic, p.from, p.rest)
		switch {
		case p.v4 && p.v6:
			text += " (IPv4 and IPv6)"
		case p.v6:
			text += " (IPv6)"
		}
		phrases = append(phrases, text)
	}
	return phrases
}

// withoutRules joins the findings behind some changes again, whatever rules decide them. Those without conditions come first.
func (c *comparer) withoutRules(changes []Change) []Change {
	wanted := map[int]bool{}
	for _, change := range changes {
		wanted[change.group] = true
	}
	found := slices.DeleteFunc(slices.Clone(c.found), func(f finding) bool { return !wanted[f.group] })
	if slices.ContainsFunc(found, func(f finding) bool { return !f.repeats }) {
		found = slices.DeleteFunc(found, func(f finding) bool { return f.repeats })
	}
	groups, regrouped := numbering{}, map[int]int{}
	for at := range found {
		f := &found[at]
		for _, o := range []*Outcome{&f.before, &f.after} {
			if o.Rule = (Decider{}); o.Verdict == Block {
				*o = Outcome{Verdict: Block}
			}
		}
		if _, ok := regrouped[f.group]; !ok {
			regrouped[f.group] = groups.of(f.key())
		}
		f.group = regrouped[f.group]
	}
	joined := c.changes(found)
	slices.SortStableFunc(joined, func(a, b Change) int { return cmp.Compare(len(a.If), len(b.If)) })
	return joined
}

// delivery says where NAT sends the flows, if it does or did.
func (c Change) delivery() string {
	switch now, was := c.After.Via != nil, c.Before.Via != nil; {
	case now && was:
		return fmt.Sprintf(", forwarded to %s instead of %s", c.After.end(), c.Before.end())
	case now:
		return ", forwarded to " + c.After.end()
	case was:
		return ", which was forwarded to " + c.Before.end()
	}
	return ""
}

// end names where a forward delivers.
func (o Outcome) end() string {
	if o.Ports.all() {
		return o.Target.String()
	}
	return o.Target.String() + " port " + o.Ports.String()
}
