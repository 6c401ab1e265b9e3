package opnsense

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
)

// A legacy rule is floating because it says so. An editable rule is floating
// when it has any number of interfaces but one. So the plain copy of a floating
// rule on one interface falls behind the other floating rules and those of the
// groups. The firewall counts the names without comparing them, so
//
//	"interface":"opt2,opt2"
//
// stays floating. Saving such a rule in the web interface makes it plain.

// FloatingOn returns the interface field that keeps a rule on one interface floating.
func FloatingOn(name string) string { return name + "," + name }

// keepFloating restores that spelling in a rule that was read, so that it floats when it is written
// back. The firewall shows the interfaces as a set of choices, and only the class tells.
func keepFloating(rule map[string]string) {
	on := items(rule[field.RuleInterface])
	if len(on) == 1 && rule[field.RuleInterfacenot] == "0" && Sequence(rule[field.RulePrioGroup]) == classFloating {
		rule[field.RuleInterface] = FloatingOn(on[0])
	}
}

// MustFloat reports whether a floating legacy rule would be overtaken, as a rule of
// one interface, by a rule that may match the same packets and treats them differently.
// The rules are in the order of evaluation, and isGroup tells a group from an interface.
func MustFloat(r Rule, on string, rules []Rule, isGroup func(string) bool) bool {
	at := slices.IndexFunc(rules, func(other Rule) bool { return other.Row.SortOrder == r.Row.SortOrder })
	if r.Class() != classFloating || at < 0 {
		return false
	}
	meets := func(name string) bool { return name == on || isGroup(name) || isGroup(on) }
	return slices.ContainsFunc(rules[at+1:], func(other Rule) bool {
		overtakes := other.Class() < classInterface || other.Origin == OriginRule
		shares := len(other.Interfaces) == 0 || other.NotInterface || slices.ContainsFunc(other.Interfaces, meets)
		return other.Enabled && overtakes && shares && mayOverlap(r, other) && !interchangeable(r, other)
	})
}

func mayOverlap(a, b Rule) bool {
	agree := func(x, y, both string) bool { return x == y || x == both || y == both }
	// The test for a part of the name pairs tcp with tcp/udp, and icmp with ipv6-icmp.
	protocols := agree(a.Protocol, b.Protocol, "any") || strings.Contains(a.Protocol, b.Protocol) || strings.Contains(b.Protocol, a.Protocol)
	return protocols && agree(a.Direction, b.Direction, "any") && agree(a.Family, b.Family, "inet46")
}

// interchangeable reports whether it is all the same to a packet which of two rules it meets first.
func interchangeable(a, b Rule) bool {
	treatment := func(r Rule) [7]string {
		state, _, _ := strings.Cut(r.Row.Statetype, " ")
		return [...]string{r.Action, bit(r.Quick), r.Row.Gateway, r.Row.Replyto, r.Row.Shaper1, r.Row.Tag, strings.TrimPrefix(state, "keep")}
	}
	return treatment(a) == treatment(b)
}
