package filter

import (
	"fmt"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestQuickDefaultsDependOnWhereARuleWasMade(t *testing.T) {
	for _, tc := range []struct {
		row  opnsense.Rule
		want string
	}{
		{opnsense.Rule{Quick: "0"}, "rule false"},
		{opnsense.Rule{Legacy: true, Priority: 1}, "automatic true"},
		{opnsense.Rule{Legacy: true, Priority: 200000}, "legacy false"},
		{opnsense.Rule{Legacy: true, Priority: 200000, Quick: "yes"}, "legacy true"},
		{opnsense.Rule{Legacy: true, Priority: 400000}, "legacy true"},
	} {
		r := Normalise(tc.row, nil)
		quirktest.Equal(t, fmt.Sprint("the rule of class ", tc.row.Priority), fmt.Sprint(r.Origin, " ", r.Quick), tc.want)
	}
}

func TestLegacyLabelsBecomeIdentifiers(t *testing.T) {
	r := Normalise(opnsense.Rule{Legacy: true, Interface: "lan,Guests", Action: "Block", Ipprotocol: "IPv4+IPv6"}, pf.Interfaces{"opt1": "lan", "lan": "Office", "opt2": "Guests"})
	quirktest.Equal(t, "rule", fmt.Sprintf("%s %s %s", r.Interfaces, r.Action, r.Family), "[opt1 opt2] block inet46")
}
