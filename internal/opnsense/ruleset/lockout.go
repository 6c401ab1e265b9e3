package ruleset

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// AccessIn fails for a certain cut-off, and gives the reason for a possible one.
func (s *Saved) AccessIn(after *flow.Config, p Proposal) (doubt string, err error) {
	if why := s.CannotJudge(p); why != "" {
		return phrase.If(!p.onlyAddsOthers(s.Link), why), nil
	}
	if flows := s.OwnFlows(); len(flows) > 0 {
		s.LookUp(flows...)
		return judgeAll(after, p, flows)
	}

	const hidden = "NAT or a proxy hides this server's address, and the firewall's states do not show it"
	if p.Empty() {
		return hidden, nil
	}
	for _, suspect := range s.suspects(after, s.Link) {
		if result, worked := after.Keeps(suspect); worked && result.Verdict != flow.Pass {
			return hidden + ". For example, " + fate(suspect, result), nil
		}
	}
	return "", nil
}

// judgeAll refuses only when every flow that may be ours is cut.
func judgeAll(after *flow.Config, p Proposal, flows []flow.Packet) (doubt string, err error) {
	var doubts, cuts []string
	for _, own := range flows {
		switch result, already := judge(after, p, own); {
		case result.Verdict == flow.Pass:
		case result.Verdict == flow.Uncertain:
			doubts = append(doubts, fate(own, result))
		// Refusing would also refuse the first of two steps that repair it. An alias edit reloads at once.
		case already && len(p.Aliases) == 0:
			doubts = append(doubts, "with or without this change, after the next reload "+fate(own, result))
		default:
			cuts = append(cuts, fate(own, result))
		}
	}
	if len(cuts) == len(flows) {
		return "", fmt.Errorf("refused, and nothing was changed: %s would cut this server off from the firewall's API: %s. "+
			"Narrow or remove what causes that, or first put a rule before it that passes this flow",
			phrase.Either(p.Empty(), "loading the saved configuration", "this"), cuts[0])
	}
	doubts = append(cuts, doubts...)
	if len(doubts) == 0 {
		return "", nil
	}
	return doubts[0] + phrase.If(len(flows) > 1, ", and behind NAT or a proxy that flow may be ours"), nil
}

// judge returns what becomes of a flow, and whether the saved configuration blocks it already.
func judge(after *flow.Config, p Proposal, own flow.Packet) (result flow.Result, already bool) {
	if p.Empty() {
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

// CannotJudge names a missing part that the proposal's effect cannot be worked out without.
func (s *Saved) CannotJudge(p Proposal) string {
	for part, edits := range map[flow.Part]int{
		flow.Forwards: len(p.Forwards), flow.Aliases: len(p.Aliases) + len(p.Added) + len(p.Removed),
		flow.SourceNATs: len(p.NAT[SourceNAT]), flow.OneToOnes: len(p.NAT[OneToOne]) + len(p.NAT[NPT]),
	} {
		if edits > 0 && s.Unread[part] != "" {
			return s.Missing(part)
		}
	}
	return s.Blind()
}

// onlyAddsOthers reports whether all that a proposal does is add single hosts, at neither end of our link, to tables.
func (p Proposal) onlyAddsOthers(l rest.Link) bool {
	entries := slices.Concat(slices.Collect(maps.Values(p.Added))...)
	p.Added = nil
	return len(entries) > 0 && p.Empty() && !slices.ContainsFunc(entries, func(entry string) bool {
		host, ok := flow.ParseNetwork(entry)
		return !ok || !host.IsSingleIP() || host.Contains(l.Local.Addr()) || host.Contains(l.Remote.Addr())
	})
}
