package filter

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
)

func TestTheCachedRulesOfForwardsAreReplaced(t *testing.T) {
	cached := []pf.Rule{
		Normalise(opnsense.Rule{Legacy: true, Priority: pf.ClassForward, SortOrder: "500000.1000001", Description: "deleted"}, nil),
		Normalise(opnsense.Rule{Legacy: true, Priority: pf.ClassForward, SortOrder: "500000.1000002", Description: "IPsec", Statetype: "keep"}, nil),
	}
	got := WithForwardRules(cached, []opnsense.PortForward{
		{Pass: "rule", Disabled: true}, {Pass: "pass"}, {Pass: "rule", Target: "nas", DestinationPort: "9000-9010", LocalPort: "80"},
	})
	if len(got) != 2 || got[0].Destination != (pf.Side{Net: "nas", Port: "80-90"}) || got[1].Description != "IPsec" {
		t.Errorf("got %+v", got)
	}
}

func TestAForwardCanNameATable(t *testing.T) {
	for _, f := range []opnsense.PortForward{{SourceNetwork: "!<portal>"}, {SourceNetwork: "<portal>", SourceNot: true}} {
		if source, _ := ForwardSides(f); source != (pf.Side{Net: "portal", Not: true}) {
			t.Errorf("got %+v", source)
		}
	}
}
