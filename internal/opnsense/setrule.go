package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/match"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/write"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// refuseFixedRule explains why a rule that is not in the model cannot be written.
func refuseFixedRule(ctx context.Context, fw *remote.Firewall, uuid string) error {
	all, err := ruleset.ListRules(ctx, fw)
	switch slice.Find(all.Rules, func(r pf.Rule) bool { return r.UUID == uuid }).Origin {
	case pf.OriginLegacy:
		return fmt.Errorf("rule %s is a legacy rule, which the API can only read. "+
			"opnsense_migrate_rules copies the legacy rules into editable ones. Or change it under Firewall > Rules, on its interface's page", uuid)
	case pf.OriginAutomatic:
		return fmt.Errorf("rule %s is an automatic rule, which the firewall generates. "+
			"Change what it comes from: a port forward with opnsense_set_port_forward, or a setting under Firewall > Settings > Advanced, Interfaces or Services", uuid)
	}
	return err
}

// openRule reads a rule that must be there, and some others. Writing to an unknown uuid would create a rule that passes everything.
func openRule(ctx context.Context, w *write.Work, uuid string, others ...string) (store.Table, store.Item, error) {
	rules, err := w.Open(ctx, store.RuleModel, append(others, uuid)...)
	rule, ok := rules.Get(uuid)
	if err == nil && !ok {
		err = cmp.Or(refuseFixedRule(ctx, w.Firewall, uuid), fmt.Errorf("there is no filter rule %s. "+
			"opnsense_search_firewall_rules lists them", tool.Quote(uuid)))
	}
	return rules, rule, err
}

// ToggleRule implements opnsense_toggle_firewall_rule.
func (b *Box) ToggleRule(ctx context.Context, args tools.OPNsenseToggleFirewallRuleArgs) (tool.Result, error) {
	return b.SetRule(ctx, tools.OPNsenseSetFirewallRuleArgs{UUID: args.UUID, Enabled: &args.Enabled})
}

// DeleteRule implements opnsense_delete_firewall_rule.
func (b *Box) DeleteRule(ctx context.Context, args tools.OPNsenseDeleteFirewallRuleArgs) (tool.Result, error) {
	uuid := pf.AsUUID(args.UUID)
	return write.Run(ctx, b.Firewall, func(w *write.Work) error {
		rules, err := w.Open(ctx, store.RuleModel, uuid)
		if err == nil && len(rules.All()) == 0 {
			err = refuseFixedRule(ctx, b.Firewall, uuid)
		}
		w.Remove(rules, uuid, uuid)
		return err
	})
}

// SetRule implements opnsense_set_firewall_rule.
func (b *Box) SetRule(ctx context.Context, args tools.OPNsenseSetFirewallRuleArgs) (tool.Result, error) {
	if args.UUID == "" && (args.Action == "" || args.Interface == nil) {
		return nil, errors.New("a new rule needs action and interface. To change a rule, give its uuid")
	}
	return write.Run(ctx, b.Firewall, func(w *write.Work) error {
		m, err := match.New(ctx, w)
		if err != nil {
			return err
		}
		saved := w.Saved.Rules
		uuid := pf.AsUUID(args.UUID)
		old := slice.Find(saved, func(r pf.Rule) bool { return r.UUID == uuid })
		values, err := m.RuleFields(ctx, args, old)
		if err != nil {
			return err
		}
		variants, err := match.RuleLists.Split(values)
		if err != nil {
			return err
		}
		var (
			rules store.Table
			rule  store.Item
		)
		switch alike := rulesLike(saved, old, values); {
		case uuid == "":
			rules, rule, err = newRule(ctx, w, variants[0], alike)
		case len(variants) > 1:
			rules, rule, err = openRule(ctx, w, uuid, alike...)
		default:
			rules, rule, err = openRule(ctx, w, uuid)
		}
		if err != nil {
			return err
		}
		items := match.Spread(w, rules, rule, variants, match.RuleLists)
		if args.Before != "" {
			if err := w.PlaceAllBefore(ctx, items, pf.AsUUID(args.Before), saved); err != nil {
				return err
			}
		}
		for _, it := range items {
			rules.Put(it)
		}
		return nil
	})
}

// rulesLike returns the saved rules that may be what old becomes with these values.
func rulesLike(saved []pf.Rule, old pf.Rule, values store.Fields) []string {
	description, given := values[field.RuleDescription]
	if !given {
		description = old.Description
	}
	alike := []string{} // nil would open every rule
	for _, r := range saved {
		if r.Action == cmp.Or(values[field.RuleAction], old.Action) && r.Description == description {
			alike = append(alike, r.UUID)
		}
	}
	return alike
}

// newRule returns a rule with these values, which is one of the alike ones if that has them all.
func newRule(ctx context.Context, w *write.Work, values store.Fields, alike []string) (store.Table, store.Item, error) {
	rules, err := w.Open(ctx, store.RuleModel, alike...)
	if err != nil {
		return rules, store.Item{}, err
	}
	rule, err := w.FindOrBlank(ctx, rules, values)
	return rules, rule, err
}
