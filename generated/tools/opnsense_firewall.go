// Code generated from spec/tools/opnsense.firewall.yaml. DO NOT EDIT.

package tools

import (
	"context"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"time"
)

// OPNsenseSearchFirewallRulesArgs are the arguments of opnsense_search_firewall_rules.
type OPNsenseSearchFirewallRulesArgs struct {
	Interface string
	Action    string
	Origin    string
	Search    string
	tool.Paging
}

// OPNsenseSearchFirewallRulesRow is a row of opnsense_search_firewall_rules.
type OPNsenseSearchFirewallRulesRow struct {
	UUID        string `json:"uuid"`
	Enabled     bool   `json:"enabled"`
	Action      string `json:"action"`
	Quick       bool   `json:"quick"`
	Interface   string `json:"interface"`
	Direction   string `json:"direction"`
	Protocol    string `json:"protocol"`
	Source      string `json:"source"`
	Destination string `json:"destination"`
	Options     string `json:"options"`
	Description string `json:"description"`
	Origin      string `json:"origin"`
}

var opnsenseSearchFirewallRules = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_search_firewall_rules",
		Toolset:     "opnsense.firewall",
		Class:       tool.Read,
		Description: "List filter rules in evaluation order, legacy and automatic ones included. The first matching quick rule decides, else the last match.",
		Schema:      `{"type":"object","properties":{"interface":{"type":"string","description":"Such as LAN or opt1"},"action":{"type":"string","enum":["pass","block","reject"]},"origin":{"type":"string","enum":["user","automatic"],"description":"user leaves out the generated rules"},"search":{"type":"string","description":"Words that a row must contain"},"limit":{"type":"integer"},"offset":{"type":"integer"},"response_format":{"type":"string","enum":["markdown","json"]}}}`,
		Uses:        []*rest.Operation{opnsense.OpListRules, opnsense.OpGetRuleInterfaces, opnsense.OpListInterfaceGroups},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseSearchFirewallRulesArgs{
			Interface: tool.Optional(in, "interface", tool.Text),
			Action:    tool.Optional(in, "action", tool.Enum[string]("pass", "block", "reject")),
			Origin:    tool.Optional(in, "origin", tool.Enum[string]("user", "automatic")),
			Search:    tool.Optional(in, "search", tool.Text),
			Paging:    in.Paging(100),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.SearchRules(ctx, args)
		}
	},
}

// OPNsenseGetFirewallRuleArgs are the arguments of opnsense_get_firewall_rule.
type OPNsenseGetFirewallRuleArgs struct {
	UUID string
}

var opnsenseGetFirewallRule = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_get_firewall_rule",
		Toolset:     "opnsense.firewall",
		Class:       tool.Read,
		Description: "Every field that is set on one filter rule.",
		Schema:      `{"type":"object","properties":{"uuid":{"type":"string"}},"required":["uuid"]}`,
		Uses:        []*rest.Operation{opnsense.OpListRules, opnsense.OpGetRuleInterfaces, opnsense.OpGetRule},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseGetFirewallRuleArgs{
			UUID: tool.Required(in, "uuid", tool.Text),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.GetRule(ctx, args)
		}
	},
}

// OPNsenseGetRuleStatisticsArgs are the arguments of opnsense_get_rule_statistics.
type OPNsenseGetRuleStatisticsArgs struct {
	UnusedOnly bool
	tool.Paging
}

// OPNsenseGetRuleStatisticsRow is a row of opnsense_get_rule_statistics.
type OPNsenseGetRuleStatisticsRow struct {
	UUID        string `json:"uuid"`
	Action      string `json:"action"`
	Interface   string `json:"interface"`
	Description string `json:"description"`
	Evaluations int64  `json:"evaluations"`
	Packets     int64  `json:"packets"`
	Bytes       int64  `json:"bytes"`
	States      int64  `json:"states"`
}

var opnsenseGetRuleStatistics = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_get_rule_statistics",
		Toolset:     "opnsense.firewall",
		Class:       tool.Read,
		Description: "Packets, bytes and states of each loaded rule, busiest first. Counters restart at every apply.",
		Schema:      `{"type":"object","properties":{"unused_only":{"type":"boolean","description":"Only user rules that matched nothing"},"limit":{"type":"integer"},"offset":{"type":"integer"},"response_format":{"type":"string","enum":["markdown","json"]}}}`,
		Uses:        []*rest.Operation{opnsense.OpListRules, opnsense.OpGetRuleInterfaces, opnsense.OpGetRuleCounters},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseGetRuleStatisticsArgs{
			UnusedOnly: tool.Optional(in, "unused_only", tool.Bool),
			Paging:     in.Paging(50),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.RuleStatistics(ctx, args)
		}
	},
}

// OPNsenseSearchNATRulesArgs are the arguments of opnsense_search_nat_rules.
type OPNsenseSearchNATRulesArgs struct {
	Type   string
	Search string
	tool.Paging
}

// OPNsenseSearchNATRulesRow is a row of opnsense_search_nat_rules.
type OPNsenseSearchNATRulesRow struct {
	Type        string `json:"type"`
	UUID        string `json:"uuid"`
	Enabled     bool   `json:"enabled"`
	Interface   string `json:"interface"`
	Protocol    string `json:"protocol"`
	Source      string `json:"source"`
	Destination string `json:"destination"`
	Target      string `json:"target"`
	Options     string `json:"options"`
	Description string `json:"description"`
}

var opnsenseSearchNATRules = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_search_nat_rules",
		Toolset:     "opnsense.firewall",
		Class:       tool.Read,
		Description: "List port forwards, source NAT, one-to-one and NPT rules.",
		Schema:      `{"type":"object","properties":{"type":{"type":"string","enum":["port_forward","source_nat","one_to_one","npt"]},"search":{"type":"string","description":"Words that a row must contain"},"limit":{"type":"integer"},"offset":{"type":"integer"},"response_format":{"type":"string","enum":["markdown","json"]}}}`,
		Uses:        []*rest.Operation{opnsense.OpListPortForwards, opnsense.OpListSourceNATs, opnsense.OpListOneToOnes, opnsense.OpListPrefixTranslations},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseSearchNATRulesArgs{
			Type:   tool.Optional(in, "type", tool.Enum[string]("port_forward", "source_nat", "one_to_one", "npt")),
			Search: tool.Optional(in, "search", tool.Text),
			Paging: in.Paging(50),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.SearchNAT(ctx, args)
		}
	},
}

// OPNsenseSearchAliasesArgs are the arguments of opnsense_search_aliases.
type OPNsenseSearchAliasesArgs struct {
	Search string
	Type   string
	tool.Paging
}

// OPNsenseSearchAliasesRow is a row of opnsense_search_aliases.
type OPNsenseSearchAliasesRow struct {
	Name        string   `json:"name"`
	Type        string   `json:"type"`
	Enabled     bool     `json:"enabled"`
	Content     []string `json:"content"`
	Loaded      string   `json:"loaded"`
	Description string   `json:"description"`
	UUID        string   `json:"uuid"`
}

var opnsenseSearchAliases = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_search_aliases",
		Toolset:     "opnsense.firewall",
		Class:       tool.Read,
		Description: "List aliases as configured. For what a feed or host name resolved to, use opnsense_get_alias_contents.",
		Schema:      `{"type":"object","properties":{"search":{"type":"string","description":"Words that a row must contain"},"type":{"type":"string","description":"Such as host, network, port or urltable"},"limit":{"type":"integer"},"offset":{"type":"integer"},"response_format":{"type":"string","enum":["markdown","json"]}}}`,
		Resource:    "opnsense://aliases",
		Uses:        []*rest.Operation{opnsense.OpListAliases},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseSearchAliasesArgs{
			Search: tool.Optional(in, "search", tool.Text),
			Type:   tool.Optional(in, "type", tool.Text),
			Paging: in.Paging(50),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.SearchAliases(ctx, args)
		}
	},
}

// OPNsenseGetAliasContentsArgs are the arguments of opnsense_get_alias_contents.
type OPNsenseGetAliasContentsArgs struct {
	Alias  string
	Search string
	tool.Paging
}

// OPNsenseGetAliasContentsRow is a row of opnsense_get_alias_contents.
type OPNsenseGetAliasContentsRow struct {
	Entry string `json:"entry"`
}

var opnsenseGetAliasContents = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_get_alias_contents",
		Toolset:     "opnsense.firewall",
		Class:       tool.Read,
		Description: "List the addresses that an alias's live pf table holds, or a port alias's ports.",
		Schema:      `{"type":"object","properties":{"alias":{"type":"string","description":"Its name"},"search":{"type":"string","description":"Part of an address"},"limit":{"type":"integer"},"offset":{"type":"integer"},"response_format":{"type":"string","enum":["markdown","json"]}},"required":["alias"]}`,
		Uses:        []*rest.Operation{opnsense.OpListAliases, opnsense.OpListTables, opnsense.OpListTableEntries},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseGetAliasContentsArgs{
			Alias:  tool.Required(in, "alias", tool.Text),
			Search: tool.Optional(in, "search", tool.Text),
			Paging: in.Paging(100),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.AliasContents(ctx, args)
		}
	},
}

// OPNsenseFindAliasReferencesArgs are the arguments of opnsense_find_alias_references.
type OPNsenseFindAliasReferencesArgs struct {
	Alias string
	tool.Paging
}

// OPNsenseFindAliasReferencesRow is a row of opnsense_find_alias_references.
type OPNsenseFindAliasReferencesRow struct {
	Kind        string `json:"kind"`
	UUID        string `json:"uuid"`
	Enabled     bool   `json:"enabled"`
	Field       string `json:"field"`
	Description string `json:"description"`
}

var opnsenseFindAliasReferences = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_find_alias_references",
		Toolset:     "opnsense.firewall",
		Class:       tool.Read,
		Description: "Find the rules, NAT rules and aliases that use an alias. Given an IP, find the aliases that hold it.",
		Schema:      `{"type":"object","properties":{"alias":{"type":"string","description":"Its name"},"limit":{"type":"integer"},"offset":{"type":"integer"},"response_format":{"type":"string","enum":["markdown","json"]}},"required":["alias"]}`,
		Uses:        []*rest.Operation{opnsense.OpListRules, opnsense.OpGetRuleInterfaces, opnsense.OpListPortForwards, opnsense.OpListSourceNATs, opnsense.OpListOneToOnes, opnsense.OpListPrefixTranslations, opnsense.OpListAliases, opnsense.OpFindTables},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseFindAliasReferencesArgs{
			Alias:  tool.Required(in, "alias", tool.Text),
			Paging: in.Paging(50),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.AliasReferences(ctx, args)
		}
	},
}

// OPNsenseGetFirewallLogArgs are the arguments of opnsense_get_firewall_log.
type OPNsenseGetFirewallLogArgs struct {
	Action     string
	Interface  string
	Address    string
	Port       int64
	Protocol   string
	Since      time.Time
	WindowSize int64
	tool.Paging
}

// OPNsenseGetFirewallLogRow is a row of opnsense_get_firewall_log.
type OPNsenseGetFirewallLogRow struct {
	Time        tool.Time `json:"time"`
	Action      string    `json:"action"`
	Interface   string    `json:"interface"`
	Direction   string    `json:"direction"`
	Protocol    string    `json:"protocol"`
	Source      string    `json:"source"`
	Destination string    `json:"destination"`
	Rule        string    `json:"rule"`
	RuleID      string    `json:"rule_id"`
}

var opnsenseGetFirewallLog = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_get_firewall_log",
		Toolset:     "opnsense.firewall",
		Class:       tool.Read,
		Description: "Search recently passed and blocked packets, newest first. Only rules with logging on appear.",
		Schema:      `{"type":"object","properties":{"action":{"type":"string","enum":["pass","block","rdr","nat","binat"]},"interface":{"type":"string","description":"Such as LAN or opt1"},"address":{"type":"string","description":"IP, network, MAC or host name"},"port":{"type":"integer"},"protocol":{"type":"string","description":"Such as tcp"},"since":{"type":"string","description":"Such as 30m, today, or RFC 3339"},"window_size":{"type":"integer","description":"How many of the newest entries to search; default 1000"},"limit":{"type":"integer"},"offset":{"type":"integer"},"response_format":{"type":"string","enum":["markdown","json"]}}}`,
		Uses:        []*rest.Operation{opnsense.OpListLogEntries, opnsense.OpGetInterfaceNames, opnsense.OpGetRuleInterfaces, opnsense.OpListDnsmasqLeases, opnsense.OpListKeaLeases, opnsense.OpListKeaLeases6, opnsense.OpListISCLeases, opnsense.OpGetSystemTime, opnsense.OpListNeighbors, opnsense.OpListNeighbors6},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseGetFirewallLogArgs{
			Action:     tool.Optional(in, "action", tool.Enum[string]("pass", "block", "rdr", "nat", "binat")),
			Interface:  tool.Optional(in, "interface", tool.Text),
			Address:    tool.Optional(in, "address", tool.Text),
			Port:       tool.Optional(in, "port", tool.Int),
			Protocol:   tool.Optional(in, "protocol", tool.Text),
			Since:      tool.Optional(in, "since", tool.Instant),
			WindowSize: tool.Optional(in, "window_size", tool.Int),
			Paging:     in.Paging(50),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.FirewallLog(ctx, args)
		}
	},
}

// OPNsenseQueryFirewallStatesArgs are the arguments of opnsense_query_firewall_states.
type OPNsenseQueryFirewallStatesArgs struct {
	Address  string
	Port     int64
	Protocol string
	Rule     string
	GroupBy  string
	tool.Paging
}

// OPNsenseQueryFirewallStatesRow is a row of opnsense_query_firewall_states.
type OPNsenseQueryFirewallStatesRow struct {
	Direction   string `json:"direction,omitzero"`
	Protocol    string `json:"protocol,omitzero"`
	Source      string `json:"source,omitzero"`
	Destination string `json:"destination,omitzero"`
	Port        string `json:"port,omitzero"`
	NAT         string `json:"nat,omitzero"`
	State       string `json:"state,omitzero"`
	Age         string `json:"age,omitzero"`
	Rule        string `json:"rule,omitzero"`
	Count       int64  `json:"count,omitzero"`
	Bytes       int64  `json:"bytes"`
}

var opnsenseQueryFirewallStates = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_query_firewall_states",
		Toolset:     "opnsense.firewall",
		Class:       tool.Read,
		Description: "List the connections open now, or count them with group_by. A routed one has an in and an out row.",
		Schema:      `{"type":"object","properties":{"address":{"type":"string","description":"IP, network, MAC or host name"},"port":{"type":"integer"},"protocol":{"type":"string","description":"Such as tcp"},"rule":{"type":"string","description":"A rule's uuid"},"group_by":{"type":"string","enum":["source","destination","port","rule"]},"limit":{"type":"integer"},"offset":{"type":"integer"},"response_format":{"type":"string","enum":["markdown","json"]}}}`,
		Uses:        []*rest.Operation{opnsense.OpListStates, opnsense.OpListDnsmasqLeases, opnsense.OpListKeaLeases, opnsense.OpListKeaLeases6, opnsense.OpListISCLeases, opnsense.OpGetSystemTime, opnsense.OpListNeighbors, opnsense.OpListNeighbors6},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseQueryFirewallStatesArgs{
			Address:  tool.Optional(in, "address", tool.Text),
			Port:     tool.Optional(in, "port", tool.Int),
			Protocol: tool.Optional(in, "protocol", tool.Text),
			Rule:     tool.Optional(in, "rule", tool.Text),
			GroupBy:  tool.Optional(in, "group_by", tool.Enum[string]("source", "destination", "port", "rule")),
			Paging:   in.Paging(50),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.QueryStates(ctx, args)
		}
	},
}

// OPNsenseKillStatesArgs are the arguments of opnsense_kill_states.
type OPNsenseKillStatesArgs struct {
	Address string
	Confirm bool
}

var opnsenseKillStates = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_kill_states",
		Toolset:     "opnsense.firewall",
		Class:       tool.Action,
		Description: "Drop the open connections of a device or network. Live at once. They can be opened again unless a rule blocks them.",
		Schema:      `{"type":"object","properties":{"address":{"type":"string","description":"IP, network, MAC or host name"},"confirm":{"type":"boolean"},"dry_run":{"type":"boolean","description":"Preview only"}},"required":["address"]}`,
		Uses:        []*rest.Operation{opnsense.OpListInterfaces, opnsense.OpGetGateways, opnsense.OpListStates, opnsense.OpKillStates, opnsense.OpDeleteState, opnsense.OpListDnsmasqLeases, opnsense.OpListKeaLeases, opnsense.OpListKeaLeases6, opnsense.OpListISCLeases, opnsense.OpGetSystemTime, opnsense.OpListNeighbors, opnsense.OpListNeighbors6},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseKillStatesArgs{
			Address: tool.Required(in, "address", tool.Text),
			Confirm: in.Confirm(),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.KillStates(ctx, args)
		}
	},
}

// OPNsenseGetPFStatisticsArgs are the arguments of opnsense_get_pf_statistics.
type OPNsenseGetPFStatisticsArgs struct{}

var opnsenseGetPFStatistics = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_get_pf_statistics",
		Toolset:     "opnsense.firewall",
		Class:       tool.Read,
		Description: "How full the state table is, pf's memory limits, and its drop counters.",
		Schema:      `{"type":"object","properties":{}}`,
		Uses:        []*rest.Operation{opnsense.OpGetPFStatistics},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseGetPFStatisticsArgs{}
		return func(ctx context.Context) (tool.Result, error) {
			return box.PFStatistics(ctx, args)
		}
	},
}

// OPNsenseSearchIDSAlertsArgs are the arguments of opnsense_search_ids_alerts.
type OPNsenseSearchIDSAlertsArgs struct {
	Search string
	tool.Paging
}

// OPNsenseSearchIDSAlertsRow is a row of opnsense_search_ids_alerts.
type OPNsenseSearchIDSAlertsRow struct {
	Time        tool.Time `json:"time"`
	Action      string    `json:"action"`
	Signature   string    `json:"signature"`
	SignatureID string    `json:"signature_id"`
	Protocol    string    `json:"protocol"`
	Source      string    `json:"source"`
	Destination string    `json:"destination"`
	Device      string    `json:"device"`
}

var opnsenseSearchIDSAlerts = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_search_ids_alerts",
		Toolset:     "opnsense.firewall",
		Class:       tool.Read,
		Description: "Search intrusion detection alerts, newest first.",
		Schema:      `{"type":"object","properties":{"search":{"type":"string","description":"Part of a signature or an address"},"limit":{"type":"integer"},"offset":{"type":"integer"},"response_format":{"type":"string","enum":["markdown","json"]}}}`,
		Uses:        []*rest.Operation{opnsense.OpListAlerts},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseSearchIDSAlertsArgs{
			Search: tool.Optional(in, "search", tool.Text),
			Paging: in.Paging(50),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.SearchAlerts(ctx, args)
		}
	},
}
