// Code generated from spec/tools/pihole.answers.yaml. DO NOT EDIT.

package tools

import (
	"context"
	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// PiholeExplainDomainArgs are the arguments of pihole_explain_domain.
type PiholeExplainDomainArgs struct {
	Domain string
	Client string
	Type   string
}

var piholeExplainDomain = tool.Tool[Pihole]{
	Def: tool.Def{
		Name:        "pihole_explain_domain",
		Toolset:     "pihole.answers",
		Class:       tool.Read,
		Description: "Whether a name is blocked for a device and why, with the deciding entry or list, group and CNAME, and the call that changes it. Sends no DNS query.",
		Schema:      `{"type":"object","properties":{"domain":{"type":"string"},"client":{"type":"string","description":"IP, MAC or host name. Default: a device in the Default group"},"type":{"type":"string","description":"Query type. Default A"}},"required":["domain"]}`,
		Uses:        []*rest.Operation{pihole.OpListGroups, pihole.OpListDevices, pihole.OpListLeases, pihole.OpGetTopClients, pihole.OpGetConfigPart, pihole.OpListQueries, pihole.OpGetInfoFTL, pihole.OpListClients, pihole.OpGetBlocking, pihole.OpSearch},
	},
	Bind: func(box Pihole, in *tool.Input) tool.Run {
		args := PiholeExplainDomainArgs{
			Domain: tool.Required(in, "domain", tool.Text),
			Client: tool.Optional(in, "client", tool.Text),
			Type:   tool.Optional(in, "type", tool.Text),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.ExplainDomain(ctx, args)
		}
	},
}
