package match

import (
	"cmp"
	"context"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
)

// RuleFields returns the fields that the arguments set on old, which is zero for a new rule.
func (m Matcher) RuleFields(ctx context.Context, args tools.OPNsenseSetFirewallRuleArgs, old pf.Rule) (store.Fields, error) {
	f := store.Fields{}
	f.SetWord(field.RuleAction, args.Action)
	f.SetWord(field.RuleDirection, args.Direction)
	f.SetWord(field.RuleIpprotocol, map[string]string{"ipv4": "inet", "ipv6": "inet6", "both": store.BothVersions}[args.IPVersion])
	f.SetWord(field.RuleProtocol, protocolName(args.Protocol))
	f.SetText(field.RuleGateway, args.Gateway)
	f.SetBool(field.RuleQuick, args.Quick)
	f.SetBool(field.RuleLog, args.Log)
	f.SetBool(field.RuleEnabled, args.Enabled)
	f.SetText(field.RuleDescription, args.Description)
	if args.Interface != nil {
		f[field.RuleInterfacenot] = "0"
	}
	var schedule []string
	if args.Schedule != nil {
		schedule = []string{*args.Schedule}
	}
	c := newChooser(ctx, m.Firewall, store.RuleModel)
	err := cmp.Or(
		m.interfaces(f, field.RuleInterface, args.Interface),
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

// ruleVersion settles a rule's IP version, and keeps those addresses of devices that suit it.
func (m Matcher) ruleVersion(f store.Fields, old pf.Rule) error {
	ofProtocol := map[string]string{icmp: "inet", icmp6: "inet6"}[f[field.RuleProtocol]]
	err := cmp.Or(
		m.narrow(f, cmp.Or(f[field.RuleIpprotocol], ofProtocol, old.Row.Ipprotocol), RuleLists.addresses...),
		checkNegation(f, field.RuleSourceNet, field.RuleSourceNot),
		checkNegation(f, field.RuleDestinationNet, field.RuleDestinationNot),
	)
	if err != nil {
		return err
	}
	ofAddresses := f.Family(field.RuleSourceNet, field.RuleDestinationNet)
	switch version := cmp.Or(f[field.RuleIpprotocol], old.Row.Ipprotocol); {
	case version == "":
		// A block of IPv4 alone is easily mistaken for a block, and a pass should open no more than was meant.
		f[field.RuleIpprotocol] = cmp.Or(ofAddresses, ofProtocol, phrase.If(f[field.RuleAction] == "pass", "inet"), store.BothVersions)
	case version != store.BothVersions:
	case f[icmpChoice.field]+f[icmp6Choice.field] != "": // the other version would match every type
		f[field.RuleIpprotocol] = phrase.Either(f[icmpChoice.field] != "", "inet", "inet6")
	case len(m.devices) > 0 || len(RuleLists.ToSplit(f)) > 0: // the firewall refuses an address in a rule for both versions
		f.SetWord(field.RuleIpprotocol, ofAddresses)
	}
	return nil
}
