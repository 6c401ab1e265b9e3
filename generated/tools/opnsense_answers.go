// Code generated from spec/tools/opnsense.answers.yaml. DO NOT EDIT.

package tools

import (
	"context"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// OPNsenseTraceFlowArgs are the arguments of opnsense_trace_flow.
type OPNsenseTraceFlowArgs struct {
	Source      string
	Destination string
	Port        int64
	Protocol    string
	Interface   string
}

var opnsenseTraceFlow = tool.Tool[OPNsense]{
	Def: tool.Def{
		Name:        "opnsense_trace_flow",
		Toolset:     "opnsense.answers",
		Class:       tool.Read,
		Description: "Whether the firewall lets a new connection through, by which rule and after which NAT. Sends no packet. The verdict is pass, block, or uncertain with why.",
		Schema:      `{"type":"object","properties":{"source":{"type":"string","description":"IP, MAC or device name"},"destination":{"type":"string","description":"Likewise"},"port":{"type":"integer","description":"The destination's, for tcp and udp"},"protocol":{"type":"string","enum":["tcp","udp","icmp","esp","gre"],"description":"Default tcp"},"interface":{"type":"string","description":"Where it arrives, if not where the routes say"}},"required":["source","destination"]}`,
		Uses:        []*rest.Operation{opnsense.OpListRules, opnsense.OpGetRuleInterfaces, opnsense.OpListPortForwards, opnsense.OpListSourceNATs, opnsense.OpListOneToOnes, opnsense.OpListPrefixTranslations, opnsense.OpListInterfaceGroups, opnsense.OpListAliases, opnsense.OpFindTables, opnsense.OpListRoutes, opnsense.OpListInterfaces, opnsense.OpListDnsmasqLeases, opnsense.OpListKeaLeases, opnsense.OpListKeaLeases6, opnsense.OpListISCLeases, opnsense.OpGetSystemTime, opnsense.OpListNeighbors, opnsense.OpListNeighbors6, opnsense.OpListServices},
	},
	Bind: func(box OPNsense, in *tool.Input) tool.Run {
		args := OPNsenseTraceFlowArgs{
			Source:      tool.Required(in, "source", tool.Text),
			Destination: tool.Required(in, "destination", tool.Text),
			Port:        tool.Optional(in, "port", tool.Int),
			Protocol:    tool.Optional(in, "protocol", tool.Enum[string]("tcp", "udp", "icmp", "esp", "gre")),
			Interface:   tool.Optional(in, "interface", tool.Text),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.TraceFlow(ctx, args)
		}
	},
}
