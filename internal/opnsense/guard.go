package opnsense

import (
	"cmp"
	"context"
)

// guard judges the edits that have been planned, all together.
func (w *work) guard(ctx context.Context) error {
	if p := w.proposal(); !p.empty() {
		return w.box.guardAccess(ctx, w.Tx, p)
	}
	return nil
}

// proposal returns those of the edits that bear on what the filter does.
func (w *work) proposal() proposal {
	p := proposal{
		rules: map[string]map[string]string{}, forwards: map[string]map[string]string{}, aliases: map[string]map[string]string{},
		added: map[string][]string{}, removed: map[string][]string{},
	}
	parts := map[*model]map[string]map[string]string{ruleModel: p.rules, blockRuleModel: p.rules, forwardModel: p.forwards, aliasModel: p.aliases}
	for _, t := range w.tables {
		for _, e := range t.Edits() {
			if part := parts[t.model]; part != nil {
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
