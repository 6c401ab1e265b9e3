package legacy

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
)

// A floating rule on one interface can be copied as a plain rule of that interface, which then comes
// after the floating and group rules, or with the spelling of [item.FloatingOn], which keeps its place:
//
//	"interface":"opt2"        class 400000
//	"interface":"opt2,opt2"   class 200000

// MustFloat reports whether a floating legacy rule would be overtaken, as a rule of
// one interface, by a rule that may match the same packets and treats them differently.
// The rules are in the order of evaluation, and isGroup tells a group from an interface.
func MustFloat(r pf.Rule, on string, rules []pf.Rule, isGroup func(string) bool) bool {
	at := slices.IndexFunc(rules, func(other pf.Rule) bool { return other.Row.SortOrder == r.Row.SortOrder })
	if r.Class() != pf.ClassFloating || at < 0 {
		return false
	}
	meets := func(name string) bool { return name == on || isGroup(name) || isGroup(on) }
	return slices.ContainsFunc(rules[at+1:], func(other pf.Rule) bool {
		overtakes := other.Class() < pf.ClassInterface || other.Origin == pf.OriginRule
		shares := len(other.Interfaces) == 0 || other.NotInterface || slices.ContainsFunc(other.Interfaces, meets)
		return other.Enabled && overtakes && shares && mayOverlap(r, other) && !interchangeable(r, other)
	})
}

func mayOverlap(a, b pf.Rule) bool {
	agree := func(x, y, both string) bool { return x == y || x == both || y == both }
	// The test for a part of the name pairs tcp with tcp/udp, and icmp with ipv6-icmp.
	protocols := agree(a.Protocol, b.Protocol, "any") || strings.Contains(a.Protocol, b.Protocol) || strings.Contains(b.Protocol, a.Protocol)
	return protocols && agree(a.Direction, b.Direction, "any") && agree(a.Family, b.Family, "inet46")
}

// interchangeable reports whether it is all the same to a packet which of two rules it meets first.
func interchangeable(a, b pf.Rule) bool {
	treatment := func(r pf.Rule) [7]string {
		state, _, _ := strings.Cut(r.Row.Statetype, " ")
		return [...]string{r.Action, pf.Bit(r.Quick), r.Row.Gateway, r.Row.Replyto, r.Row.Shaper1, r.Row.Tag, strings.TrimPrefix(state, "keep")}
	}
	return treatment(a) == treatment(b)
}
