package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

type ruleRow = tools.OPNsenseSearchFirewallRulesRow

func sideText(s opn.Side) string {
	return words(when(s.Not, "not"), cmp.Or(s.Net, "any"), when(s.Port != "" && s.Port != "any", "port "+s.Port))
}

func protocolText(family, protocol string) string {
	return words(map[string]string{"inet": "IPv4", "inet6": "IPv6"}[family], cmp.Or(strings.ToLower(protocol), "any"))
}

// interfaceText gives the identifier too, since addresses are written with it.
func interfaceText(r opn.Rule, labels opn.Interfaces) string {
	names := tool.Each(r.Interfaces, func(id string) string {
		if label := labels[id]; label != "" && !strings.EqualFold(label, id) {
			return label + " (" + id + ")"
		}
		return id
	})
	return words(when(r.NotInterface, "not"), cmp.Or(strings.Join(names, ", "), "any"))
}

func rowOf(r opn.Rule, labels opn.Interfaces) ruleRow {
	return ruleRow{
		UUID: r.UUID, Enabled: r.Enabled, Action: r.Action, Quick: r.Quick, Interface: interfaceText(r, labels), Direction: r.Direction,
		Protocol: protocolText(r.Family, r.Protocol), Source: sideText(r.Source), Destination: sideText(r.Destination),
		Options: words(when(r.Log, "log"), labelled("gateway", r.Row.Gateway), labelled("schedule", r.Row.Sched), labelled("tag", r.Row.Tag),
			labelled("tagged", r.Row.Tagged), labelled("icmp", cmp.Or(r.Row.Icmptype, r.Row.Icmp6type, r.Row.Icmp6Type))),
		Description: r.Description, Origin: r.Origin,
	}
}

// A ruleList is every filter rule that the firewall shows, in the order of evaluation.
type ruleList struct {
	rules  []opn.Rule
	labels opn.Interfaces
	groups []opnsense.InterfaceGroup
	// groupsErr says why the groups could not be read.
	groupsErr error
	// gap is a sentence on the rules that may be missing, or "".
	gap string
}

// listRules adds the disabled legacy rules, which only the firewall's export has, to its list of rules.
func (b *Box) listRules(ctx context.Context) (all ruleList, err error) {
	var g tool.Gather
	rules := tool.Go(&g, "rules", func() (rules []opn.Rule, err error) {
		rules, all.labels, err = opn.Rules(ctx, b.api)
		return rules, err
	})
	groups := grid(ctx, &g, "groups", b.api.ListInterfaceGroups)
	export := tool.Get(ctx, &g, "export", b.api.ExportLegacyRules)
	errs := g.Errors()
	if errs[0] != nil {
		return all, errs[0]
	}
	all.groups, all.groupsErr = groups.Rows, errs[1]
	all.rules = opn.WithDisabled(*rules, opn.LegacyRules(*export, *rules), all.groups)
	if errs[2] != nil {
		all.gap = fmt.Sprintf("Disabled legacy rules, if there are any, are left out: %s. Firewall > Rules in the web interface shows them.", whyNoExport(errs[2]))
	}
	return all, nil
}

// whyNoExport words a failure to read the export of the legacy rules.
func whyNoExport(err error) string {
	switch {
	case opn.Absent(err):
		return "releases before 26.1 cannot export the legacy rules"
	case opn.IsStatus(err, http.StatusForbidden):
		return fmt.Sprintf("the export of the legacy rules needs the privilege %q, which the API key lacks", opn.Privileges(opnsense.OpExportLegacyRules)[0])
	}
	return err.Error()
}

// SearchRules implements opnsense_search_firewall_rules.
func (b *Box) SearchRules(ctx context.Context, args tools.OPNsenseSearchFirewallRulesArgs) (page tool.Page[ruleRow], err error) {
	page.Paging = args.Paging
	all, err := b.listRules(ctx)
	if err != nil {
		return page, err
	}
	applies, err := all.appliesOn(ctx, b.api, strings.TrimSpace(args.Interface))
	if err != nil {
		return page, err
	}
	if all.gap != "" && args.Origin != "automatic" {
		page.Notef("%s", all.gap)
	}
	for _, r := range all.rules {
		if applies(r) && (args.Action == "" || args.Action == r.Action) && (args.Origin == "" || (args.Origin == "automatic") == (r.Origin == opn.OriginAutomatic)) {
			offer(b, &page, args.Search, rowOf(r, all.labels))
		}
	}
	return page, nil
}

// appliesOn returns a test for the rules that an interface's packets meet. The
// firewall knows which groups it is in, and does not always get negation right.
func (all ruleList) appliesOn(ctx context.Context, api opnsense.API, name string) (func(opn.Rule) bool, error) {
	if name == "" {
		return func(opn.Rule) bool { return true }, nil
	}
	if strings.EqualFold(name, "floating") {
		return opn.Rule.Floating, nil
	}
	id, ok := all.labels.Identifier(name)
	if !ok {
		return nil, unknownInterface(name, all.labels)
	}
	rows, err := opn.RowsOn(ctx, api, id)
	listed := map[string]bool{}
	for _, row := range rows {
		listed[row.UUID] = true
	}
	names := []string{id}
	for _, g := range all.groups {
		if slices.Contains(list(g.Members), id) {
			names = append(names, g.Ifname)
		}
	}
	return func(r opn.Rule) bool {
		named := slices.ContainsFunc(r.Interfaces, func(name string) bool { return slices.Contains(names, name) })
		if r.NotInterface && all.groupsErr == nil {
			return !named
		}
		return listed[r.UUID] || len(r.Interfaces) == 0 || named && !r.NotInterface
	}, err
}

// GetRule implements opnsense_get_firewall_rule.
func (b *Box) GetRule(ctx context.Context, args tools.OPNsenseGetFirewallRuleArgs) (tool.Result, error) {
	uuid := strings.ToLower(strings.TrimSpace(args.UUID))
	reply, err := b.api.GetRule(ctx, uuid)
	if err != nil {
		return nil, err
	}
	if len(reply.Rule) > 0 {
		maps.DeleteFunc(reply.Rule, func(name, value string) bool { return value == "" || strings.HasPrefix(name, "%") })
		reply.Rule["uuid"] = uuid
		return tool.JSON(reply.Rule), nil
	}
	// Legacy and automatic rules can be had only from the list.
	all, err := b.listRules(ctx)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(all.rules, func(r opn.Rule) bool { return r.UUID == uuid }); i >= 0 {
		return tool.JSON(rowOf(all.rules[i], all.labels)), nil
	}
	return nil, fmt.Errorf("there is no filter rule %s. %s", tool.Quote(uuid), words(all.gap, "opnsense_search_firewall_rules lists them, and opnsense_search_nat_rules the NAT rules"))
}

// RuleStatistics implements opnsense_get_rule_statistics.
func (b *Box) RuleStatistics(ctx context.Context, args tools.OPNsenseGetRuleStatisticsArgs) (page tool.Page[tools.OPNsenseGetRuleStatisticsRow], err error) {
	type row = tools.OPNsenseGetRuleStatisticsRow
	var (
		g      tool.Gather
		labels opn.Interfaces
	)
	counters := tool.Get(ctx, &g, "counters", b.api.GetRuleCounters)
	rules := tool.Go(&g, "rules", func() (rules []opn.Rule, err error) {
		rules, labels, err = opn.Rules(ctx, b.api)
		return rules, err
	})
	page.Paging = args.Paging
	if page.Unavailable, err = g.Require("counters"); err != nil {
		return page, err
	}

	known, unloaded := map[string]opn.Rule{}, []string(nil)
	for _, r := range *rules {
		known[r.UUID] = r
		if _, loaded := counters.Stats[r.UUID]; !loaded && r.Enabled && r.Origin != opn.OriginAutomatic {
			unloaded = append(unloaded, cmp.Or(r.Description, r.UUID))
		}
	}
	var rows []row
	for id, c := range counters.Stats {
		r, ok := known[id]
		if !args.UnusedOnly || c.Packets == 0 && r.Origin != opn.OriginAutomatic {
			rows = append(rows, row{
				UUID: id, Action: r.Action, Interface: when(ok, interfaceText(r, labels)), Description: r.Description,
				Evaluations: c.Evaluations, Packets: c.Packets, Bytes: c.Bytes, States: c.States,
			})
		}
	}
	slices.SortFunc(rows, func(a, b row) int { return cmp.Or(cmp.Compare(b.Packets, a.Packets), cmp.Compare(a.UUID, b.UUID)) })
	for _, r := range rows {
		page.Add(r)
	}
	if unloaded != nil {
		page.Notef("Enabled but not loaded, so not applied yet or invalid: %s.", tool.Some(unloaded))
	}
	return page, nil
}
