// Package dhcp lists leases and reservations, and edits the reservations of whichever DHCP server is in use.
package dhcp

import (
	"cmp"
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A Manager lists and edits what the DHCP servers of one firewall hand out.
type Manager struct{ *remote.Firewall }

// ListLeases implements opnsense_list_dhcp_leases.
func (b Manager) ListLeases(ctx context.Context, args tools.OPNsenseListDHCPLeasesArgs) (page tool.Page[remote.Lease], err error) {
	var g gather.Group
	rows := b.ReadLeases(ctx, &g)
	page.Paging = args.Paging
	page.Unavailable, err = g.Partial()
	for _, row := range rows() {
		remote.Offer(b.Firewall, &page, args.Search, row)
	}
	if slices.ContainsFunc(page.Rows, func(l remote.Lease) bool { return l.Server == "isc" }) {
		page.Notef("For ISC's IPv6 leases, use opnsense_api_request with dhcpv6/leases/search_lease.")
	}
	return page, err
}

// ListReservations implements opnsense_list_dhcp_reservations.
func (b Manager) ListReservations(ctx context.Context, args tools.OPNsenseListDHCPReservationsArgs) (page tool.Page[tools.OPNsenseListDHCPReservationsRow], err error) {
	type row = tools.OPNsenseListDHCPReservationsRow
	var g gather.Group
	dnsmasq := remote.OptionalGrid(ctx, &g, "Dnsmasq", b.API().ListDnsmasqHosts)
	kea := remote.OptionalGrid(ctx, &g, "Kea", b.API().ListKeaReservations)
	isc := remote.OptionalGrid(ctx, &g, "ISC", b.API().ListISCLeases)
	page.Paging = args.Paging
	page.Unavailable, err = g.Partial()
	for _, h := range dnsmasq.Rows {
		if h.HWAddr != "" || h.ClientID != "" { // otherwise it is only a DNS record
			remote.Offer(b.Firewall, &page, args.Search,
				row{UUID: h.UUID, MAC: cmp.Or(h.HWAddr, h.ClientID), IP: h.IP, Hostname: h.Host, Description: h.Descr, Server: "dnsmasq"})
		}
	}
	for _, r := range kea.Rows {
		remote.Offer(b.Firewall, &page, args.Search, row{
			UUID: r.UUID, MAC: cmp.Or(r.HwAddress, r.ClientID), IP: r.IPAddress, Hostname: r.Hostname, Description: r.Description, Server: "kea",
		})
	}
	if len(kea.Rows) > 0 {
		page.Notef("For Kea's IPv6 reservations, use opnsense_api_request with kea/dhcpv6/search_reservation.")
	}
	for _, l := range isc.Rows {
		if l.Type == "static" {
			remote.Offer(b.Firewall, &page, args.Search, row{MAC: l.MAC, IP: l.Address, Hostname: l.Hostname, Server: "isc"})
		}
	}
	return page, err
}
