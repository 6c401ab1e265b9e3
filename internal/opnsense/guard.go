package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

// guard judges the edits that have been planned, all together.
func (w *work) guard(ctx context.Context) error {
	p := w.proposal()
	if p.empty() {
		return nil
	}
	saved, err := w.ruleset(ctx)
	if err != nil {
		return fmt.Errorf(uncheckedAccess, err)
	}
	after := w.box.propose(ctx, saved, p)
	if err := cmp.Or(w.refuseDropouts(after, p), w.keepAccess(saved, after, p)); err != nil {
		return err
	}
	w.tellEffect(ctx, saved, after, p)
	if len(p.added)+len(p.removed) == 0 {
		return nil
	}
	// Table entries meet the rules that pf has now, which are without our staged edits.
	s, err := w.box.staged()
	if d, damaged := errors.AsType[*journal.Damage](err); damaged {
		w.Notef("This was checked against the saved rules alone, because %v.", d)
		return nil
	}
	if err != nil || len(s.net) == 0 {
		return err
	}
	edits, err := editsOf(s.net)
	if err != nil {
		return err
	}
	for _, e := range edits {
		p.partOf(e.model)[e.Subject().UUID] = cmp.Or(e.Before, &item{}).Fields
	}
	return w.guardAccess(ctx, p)
}

// partOf returns where a model's edits go, or nil if the filter does not depend on it.
func (p proposal) partOf(m *model) map[string]map[string]string {
	if sort := natSorts[m.table]; sort != "" {
		return p.nat[sort]
	}
	return map[*model]map[string]map[string]string{ruleModel: p.rules, blockRuleModel: p.rules, forwardModel: p.forwards, aliasModel: p.aliases}[m]
}

// proposal returns those of the edits that bear on what the filter does.
func (w *work) proposal() proposal {
	p := proposal{
		rules: map[string]map[string]string{}, forwards: map[string]map[string]string{}, aliases: map[string]map[string]string{},
		added: map[string][]string{}, removed: map[string][]string{},
		nat: map[string]map[string]map[string]string{sourceNAT: {}, oneToOne: {}, npt: {}},
	}
	for _, t := range w.tables {
		for _, e := range t.Edits() {
			if part := p.partOf(t.model); part != nil {
				part[e.Subject().UUID] = cmp.Or(e.After, &item{}).Fields
			}
		}
	}
	for _, t := range w.entries {
		for _, e := range t.Edits() {
			it, part := e.Subject(), p.added
			if e.After == nil {
				part = p.removed
			}
			part[it.Alias] = append(part[it.Alias], it.Address)
		}
	}
	return p
}
