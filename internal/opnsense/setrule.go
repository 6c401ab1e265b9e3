package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// refuseFixedRule explains why a rule that is not in the model cannot be written.
func (b *Box) refuseFixedRule(ctx context.Context, uuid string) error {
	rules, _, err := opn.Rules(ctx, b.api)
	i := slices.IndexFunc(rules, func(r opn.Rule) bool { return r.UUID == uuid })
	switch {
	case i >= 0 && rules[i].Origin == opn.OriginLegacy:
		return fmt.Errorf("rule %s is a legacy rule, which the API can only read. Change it in the web interface, or migrate the legacy rules there", uuid)
	case i >= 0 && rules[i].Origin == opn.OriginAutomatic:
		return fmt.Errorf("rule %s is an automatic rule, which the firewall generates. Change the setting or the port forward that it comes from", uuid)
	}
	return err
}

// openRule reads a rule that must be there. Writing to any other uuid would create one that passes everything.
func (w *work) openRule(ctx context.Context, uuid string) (itemTable, item, error) {
	rules, err := w.open(ctx, ruleModel, uuid)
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
		saved, labels, err := w.savedRules(ctx)
		if err != nil {
			return err
		}
		values, err := ruleFields(args, labels)
		if err != nil {
			return err
		}
		var (
			rules itemTable
			rule  item
		)
		if args.UUID == "" {
			rules, rule, err = w.newRule(ctx, values, saved)
		} else {
			rules, rule, err = w.openRule(ctx, asUUID(args.UUID))
		}
		if err != nil {
			return err
		}
		rule = ruleModel.with(rule, values)
		if args.Before != "" {
			if err := w.placeBefore(ctx, rule, asUUID(args.Before), saved); err != nil {
				return err
			}
		}
		rules.Put(rule)
		shadow, err := b.shadowOf(ctx, w.proposal(), rule.UUID)
		if shadow != "" {
			w.Notef("This rule is shadowed: %s matches all that it does, and decides first. opnsense_set_firewall_rule moves a rule with before.", shadow)
		}
		return err
	})
}

func ruleFields(args tools.OPNsenseSetFirewallRuleArgs, labels opn.Interfaces) (fields, error) {
	f := fields{}
	f.word("action", args.Action)
	f.word("direction", args.Direction)
	f.word("ipprotocol", map[string]string{"ipv4": "inet", "ipv6": "inet6", "both": "inet46"}[args.IPVersion])
	f.word("protocol", strings.Replace(strings.ToUpper(args.Protocol), "ANY", "any", 1))
	f.network("source_net", "source_not", args.Source, labels)
	f.port("source_port", args.SourcePort)
	f.network("destination_net", "destination_not", args.Destination, labels)
	f.port("destination_port", args.DestinationPort)
	f.text("gateway", args.Gateway)
	f.flag("quick", args.Quick)
	f.flag("log", args.Log)
	f.flag("enabled", args.Enabled)
	f.text("description", args.Description)
	if args.Interface != nil {
		f["interfacenot"] = "0"
	}
	return f, f.interfaces(args.Interface, labels)
}

// newRule returns a rule with these values, which is a saved one if that has them all.
func (w *work) newRule(ctx context.Context, values fields, saved []opn.Rule) (itemTable, item, error) {
	// A block of IPv4 alone is easily mistaken for a block, and a pass should open no more than was meant.
	values["ipprotocol"] = cmp.Or(values["ipprotocol"], values.family("source_net", "destination_net"),
		map[string]string{"ICMP": "inet", "IPV6-ICMP": "inet6"}[values["protocol"]], when(values["action"] == "pass", "inet"), "inet46")
	alike := []string{}
	for _, r := range saved {
		if r.Action == values["action"] && r.Description == values["description"] {
			alike = append(alike, r.UUID)
		}
	}
	rules, err := w.open(ctx, ruleModel, alike...)
	if err != nil {
		return rules, item{}, err
	}
	rule, err := w.findOrBlank(ctx, rules, values)
	return rules, rule, err
}
