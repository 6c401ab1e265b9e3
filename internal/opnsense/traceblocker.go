package opnsense

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
)

// A BlockingRule describes the rule that blocks a traced flow. The zero value is the default deny.
type BlockingRule struct {
	// Deliberate says in a sentence that the rule cuts off this very device, and until when.
	// It is empty for a rule that is for a whole network, or for some destinations.
	Deliberate string
	// Risk says why a pass rule ahead of it needs confirm, if it does.
	Risk string
	// Interface and Before are the arguments that put a pass rule ahead of it. Without an Interface, the device's own will do.
	Interface, Before string
	// Final means that no inbound pass rule can override it: it is automatic and quick, or it blocks on the way out.
	Final bool
}

func (b *Box) blocker(c *flow.Config, r flow.Result, source netip.Addr) BlockingRule {
	if r.Verdict != flow.Block || r.Rule == nil {
		return BlockingRule{}
	}
	rule := ruleset.RuleIn(c, *r.Rule)
	if !ruleset.IsOwnersBlock(rule) {
		return BlockingRule{Final: rule != nil && rule.Quick}
	}
	blocker := BlockingRule{Deliberate: b.purpose(rule, source), Risk: ruleset.Overriding(rule), Final: rule.Direction == "out"}
	blocker.Interface, blocker.Before = rule.PlaceAhead()
	return blocker
}

func (b *Box) purpose(r *pf.Rule, source netip.Addr) string {
	if list := (ruleset.BlockList{Alias: r.Source.Net}); list.IsRestriction() && list.RuleUUID() == r.UUID {
		return "It is deliberate: a restriction has cut this device off. homenet_list_restrictions shows until when, and homenet_lift_restriction suspends it."
	}
	const blocked = "It is deliberate: opnsense_block_device blocked this device"
	i := slices.IndexFunc(ruleset.BlockLists, func(l ruleset.BlockList) bool { return l.RuleUUID() == r.UUID })
	if i < 0 {
		only, _ := flow.ParseNetwork(r.Source.Net)
		isCutOff := only.IsSingleIP() && !r.Source.Not && ruleset.SideText(r.Destination) == "any"
		return phrase.If(isCutOff, "It is deliberate: the rule is for this device alone, and has no end.")
	}
	timed := b.TimedBlocks(func(ip netip.Addr) bool { return ip == source })
	switch {
	case ruleset.BlockLists[i].Lifetime == 0:
		return blocked + ", and that has no end."
	case len(timed) == 0: // another machine made it
		return fmt.Sprintf("%s for at most %s. This server's journal does not have the end.", blocked,
			strings.TrimPrefix(ruleset.BlockLists[i].Alias, ruleset.BlockLists[0].Alias+"_"))
	}
	return blocked + ". " + strings.Join(timed, " ")
}
