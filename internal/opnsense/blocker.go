package opnsense

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/flow"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// A Blocker describes the rule that blocks a traced flow. The zero value is the default deny.
type Blocker struct {
	// Deliberate says in a sentence that the rule cuts off this very device, and until when.
	// It is empty for a rule that is for a whole network, or for some destinations.
	Deliberate string
	// Risk says why a pass rule ahead of it needs confirm, if it does.
	Risk string
}

func (b *Box) blocker(c *flow.Config, r flow.Result, source netip.Addr) Blocker {
	if r.Verdict != flow.Block || r.Rule == nil {
		return Blocker{}
	}
	rule := ruleIn(c, *r.Rule)
	if !isOwnersBlock(rule) {
		return Blocker{}
	}
	return Blocker{Deliberate: b.purpose(rule, source), Risk: overriding(rule)}
}

// isOwnersBlock reports whether a rule, which may be nil, is a block that somebody wrote.
func isOwnersBlock(r *opn.Rule) bool {
	return r != nil && r.Action != "pass" && r.Origin != opn.OriginAutomatic
}

// overriding says why getting ahead of a rule needs confirm, or returns "" if it does not.
func overriding(r *opn.Rule) string { return when(isOwnersBlock(r), "it overrides "+nameOf(r)) }

func (b *Box) purpose(r *opn.Rule, source netip.Addr) string {
	const blocked = "It is deliberate: opnsense_block_device blocked this device"
	i := slices.IndexFunc(blockLists, func(l blockList) bool { return l.ruleUUID() == r.UUID })
	if i < 0 {
		only, _ := parseNetwork(r.Source.Net)
		isCutOff := only.IsSingleIP() && !r.Source.Not && sideText(r.Destination) == "any"
		return when(isCutOff, "It is deliberate: the rule is for this device alone, and has no end.")
	}
	timed := b.TimedBlocks(func(ip netip.Addr) bool { return ip == source })
	switch {
	case blockLists[i].lifetime == 0:
		return blocked + ", and that has no end."
	case len(timed) == 0: // another machine made it
		return fmt.Sprintf("%s for at most %s. This server's journal does not have the end.", blocked, strings.TrimPrefix(blockLists[i].alias, blockLists[0].alias+"_"))
	}
	return blocked + ". " + strings.Join(timed, " ")
}
