package firewall

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// AddLegacyRule adds a rule of the old rules page that is both saved and loaded,
// and returns the hash that a search gives as its uuid. The fields have the names
// and defaults of [Server.AddRule], and there are two more: "floating" is "1" for a
// floating rule, and "unstamped" is "1" for one without a time of change, which
// the firewall then lists as automatic. "categories" holds names.
func (s *Server) AddLegacyRule(fields map[string]string) (label string) {
	defer s.lock()()
	rule := s.legacy.defaults(item{"uuid": s.newUUID()})
	maps.Copy(rule, fields)
	s.legacy.items = append(s.legacy.items, rule)
	s.pf.legacy = append(s.pf.legacy, rule)
	s.settle()
	return s.label(rule)
}

// printerRule is the sample network's legacy rule, whose recorded row does not show its uuid.
const printerRule = "00000000-0000-4000-8000-000000000151"

func (s *Server) seedLegacy() {
	s.legacy = &model{name: "legacy", fields: slices.Clone(s.rules.fields)}
	printer := s.legacy.defaults(item{
		"uuid": printerRule, "interface": "lan", "protocol": "TCP", "source_net": "lan",
		"destination_net": "10.20.30.50", "destination_port": "631", "description": "Legacy: LAN to printer",
	})
	s.legacy.items = []item{printer}
	s.recordedLabels = map[string]string{
		s.label(printer):                        "4d66663d58f4b8c61ea09e803de318d8",
		s.label(s.passFor(s.forwards.items[1])): "4ea0ac75affb2770e80ce6b4a0653105",
	}
}

// label is a hash of a rule without its description, so any other edit changes
// it. The sample network's rules keep the hashes that were recorded.
func (s *Server) label(rule item) string {
	hash := digest(fmt.Sprint(rule.with("description", "")))
	return cmp.Or(s.recordedLabels[hash], hash)
}

// unmanaged returns the enabled legacy rules and the passes of port forwards, in
// pf's order, each with its label and sort_order.
func (s *Server) unmanaged(legacy, forwards []item) []item {
	var rules []item
	for i, rule := range legacy {
		if rule["enabled"] == "1" {
			rules = append(rules, rule.with("label", s.label(rule)).with("seq", fmt.Sprint(i)))
		}
	}
	for _, forward := range inSequence(forwards) {
		if forward["pass"] == "rule" && forward["disabled"] != "1" {
			pass := s.passFor(forward)
			rules = append(rules, pass.with("label", s.label(pass)))
		}
	}
	slices.SortStableFunc(rules, func(a, b item) int { return cmp.Compare(s.legacyClass(a), s.legacyClass(b)) })
	for i, rule := range rules {
		rule["sort_order"] = sortOrder(s.legacyClass(rule), 1000001+len(s.rows["automatic_rules"])+i)
	}
	return rules
}

func (s *Server) legacyClass(rule item) int {
	switch {
	case rule["generated"] == "1":
		return classGenerated
	case rule["floating"] == "1":
		return classFloating
	}
	return s.class(rule)
}

// legacyRows returns the rows of the saved rules that are not in the model. Disabled ones are left out.
func (s *Server) legacyRows() []object {
	rows := slices.Concat(s.rows["automatic_rules"], each(s.unmanaged(s.legacy.items, s.forwards.items), s.legacyRow))
	if !s.since(R261) {
		return each(rows, withLabels)
	}
	return rows
}

// legacyNames maps fields of the model to their names in the old configuration, where those differ.
var legacyNames = map[string]string{"categories": "category", "icmp6type": "icmp6-type"}

func (s *Server) legacyRow(rule item) object {
	label := func(name string) string { return s.legacy.field(name).label(rule[name]) }
	protocol := strings.ToLower(rule["protocol"])
	if protocol == "any" {
		protocol = ""
	}
	row := object{
		{"interface", strings.ReplaceAll(label("interface"), ", ", ",")}, {"ipprotocol", rule["ipprotocol"]}, {"protocol", protocol},
		{"#priority", s.legacyClass(rule)}, {"ref", ""}, {"uuid", rule["label"]}, {"sort_order", rule["sort_order"]},
		{"legacy", true}, {"is_automatic", rule["generated"] == "1" || rule["unstamped"] == "1"},
		{"%direction", map[string]string{"in": "In", "out": "Out", "any": "Any"}[rule["direction"]]}, {"%action", label("action")},
		{"%ipprotocol", map[string]string{"inet": "IPv4", "inet6": "IPv6"}[rule["ipprotocol"]]}, {"%protocol", strings.ToUpper(protocol)},
	}
	for _, name := range []string{
		"enabled", "action", "replyto", "description", "direction",
		"source_net", "source_not", "source_port", "destination_net", "destination_not", "destination_port",
	} {
		row = append(row, member{name, rule[name]})
	}
	row = append(row, s.ruleExtras(s.legacy, rule.with("categories", ""))...)
	if rule["generated"] == "1" {
		return row.with("log", rule["log"])
	}
	return s.withLegacyOptions(row, rule)
}

// withLegacyOptions adds what the old rules page saves, which is only the options that are set.
func (s *Server) withLegacyOptions(row object, rule item) object {
	page := rule["interface"]
	if rule["floating"] == "1" {
		page, row = "FloatingRules", row.with("floating", "yes")
	}
	ref := "ui/firewall/migration"
	if !s.since(R267) {
		ref = "firewall_rules_edit.php?if=" + page + "&id=" + rule["seq"]
	}
	row = row.with("ref", ref).with("seq", number(rule["seq"])).with("statetype", rule["statetype"]+" state").with("quick", rule["quick"])
	if id := rule.id(); id != "" && id != printerRule {
		row = row.with("@attributes", object{{"uuid", id}})
	}
	if rule["unstamped"] != "1" {
		row = row.with("updated", object{
			{"username", "root@10.20.1.101"}, {"time", "1750000000.1"}, {"description", "/firewall_rules_edit.php made changes"},
		})
	}
	for _, f := range s.legacy.fields {
		name := cmp.Or(legacyNames[f.Name], f.Name)
		if rule[f.Name] != f.Default && row.index(name) < 0 && f.Name != "sequence" {
			row = row.with(name, rule[f.Name])
		}
	}
	return row
}
