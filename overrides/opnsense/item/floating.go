package item

import (
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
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
	on := pf.List(rule[field.RuleInterface])
	if len(on) == 1 && rule[field.RuleInterfacenot] == "0" && pf.Sequence(rule[field.RulePrioGroup]) == pf.ClassFloating {
		rule[field.RuleInterface] = FloatingOn(on[0])
	}
}
