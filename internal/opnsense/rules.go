package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"maps"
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

// SearchRules implements opnsense_search_firewall_rules.
func (b *Box) SearchRules(ctx context.Context, args tools.OPNsenseSearchFirewallRulesArgs) (page tool.Page[ruleRow], err error) {
	page.Paging = args.Paging
	rules, labels, err := opn.Rules(ctx, b.api)
	if err != nil {
		return page, err
	}
	applies, err := b.appliesOn(ctx, strings.TrimSpace(args.Interface), labels)
	if err != nil {
		return page, err
	}
	for _, r := range rules {
		if applies(r) && (args.Action == "" || args.Action == r.Action) && (args.Origin == "" || (args.Origin == "automatic") == (r.Origin == opn.OriginAutomatic)) {
			offer(b, &page, args.Search, rowOf(r, labels))
		}
	}
	return page, nil
}

// appliesOn returns a test for the rules that an interface's packets meet. The
// firewall knows which groups it is in, and does not always get negation right.
func (b *Box) appliesOn(ctx context.Context, name string, labels opn.Interfaces) (func(opn.Rule) bool, error) {
	if name == "" {
		return func(opn.Rule) bool { return true }, nil
	}
	if strings.EqualFold(name, "floating") {
		return opn.Rule.Floating, nil
	}
	id, ok := labels.Identifier(name)
	if !ok {
		return nil, unknownInterface(name, labels)
	}
	rows, err := opn.RowsOn(ctx, b.api, id)
	listed := map[string]bool{}
	for _, row := range rows {
		listed[row.UUID] = true
	}
	names := []string{id}
	groups, unread := b.api.ListInterfaceGroups(ctx, opnsense.Grid{})
	for _, g := range groups.Rows {
		if slices.Contains(list(g.Members), id) {
			names = append(names, g.Ifname)
		}
	}
	return func(r opn.Rule) bool {
		if r.NotInterface && unread == nil {
			return !slices.ContainsFunc(r.Interfaces, func(name string) bool { return slices.Contains(names, name) })
		}
		return listed[r.UUID] || len(r.Interfaces) == 0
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
	rules, labels, err := opn.Rules(ctx, b.api)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(rules, func(r opn.Rule) bool { return r.UUID == uuid }); i >= 0 {
		return tool.JSON(rowOf(rules[i], labels)), nil
	}
	return nil, fmt.Errorf("there is no filter rule %s. opnsense_search_firewall_rules lists them, and opnsense_search_nat_rules the NAT rules", tool.Quote(uuid))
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
