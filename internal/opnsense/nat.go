package opnsense

import (
	"context"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// SearchNAT implements opnsense_search_nat_rules.
func (b *Box) SearchNAT(ctx context.Context, args tools.OPNsenseSearchNATRulesArgs) (page tool.Page[tools.OPNsenseSearchNATRulesRow], err error) {
	var g gather.Group
	rules := ruleset.ReadNAT(ctx, b.Firewall, &g, args.Type, &page.About)
	page.Paging = args.Paging
	page.Unavailable, err = g.Partial()
	for _, r := range rules() {
		remote.Offer(b.Firewall, &page, args.Search, tools.OPNsenseSearchNATRulesRow{
			Type: r.Sort, UUID: r.UUID, Enabled: r.Enabled, Interface: r.On, Protocol: ruleset.ProtocolText(r.Family, r.Protocol),
			Source: ruleset.SideText(r.Source), Destination: ruleset.SideText(r.Destination), Target: phrase.If(r.Target.Net != "", ruleset.SideText(r.Target)),
			Options: r.Options, Description: r.Description,
		})
	}
	if args.Type == "" || args.Type == ruleset.SourceNAT {
		page.Notef("Rules on the legacy Outbound page have no API, and are not shown.")
	}
	return page, err
}
