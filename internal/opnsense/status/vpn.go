package status

import (
	"cmp"
	"context"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// VPNStatus implements opnsense_get_vpn_status.
func (b Reader) VPNStatus(ctx context.Context, args tools.OPNsenseGetVPNStatusArgs) (page tool.Page[tools.OPNsenseGetVPNStatusRow], err error) {
	type row = tools.OPNsenseGetVPNStatusRow
	var g gather.Group
	wireguard := remote.Grid(ctx, &g, "WireGuard", b.API().ListWireGuardPeers)
	openvpn := remote.Grid(ctx, &g, "OpenVPN", b.API().ListOpenVPNSessions)
	ipsec := remote.Grid(ctx, &g, "IPsec", b.API().ListIPsecSessions)
	page.Paging = args.Paging
	page.Unavailable, err = g.Partial()

	for _, p := range wireguard.Rows {
		if p.Type == "interface" {
			page.Add(row{Type: "wireguard instance", Name: p.Name, Status: p.Status, Endpoint: phrase.Labelled("port", p.Endpoint)})
			continue
		}
		page.Add(row{
			Type: "wireguard peer", Name: p.Name, Instance: p.Ifname, Status: p.PeerStatus, Endpoint: strings.TrimPrefix(p.Endpoint, "(none)"),
			Addresses: p.AllowedIPs, LastHandshake: tool.Time(p.LatestHandshake), BytesIn: p.TransferRx, BytesOut: p.TransferTx,
		})
	}
	for _, s := range openvpn.Rows {
		r := row{
			Type: "openvpn " + s.Type, Name: s.Description, Status: cmp.Or(s.Status, "stopped"), Endpoint: s.RealAddress,
			Addresses: s.VirtualAddress, Connected: tool.Time(s.ConnectedSinceTimeT), BytesIn: s.BytesReceived, BytesOut: s.BytesSent,
		}
		if s.IsClient {
			r.Type, r.Name, r.Instance, r.Status = "openvpn session", s.CommonName, s.Description, "connected"
		}
		page.Add(r)
	}
	for _, t := range ipsec.Rows {
		page.Add(row{
			Type: "ipsec tunnel", Name: cmp.Or(t.Phase1desc, t.Name), Status: phrase.If(!t.Connected, "not ") + "connected",
			Endpoint: t.RemoteAddrs, BytesIn: t.BytesIn, BytesOut: t.BytesOut,
		})
	}
	return page, err
}
