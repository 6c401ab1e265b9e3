package ruleset

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// RuleRow is a filter rule as results show it.
type RuleRow = tools.OPNsenseSearchFirewallRulesRow

// SideText describes a source or a destination, as in "not lan port 53".
func SideText(s pf.Side) string {
	return phrase.Words(phrase.If(s.Not, "not"), cmp.Or(s.Net, "any"), phrase.If(s.Port != "" && s.Port != "any", "port "+s.Port))
}

// ProtocolText describes an IP version and a protocol, as in "IPv4 tcp".
func ProtocolText(family, protocol string) string {
	return phrase.Words(map[string]string{"inet": "IPv4", "inet6": "IPv6"}[family], cmp.Or(strings.ToLower(protocol), "any"))
}

// InterfaceText gives the identifier too, since addresses are written with it.
func InterfaceText(r pf.Rule, labels pf.Interfaces) string {
	names := slice.Each(r.Interfaces, func(id string) string {
		if label := labels[id]; label != "" && !strings.EqualFold(label, id) {
			return label + " (" + id + ")"
		}
		return id
	})
	return phrase.Words(phrase.If(r.NotInterface, "not"), cmp.Or(strings.Join(names, ", "), "any"))
}

// RowOf describes a rule, with the labels of its interfaces.
func RowOf(r pf.Rule, labels pf.Interfaces) RuleRow {
	return RuleRow{
		UUID: r.UUID, Enabled: r.Enabled, Action: r.Action, Quick: r.Quick, Interface: InterfaceText(r, labels), Direction: r.Direction,
		Protocol: ProtocolText(r.Family, r.Protocol), Source: SideText(r.Source), Destination: SideText(r.Destination),
		Options: phrase.Words(phrase.If(r.Log, "log"), phrase.Labelled("gateway", r.Row.Gateway),
			phrase.Labelled("schedule", r.Row.Sched), phrase.Labelled("tag", r.Row.Tag),
			phrase.Labelled("tagged", r.Row.Tagged), phrase.Labelled("icmp", cmp.Or(r.Row.Icmptype, r.Row.Icmp6type, r.Row.Icmp6Type))),
		Description: r.Description, Origin: r.Origin,
	}
}

// NameOf names a rule in a sentence, with the uuid that a next call needs.
func NameOf(r *pf.Rule) string {
	by := flow.Decider{UUID: phrase.If(r.Origin == pf.OriginRule || r.Description == "", r.UUID), Description: r.Description}
	return phrase.Words("the", phrase.If(r.Origin != pf.OriginRule, r.Origin), r.Action, "rule", by.String())
}

// Overriding says why getting ahead of a rule needs confirm, or returns "" if it does not.
func Overriding(r *pf.Rule) string { return phrase.If(IsOwnersBlock(r), "it overrides "+NameOf(r)) }

// UnknownInterface returns the error for a name that no interface has.
func UnknownInterface(name string, all pf.Interfaces) error {
	return fmt.Errorf("there is no interface %s. There are: %s", tool.Quote(name), tool.Some(slices.Sorted(maps.Values(all))))
}
