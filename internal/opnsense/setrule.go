package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// refuseFixedRule explains why a rule that is not in the model cannot be written.
func (b *Box) refuseFixedRule(ctx context.Context, uuid string) error {
	all, err := b.listRules(ctx)
	rules := all.rules
	i := slices.IndexFunc(rules, func(r opn.Rule) bool { return r.UUID == uuid })
	switch {
	case i >= 0 && rules[i].Origin == opn.OriginLegacy:
		return fmt.Errorf("rule %s is a legacy rule, which the API can only read. "+
			"opnsense_migrate_rules copies the legacy rules into editable ones. Or change it under Firewall > Rules, on its interface's page", uuid)
	case i >= 0 && rules[i].Origin == opn.OriginAutomatic:
		return fmt.Errorf("rule %s is an automatic rule, which the firewall generates. "+
			"Change what it comes from: a port forward with opnsense_set_port_forward, or a setting under Firewall > Settings > Advanced, Interfaces or Services", uuid)
	}
	return err
}

// openRule reads a rule that must be there, and some others. Writing to an unknown uuid would create a rule that passes everything.
func (w *work) openRule(ctx context.Context, uuid string, others ...string) (itemTable, item, error) {
	rules, err := w.open(ctx, ruleModel, append(others, uuid)...)
	rule, ok := rules.Get(uuid)
	if err == nil && !ok {
		err = cmp.Or(w.box.refuseFixedRule(ctx, uuid), fmt.Errorf("there is no filter rule %s. opnsense_search_firewall_rules lists them", tool.Quote(uuid)))
	}
	return rules, rule, err
}

// ToggleRule implements opnsense_toggle_firewall_rule.
func (b *Box) ToggleRule(ctx context.Context, args tools.OPNsenseToggleFirewallRuleArgs) (tool.Result, error) {
	return b.SetRule(ctx, tools.OPNsenseSetFirewallRuleArgs{UUID: args.UUID, Enabled: &args.Enabled})
}

// DeleteRule implements opnsense_delete_firewall_rule.
func (b *Box) DeleteRule(ctx context.Context, args tools.OPNsenseDeleteFirewallRuleArgs) (tool.Result, error) {
	uuid := asUUID(args.UUID)
	return b.write(ctx, func(w *work) error {
		rules, err := w.open(ctx, ruleModel, uuid)
		if err == nil && len(rules.All()) == 0 {
			err = b.refuseFixedRule(ctx, uuid)
		}
		w.remove(rules, uuid, uuid)
		return err
	})
}

// SetRule implements opnsense_set_firewall_rule.
func (b *Box) SetRule(ctx context.Context, args tools.OPNsenseSetFirewallRuleArgs) (tool.Result, error) {
	if args.UUID == "" && (args.Action == "" || args.Interface == nil) {
		return nil, errors.New("a new rule needs action and interface. To change a rule, give its uuid")
	}
	return b.write(ctx, func(w *work) error {
		m, err := w.matcher(ctx)
		if err != nil {
			return err
		}
		saved := w.saved.Rules
		var old opn.Rule
		uuid := asUUID(args.UUID)
		if i := slices.IndexFunc(saved, func(r opn.Rule) bool { return r.UUID == uuid }); i >= 0 {
			old = saved[i]
		}
		values, err := m.ruleFields(ctx, args, old)
		if err != nil {
			return err
		}
		variants, err := ruleLists.split(values)
		if err != nil {
			return err
		}
		var (
			rules itemTable
			rule  item
		)
		switch alike := rulesLike(saved, old, values); {
		case uuid == "":
			rules, rule, err = w.newRule(ctx, variants[0], alike)
		case len(variants) > 1:
			rules, rule, err = w.openRule(ctx, uuid, alike...)
		default:
			rules, rule, err = w.openRule(ctx, uuid)
		}
		if err != nil {
			return err
		}
		items := w.spread(rules, rule, variants, ruleLists)
		if args.Before != "" {
			if err := w.placeAllBefore(ctx, items, asUUID(args.Before), saved); err != nil {
				return err
			}
		}
		for _, it := range items {
			rules.Put(it)
		}
		return nil
	})
}

// placeAllBefore gives the rules of one list the same place, just ahead of another rule.
func (w *work) placeAllBefore(ctx context.Context, rules []item, target string, saved []opn.Rule) error {
	others := slices.DeleteFunc(slices.Clone(saved), func(r opn.Rule) bool {
		return slices.ContainsFunc(rules, func(it item) bool { return it.UUID == r.UUID })
	})
	if err := w.placeBefore(ctx, rules[0], target, others); err != nil {
		return err
	}
	for i, rule := range rules {
		rules[i] = ruleModel.with(rule, fields{field.RuleSequence: rules[0].Fields[field.RuleSequence]})
	}
	return nil
}

// ruleFields returns the fields that the arguments set on old, which is zero for a new rule.
func (m matcher) ruleFields(ctx context.Context, args tools.OPNsenseSetFirewallRuleArgs, old opn.Rule) (fields, error) {
	f := fields{}
	f.word(field.RuleAction, args.Action)
	f.word(field.RuleDirection, args.Direction)
	f.word(field.RuleIpprotocol, map[string]string{"ipv4": "inet", "ipv6": "inet6", "both": bothVersions}[args.IPVersion])
	f.word(field.RuleProtocol, protocolName(args.Protocol))
	f.text(field.RuleGateway, args.Gateway)
	f.flag(field.RuleQuick, args.Quick)
	f.flag(field.RuleLog, args.Log)
	f.flag(field.RuleEnabled, args.Enabled)
	f.text(field.RuleDescription, args.Description)
	if args.Interface != nil {
		f[field.RuleInterfacenot] = "0"
	}
	var schedule []string
	if args.Schedule != nil {
		schedule = []string{*args.Schedule}
	}
	c := m.box.chooser(ctx, ruleModel)
	err := cmp.Or(
		f.interfaces(field.RuleInterface, args.Interface, m.labels),
		m.network(ctx, f, field.RuleSourceNet, field.RuleSourceNot, args.Source),
		m.ports(f, field.RuleSourcePort, args.SourcePort),
		m.network(ctx, f, field.RuleDestinationNet, field.RuleDestinationNot, args.Destination),
		m.ports(f, field.RuleDestinationPort, args.DestinationPort),
		c.choose(f, scheduleChoice, schedule),
		c.choose(f, ruleCategoryChoice, args.Category),
		c.icmpTypes(f, args.IcmpType, old),
	)
	if err != nil {
		return nil, err
	}
	return f, m.ruleVersion(f, old)
}

// protocolName returns the firewall's spelling of a filter rule's protocol.
func protocolName(text string) string {
	name := strings.ToUpper(strings.TrimSpace(text))
	return cmp.Or(map[string]string{"ANY": "any", "ICMP6": icmp6, "ICMPV6": icmp6}[name], name)
}

const icmp, icmp6 = "ICMP", "IPV6-ICMP"

// icmpTypes sets the types in the field of the rule's protocol, which is ICMP unless it has another.
// The firewall refuses types that are left over from another protocol, so those are cleared.
func (c chooser) icmpTypes(f fields, types []string, old opn.Rule) error {
	protocol := cmp.Or(f[field.RuleProtocol], protocolName(old.Row.Protocol), "any")
	if types != nil && protocol == "any" {
		version := cmp.Or(f[field.RuleIpprotocol], f.family(field.RuleSourceNet, field.RuleDestinationNet), old.Row.Ipprotocol)
		protocol = cmp.Or(when(version == "inet6", icmp6), icmp)
		if err := c.choose(f, icmpChoices[protocol], types); err != nil {
			return err
		}
		f.word(field.RuleProtocol, when(f[icmpChoices[protocol].field] != "", protocol))
		return nil
	}
	if protocol != icmp && old.Row.Icmptype != "" {
		f[icmpChoice.field] = ""
	}
	if protocol != icmp6 && old.Row.Icmp6type != "" {
		f[icmp6Choice.field] = ""
	}
	ch, isICMP := icmpChoices[protocol]
	if types != nil && !isICMP {
		return errors.New("icmp_type needs protocol=icmp or protocol=icmpv6")
	}
	return c.choose(f, ch, types)
}

var icmpChoices = map[string]choice{icmp: icmpChoice, icmp6: icmp6Choice}

// ruleVersion settles a rule's IP version, and keeps those addresses of devices that suit it.
func (m matcher) ruleVersion(f fields, old opn.Rule) error {
	ofProtocol := map[string]string{icmp: "inet", icmp6: "inet6"}[f[field.RuleProtocol]]
	err := cmp.Or(
		m.narrow(f, cmp.Or(f[field.RuleIpprotocol], ofProtocol, old.Row.Ipprotocol), ruleLists.addresses...),
		checkNegation(f, field.RuleSourceNet, field.RuleSourceNot),
		checkNegation(f, field.RuleDestinationNet, field.RuleDestinationNot),
	)
	if err != nil {
		return err
	}
	ofAddresses := f.family(field.RuleSourceNet, field.RuleDestinationNet)
	switch version := cmp.Or(f[field.RuleIpprotocol], old.Row.Ipprotocol); {
	case version == "":
		// A block of IPv4 alone is easily mistaken for a block, and a pass should open no more than was meant.
		f[field.RuleIpprotocol] = cmp.Or(ofAddresses, ofProtocol, when(f[field.RuleAction] == "pass", "inet"), bothVersions)
	case version != bothVersions:
	case f[icmpChoice.field]+f[icmp6Choice.field] != "": // the other version would match every type
		f[field.RuleIpprotocol] = cmp.Or(when(f[icmpChoice.field] != "", "inet"), "inet6")
	case len(m.devices) > 0 || len(ruleLists.toSplit(f)) > 0: // the firewall refuses an address in a rule for both versions
		f.word(field.RuleIpprotocol, ofAddresses)
	}
	return nil
}

// rulesLike returns the saved rules that may be what old becomes with these values.
func rulesLike(saved []opn.Rule, old opn.Rule, values fields) []string {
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
func (w *work) newRule(ctx context.Context, values fields, alike []string) (itemTable, item, error) {
	rules, err := w.open(ctx, ruleModel, alike...)
	if err != nil {
		return rules, item{}, err
	}
	rule, err := w.findOrBlank(ctx, rules, values)
	return rules, rule, err
}
