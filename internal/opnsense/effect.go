package opnsense

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/flow"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// An effect is what a work's edits do to the flows through the firewall.
type effect struct {
	*work
	saved   *ruleset
	after   *flow.Config
	edits   proposal
	changes []flow.Change
}

// tellEffect notes the flows that the edits open and close, and whether they do what was asked.
// It makes them need confirm if they override a block or expose a dangerous service.
func (w *work) tellEffect(ctx context.Context, saved *ruleset, after *flow.Config, p proposal) {
	unasked := w.undo != nil && w.undo.Cause != change.Asked
	if unasked || p.setsUpBlockList() {
		return
	}
	if why := saved.cannotJudge(p); why != "" {
		w.Notef("Which flows this opens or closes is not known: %s.", why)
		return
	}
	compared := flow.Compare(after.Before, after, flow.Ordinary)
	e := effect{w, saved, after, p, compared.Changes}
	e.tellFlows(compared.Doubts)
	if w.undo == nil {
		e.checkIntent()
	}
	// Taking back edits that never were in force leaves the firewall as it is.
	if w.undoesStaged() || p.onlyBlockLists() {
		return
	}
	if compared.Unfinished {
		w.Riskf("it changes too many flows to check them all for overridden blocks and exposed services")
	}
	e.guardExposure(ctx)
	e.guardBlocks()
}

// setsUpBlockList reports whether the edits are to the rule of a list of blocked devices, which blocks nobody by itself.
func (p proposal) setsUpBlockList() bool {
	return slices.ContainsFunc(blockLists, func(l blockList) bool {
		_, alias := p.aliases[l.aliasUUID()]
		_, rule := p.rules[l.ruleUUID()]
		return alias && rule
	})
}

// onlyBlockLists reports whether all that the edits do is block and unblock devices.
func (p proposal) onlyBlockLists() bool {
	names := slices.Concat(slices.Collect(maps.Keys(p.added)), slices.Collect(maps.Keys(p.removed)))
	return len(p.rules)+len(p.forwards)+len(p.aliases)+p.natEdits() == 0 && !slices.ContainsFunc(names, func(name string) bool { return !isBlockList(name) })
}

func (e effect) tellFlows(doubts []string) {
	for _, sort := range []struct {
		verb string
		has  func(flow.Change) bool
	}{
		{"Opens", func(c flow.Change) bool { return c.Opens() && c.After.Verdict == flow.Pass }},
		{"May open", func(c flow.Change) bool { return c.Opens() && c.After.Verdict != flow.Pass }},
		{"Closes", flow.Change.Closes},
		{"Redirects", func(c flow.Change) bool { return !c.Opens() && !c.Closes() && c.After.Verdict == flow.Pass }},
		{"May close", func(c flow.Change) bool { return !c.Opens() && c.After.Verdict == flow.Uncertain }},
	} {
		if changes := only(e.changes, sort.has); changes != nil {
			e.Notef("%s %s.", sort.verb, flowsOf(changes))
		}
	}
	if len(e.changes) == 0 {
		e.Notef("No flow is %sopened or closed.", when(doubts != nil, "known to be "))
	}
	if doubts != nil {
		e.Notef("Other flows may change too: %s.", doubts[0])
	}
}

// only returns the changes that pass a test, or nil.
func only(changes []flow.Change, test func(flow.Change) bool) (kept []flow.Change) {
	for _, c := range changes {
		if test(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

// flowsOf names the flows of some changes in one line.
func flowsOf(changes []flow.Change) string {
	// The pass rule of a forward also passes packets sent straight to its private target, which the internet cannot send.
	phrases := flow.Summarise(only(changes, func(c flow.Change) bool {
		direct := c.In.FacesOut() && c.Before.Via == nil && c.After.Via == nil && c.Example.Destination.IsPrivate() && c.Example.Destination.Is4()
		return !direct || !slices.ContainsFunc(changes, func(other flow.Change) bool {
			return other.After.Via != nil && other.After.Target == c.Example.Destination || other.Before.Via != nil && other.Before.Target == c.Example.Destination
		})
	}))
	return firstOf(phrases, "; ")
}

// firstOf joins the first few of some phrases, and counts the rest.
func firstOf(phrases []string, separator string) string {
	const shown = 5
	if len(phrases) > shown {
		phrases = append(phrases[:shown:shown], fmt.Sprintf("and %d more", len(phrases)-shown))
	}
	return strings.Join(phrases, separator)
}

// ruleIn returns the filter rule that decides an outcome, or nil.
func ruleIn(c *flow.Config, by flow.Decider) *opn.Rule {
	if at := c.RuleAt(by.UUID); at >= 0 {
		return &c.Rules[at]
	}
	return nil
}

// nameOf names a rule in a sentence, with the uuid that a next call needs.
func nameOf(r *opn.Rule) string {
	by := flow.Decider{UUID: when(r.Origin == opn.OriginRule || r.Description == "", r.UUID), Description: r.Description}
	return words("the", when(r.Origin != opn.OriginRule, r.Origin), r.Action, "rule", by.String())
}

// guardBlocks makes the edits need confirm if they open what a block of the owner's keeps closed.
// The default deny is no such block, nor is one that the call itself edits, disables or deletes.
func (e effect) guardBlocks() {
	overridden := func(c flow.Change) bool {
		block := ruleIn(e.after.Before, c.Before.Rule)
		// Packets that a forward now sends elsewhere still do not reach what the block protects.
		sameEnd := c.Before.Target == c.After.Target
		return c.Opens() && sameEnd && isOwnersBlock(block) && !e.lifts(block)
	}
	changes := only(e.changes, overridden)
	if changes == nil {
		// A forward that skips the filter also gets round the blocks that would meet its packets at the target.
		filtered := withForwards(e.after, e.edits.forwards, func(n *flow.NAT) { n.SkipsFilter = n.SkipsFilter && e.skippedAlike(n) })
		changes = only(flow.Compare(filtered, e.after, flow.Ordinary).Changes, overridden)
	}
	var blocks []string
	for _, c := range changes {
		blocks = tool.AppendNew(blocks, nameOf(ruleIn(e.after.Before, c.Before.Rule)))
	}
	if blocks != nil {
		e.Notef("It overrides %s.", firstOf(blocks, ", "))
		e.Riskf("this overrides %s, and opens %s", firstOf(blocks, ", "), flowsOf(changes))
	}
}

// skippedAlike reports whether a forward took the same packets past the filter before the edits.
func (e effect) skippedAlike(n *flow.NAT) bool {
	return slices.ContainsFunc(e.saved.Forwards, func(old flow.NAT) bool {
		return old.UUID == n.UUID && old.SkipsFilter && old.Target == n.Target && old.Source == n.Source && slices.Equal(old.Interfaces, n.Interfaces)
	})
}

// withForwards returns a copy of a configuration in which some port forwards are edited.
func withForwards[T any](c *flow.Config, uuids map[string]T, edit func(*flow.NAT)) *flow.Config {
	copied := *c
	copied.Forwards = slices.Clone(c.Forwards)
	for at := range copied.Forwards {
		if _, ok := uuids[copied.Forwards[at].UUID]; ok {
			edit(&copied.Forwards[at])
		}
	}
	return &copied
}

// lifts reports whether lifting a block is what was asked for: the call changes the rule itself,
// or only takes single hosts out of the alias that the rule blocks.
func (e effect) lifts(block *opn.Rule) bool {
	if _, edited := e.edits.rules[block.UUID]; edited {
		return !e.onlyMoved(block.UUID)
	}
	for _, side := range []opn.Side{block.Source, block.Destination} {
		entries := e.edits.removed[side.Net]
		if len(entries) > 0 && !side.Not && len(e.edits.added) == 0 && !slices.ContainsFunc(entries, func(entry string) bool {
			host, ok := parseNetwork(entry)
			return !ok || !host.IsSingleIP()
		}) {
			return true
		}
	}
	return false
}

// onlyMoved reports whether a rule keeps all but its sequence.
func (e effect) onlyMoved(uuid string) bool {
	for _, t := range e.tables {
		for _, edit := range t.Edits() {
			if edit.Subject().UUID == uuid && edit.Before != nil && edit.After != nil {
				moved := maps.Clone(edit.Before.Fields)
				moved[field.RuleSequence] = edit.After.Fields[field.RuleSequence]
				return maps.Equal(moved, edit.After.Fields)
			}
		}
	}
	return false
}

// refuseDropouts refuses an alias edit that would keep rules from being loaded. The firewall accepts it without a word.
func (w *work) refuseDropouts(after *flow.Config, p proposal) error {
	if len(p.aliases) == 0 {
		return nil
	}
	already := after.Before.Dropouts()
	var names, reasons []string
	for _, d := range after.Dropouts() {
		if !slices.ContainsFunc(already, func(old flow.Dropout) bool { return old.UUID == d.UUID }) {
			names, reasons = append(names, d.Name), tool.AppendNew(reasons, d.Why)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(after.Aliases)) {
		outer := after.Aliases[name]
		for _, member := range outer.Content {
			inner, nested := after.Aliases[member]
			was, existed := after.Before.Aliases[member]
			if nested && existed && (was.Type == "port") != (inner.Type == "port") && (outer.Type == "port") != (inner.Type == "port") {
				names, reasons = append(names, "its entries in alias "+name), tool.AppendNew(reasons, "an alias cannot mix ports and addresses")
			}
		}
	}
	if names == nil {
		return nil
	}
	return fmt.Errorf("refused, and nothing was changed: after this %s, so the firewall would no longer load %s. Make a new alias instead, "+
		"or first change what uses this one, which opnsense_find_alias_references lists", strings.Join(reasons, ", and "), strings.Join(names, ", "))
}
