package opnsense

import (
	"context"
	"maps"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/flow"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// A proposal is edits that are not saved yet. Items are by uuid, as flat model
// fields ("source.network"); nil deletes.
type proposal struct {
	rules, forwards, aliases map[string]map[string]string
	added, removed           map[string][]string                     // table entries by alias name
	nat                      map[string]map[string]map[string]string // the other sorts of translation, by sort
}

func (p proposal) empty() bool {
	return len(p.rules)+len(p.forwards)+len(p.aliases)+len(p.added)+len(p.removed)+p.natEdits() == 0
}

// propose returns the configuration that a reload would load after the edits.
func (b *Box) propose(ctx context.Context, s *ruleset, p proposal) *flow.Config {
	before := s.Config
	before.Reloaded = true
	after := before
	before.Aliases, after.Before, after.Aliases = maps.Clone(s.Aliases), &before, maps.Clone(s.Aliases)

	for uuid, fields := range p.rules {
		after.Rules = opn.WithRule(after.Rules, uuid, fields, s.groups)
	}
	if len(p.forwards) > 0 {
		s.editForwards(&after, p.forwards)
	}
	if p.natEdits() > 0 {
		s.editNAT(&after, p.nat)
	}
	for uuid, fields := range p.aliases {
		s.editAlias(&after, uuid, fields)
	}
	for name, alias := range after.Aliases {
		if len(p.added[name])+len(p.removed[name]) == 0 {
			continue
		}
		if !alias.Listed() {
			alias = b.withTable(ctx, alias)
			if _, existed := before.Aliases[name]; existed && !alias.Stale {
				before.Aliases[name] = alias
			}
		}
		after.Aliases[name] = withEntries(alias, p.added[name], p.removed[name])
	}
	return &after
}

func (s *ruleset) editForwards(c *flow.Config, edits map[string]map[string]string) {
	rules := slices.Clone(s.forwards)
	for _, uuid := range slices.Sorted(maps.Keys(edits)) {
		at := slices.IndexFunc(rules, func(r natRule) bool { return r.uuid == uuid })
		if at < 0 {
			at, rules = len(rules), append(rules, forwardRule(opnsense.PortForward{UUID: uuid}))
		}
		old := rules[at].forward
		next := opn.Edited(old, edits[uuid])
		next.Disabled = next.Disabled || edits[uuid] == nil
		if at < len(s.forwards) { // as in [opn.WithRule]
			next.Unknown = old.Unknown
		}
		rules[at] = forwardRule(next)
	}
	setForwards(c, rules)
}

func (p proposal) natEdits() int {
	return len(p.nat[sourceNAT]) + len(p.nat[oneToOne]) + len(p.nat[npt])
}

// editNAT replaces source NAT, one-to-one and prefix translation rules. Each edit holds all the fields of its rule.
func (s *ruleset) editNAT(c *flow.Config, edits map[string]map[string]map[string]string) {
	rules := slices.DeleteFunc(slices.Clone(s.nat), func(r natRule) bool {
		_, edited := edits[r.sort][r.uuid]
		return edited
	})
	// A deleted rule has no fields, and so comes out as disabled.
	for uuid, fields := range edits[sourceNAT] {
		rules = append(rules, sourceNATRule(opn.Edited(opnsense.SourceNAT{UUID: uuid}, fields)))
	}
	for uuid, fields := range edits[oneToOne] {
		rules = append(rules, oneToOneRule(opn.Edited(opnsense.OneToOne{UUID: uuid}, fields)))
	}
	for uuid, fields := range edits[npt] {
		rules = append(rules, nptRule(opn.Edited(opnsense.PrefixTranslation{UUID: uuid}, fields)))
	}
	c.OneToOnes, c.SourceNATs = translations(rules, oneToOne, npt), translations(rules, sourceNAT)
}

func (s *ruleset) editAlias(c *flow.Config, uuid string, fields map[string]string) {
	old := opnsense.Alias{Enabled: true}
	if at := slices.IndexFunc(s.aliases, func(a opnsense.Alias) bool { return a.UUID == uuid }); at >= 0 {
		old = s.aliases[at]
	}
	if fields == nil {
		delete(c.Aliases, old.Name)
		return
	}
	row := opn.Edited(old, fields)
	was, next := aliasOf(old), aliasOf(row)
	refetched := was.Type != next.Type || !was.Enabled || !slices.Equal(c.Names(was), c.Names(next))
	next.Stale = refetched && next.Type != "external"
	if old.Name != "" {
		// A rename rewrites the rules that use it, so the old name stands for it too.
		next.Table = old.Name
		c.Aliases[old.Name] = next
	}
	c.Aliases[row.Name] = next
}

// withTable returns an alias that has no content of its own as one that lists what its table holds.
func (b *Box) withTable(ctx context.Context, a flow.Alias) flow.Alias {
	reply, err := b.api.ListTableEntries(ctx, a.Table, opnsense.Grid{})
	if err != nil {
		a.Stale = true // the evaluator then asks about every address
		return a
	}
	a.Type, a.Content = "network", tool.Each(reply.Rows, func(e opnsense.TableEntry) string { return e.IP })
	return a
}

func withEntries(a flow.Alias, added, removed []string) flow.Alias {
	spelling := func(entry string) string {
		if network, ok := parseNetwork(entry); ok {
			return network.String()
		}
		return entry
	}
	gone := tool.Each(removed, spelling)
	a.Content = slices.DeleteFunc(slices.Concat(a.Content, added), func(entry string) bool { return slices.Contains(gone, spelling(entry)) })
	return a
}
