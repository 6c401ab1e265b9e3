package filter

import (
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

func TestAnUnsavedRuleGoesByClassAndThenSequence(t *testing.T) {
	groups := []opnsense.InterfaceGroup{{Ifname: "inside", Sequence: "10"}}
	forward := opnsense.PortForward{Pass: "rule", Descr: "forward", Target: "nas"}
	rules := WithForwardRules(nil, []opnsense.PortForward{forward})
	for _, r := range [][3]string{{"last", "lan", ""}, {"gone", "lan", "1"}, {"lan", "lan", "20"}, {"group", "inside", "900"}, {"floating", "lan,wan", "9000"}} {
		rules = WithRule(rules, r[0], map[string]string{"description": r[0], "interface": r[1], "sequence": r[2]}, groups)
	}
	check := func(want string) {
		t.Helper()
		got := slice.Each(rules, func(r pf.Rule) string { return r.Description })
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
	check("floating group gone lan last forward")
	rules = WithForwardRules(WithRule(rules, "gone", nil, groups), nil)
	rules = WithRule(rules, "lan", map[string]string{"interfacenot": "1"}, groups)
	check("lan floating group last")
}
