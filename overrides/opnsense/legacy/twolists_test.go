package legacy

import (
	"fmt"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
)

// record returns an exported rule. Pairs such as "action=block" replace its defaults.
func record(pairs ...string) map[string]string {
	r := map[string]string{"enabled": "1", "action": "pass", "quick": "1", "interface": "lan", "direction": "in", "ipprotocol": "inet", "protocol": "any"}
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		r[name] = value
	}
	return r
}

// listed returns the list's row of a legacy rule.
func listed(class, index int, pairs ...string) pf.Rule {
	row := opnsense.Rule{
		UUID: fmt.Sprint("hash", index), Legacy: true, Priority: int64(class), Seq: int64(index), SortOrder: fmt.Sprintf("%06d.1%06d", class, index),
	}
	return filter.Normalise(filter.Edited(row, record(pairs...)), nil)
}

func TestRecordsArePairedWithListedRules(t *testing.T) {
	export := []map[string]string{
		record("interface=opt1"), record(), record("enabled=0"), record(), record("side_net=nas", "side_port=80-65535"), record("description=just saved"),
	}
	rules := []pf.Rule{
		listed(pf.ClassFloating, 3), listed(pf.ClassInterface, 1), listed(pf.ClassInterface, 0, "interface=opt1"),
		listed(pf.ClassInterface, 4, "source_net=nas", "source_port=80-any"),
	}
	legacy := Rules(export, rules)
	ids := map[string]bool{}
	for i, l := range legacy {
		ids[l.ID] = true
		if want := i != 2 && i != 5; l.Listed != want || want && l.UUID != fmt.Sprint("hash", i) {
			t.Errorf("record %d: listed %t as %s", i, l.Listed, l.UUID)
		}
	}
	if len(ids) != len(export) {
		t.Errorf("%d ids for %d rules", len(ids), len(export))
	}
	if got := legacy[4].Fields; got["source_net"] != "nas" || got["destination_net"] != "" {
		t.Errorf("the lone side is not the source: %v", got)
	}
}

func TestAnIDIgnoresTheUUIDAndThePlace(t *testing.T) {
	first := Rules([]map[string]string{record("@uuid=a", "sequence=1")}, nil)
	later := Rules([]map[string]string{record("action=block"), record("@uuid=b", "sequence=11")}, nil)
	if first[0].ID != later[1].ID {
		t.Errorf("the id went from %s to %s", first[0].ID, later[1].ID)
	}
}

func TestDisabledRulesKeepTheirPlaces(t *testing.T) {
	export := []map[string]string{
		record("enabled=0", "description=a"), record("enabled=0", "description=b"), record("description=c"), record("enabled=0", "description=d"),
		record("enabled=0", "description=floating", "interface="), record("enabled=0", "description=group", "interface=Kids"),
	}
	editable := filter.Normalise(opnsense.Rule{Description: "editable", SortOrder: "400000.0000100"}, nil)
	rules := []pf.Rule{listed(1, 7, "description=first"), editable, listed(pf.ClassInterface, 2, "description=c"), listed(pf.ClassForward, 8, "description=last")}
	var got []string
	for _, r := range WithDisabled(rules, Rules(export, rules), []opnsense.InterfaceGroup{{Ifname: "Kids"}}) {
		got = append(got, r.Description)
	}
	if want := "first floating group editable a b c d last"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
