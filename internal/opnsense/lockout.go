package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/flow"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// guardAccess refuses a proposal that would cut this server off from the API, and
// makes one that might need confirm. An empty proposal judges the saved configuration.
func (w *work) guardAccess(ctx context.Context, p proposal) error {
	s, err := w.ruleset(ctx)
	if err != nil {
		return fmt.Errorf(uncheckedAccess, err)
	}
	return w.keepAccess(s, w.box.propose(ctx, s, p), p)
}

// keepAccess is guardAccess for a proposal that has been applied to the ruleset already.
func (w *work) keepAccess(s *ruleset, after *flow.Config, p proposal) error {
	doubt, err := s.accessIn(after, p)
	if doubt != "" {
		w.Riskf("this may cut this server off from the firewall's API: %s", doubt)
	}
	return err
}

const uncheckedAccess = "nothing was changed, since it could not be checked for a lock-out: %w"

// accessAfter is accessIn for a caller that has not read the ruleset.
func (b *Box) accessAfter(ctx context.Context, p proposal) (doubt string, err error) {
	s, err := b.readRuleset(ctx)
	if err != nil {
		return "", fmt.Errorf(uncheckedAccess, err)
	}
	return s.accessIn(b.propose(ctx, s, p), p)
}

// accessIn fails for a certain cut-off, and gives the reason for a possible one.
func (s *ruleset) accessIn(after *flow.Config, p proposal) (doubt string, err error) {
	if why := s.cannotJudge(p); why != "" {
		return when(!p.onlyAddsOthers(s.link), why), nil
	}
	if flows := s.own(); len(flows) > 0 {
		s.lookUp(flows...)
		return judgeAll(after, p, flows)
	}

	const hidden = "NAT or a proxy hides this server's address, and the firewall's states do not show it"
	if p.empty() {
		return hidden, nil
	}
	for _, suspect := range s.suspects(after, s.link) {
		if result, worked := after.Keeps(suspect); worked && result.Verdict != flow.Pass {
			return hidden + ". For example, " + fate(suspect, result), nil
		}
	}
	return "", nil
}

// judgeAll refuses only when every flow that may be ours is cut.
func judgeAll(after *flow.Config, p proposal, flows []flow.Packet) (doubt string, err error) {
	var doubts, cuts []string
	for _, own := range flows {
		switch result, already := judge(after, p, own); {
		case result.Verdict == flow.Pass:
		case result.Verdict == flow.Uncertain:
			doubts = append(doubts, fate(own, result))
		// Refusing would also refuse the first of two steps that repair it. An alias edit reloads at once.
		case already && len(p.aliases) == 0:
			doubts = append(doubts, "with or without this change, after the next reload "+fate(own, result))
		default:
			cuts = append(cuts, fate(own, result))
		}
	}
	if len(cuts) == len(flows) {
		return "", fmt.Errorf("refused, and nothing was changed: %s would cut this server off from the firewall's API: %s. Narrow or remove what causes that, or first put a rule before it that passes this flow",
			cmp.Or(when(p.empty(), "loading the saved configuration"), "this"), cuts[0])
	}
	if doubts = append(cuts, doubts...); len(doubts) == 0 {
		return "", nil
	}
	return doubts[0] + when(len(flows) > 1, ", and behind NAT or a proxy that flow may be ours"), nil
}

// judge returns what becomes of a flow, and whether the saved configuration blocks it already.
func judge(after *flow.Config, p proposal, own flow.Packet) (result flow.Result, already bool) {
	if p.empty() {
		return after.Reach(own), false
	}
	if result, worked := after.Keeps(own); worked {
		return result, false
	}
	return after.Reach(own), true
}

func fate(p flow.Packet, r flow.Result) string {
	name := fmt.Sprintf("the flow from %s to %s", p.Source, netip.AddrPortFrom(p.Destination, p.Port))
	switch {
	case r.Verdict == flow.Uncertain:
		return fmt.Sprintf("for %s, %s", name, strings.Join(r.Why, ", and "))
	case r.Rule != nil:
		return fmt.Sprintf("%s would be stopped by rule %s", name, r.Rule)
	}
	return fmt.Sprintf("%s would not arrive (%s)", name, strings.TrimSuffix(r.Steps[len(r.Steps)-1], "."))
}

// cannotJudge names a missing part that the proposal's effect cannot be worked out without.
func (s *ruleset) cannotJudge(p proposal) string {
	for part, edits := range map[flow.Part]int{
		flow.Forwards: len(p.forwards), flow.Aliases: len(p.aliases) + len(p.added) + len(p.removed),
		flow.SourceNATs: len(p.nat[sourceNAT]), flow.OneToOnes: len(p.nat[oneToOne]) + len(p.nat[npt]),
	} {
		if edits > 0 && s.Unread[part] != "" {
			return s.Missing(part)
		}
	}
	return s.Blind()
}

// onlyAddsOthers reports whether all that a proposal does is add single hosts, at neither end of our link, to tables.
func (p proposal) onlyAddsOthers(l rest.Link) bool {
	entries := slices.Concat(slices.Collect(maps.Values(p.added))...)
	p.added = nil
	return len(entries) > 0 && p.empty() && !slices.ContainsFunc(entries, func(entry string) bool {
		host, ok := parseNetwork(entry)
		return !ok || !host.IsSingleIP() || host.Contains(l.Local.Addr()) || host.Contains(l.Remote.Addr())
	})
}
