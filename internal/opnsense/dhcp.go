package opnsense

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

type lease = tools.OPNsenseListDHCPLeasesRow

// readLeases starts asking every DHCP server, since one that is not in use
// answers with no rows rather than an error. The rows are there once g is done.
func (b *Box) readLeases(ctx context.Context, g *tool.Gather) func() []lease {
	dnsmasq := optionalGrid(ctx, g, "Dnsmasq leases", b.api.ListDnsmasqLeases)
	kea4 := optionalGrid(ctx, g, "Kea IPv4 leases", b.api.ListKeaLeases)
	kea6 := optionalGrid(ctx, g, "Kea IPv6 leases", b.api.ListKeaLeases6)
	isc := optionalGrid(ctx, g, "ISC leases", b.api.ListISCLeases)
	return func() (rows []lease) {
		add := func(server string, l opnsense.DnsmasqLease) {
			if l.State == "" || l.State == "0" { // Kea keeps declined and expired leases
				rows = append(rows, lease{
					IP: l.Address, MAC: l.HWAddr, Hostname: strings.Trim(l.Hostname, "*."), Interface: l.IfDescr,
					Vendor: l.MACInfo, Expires: tool.Time(l.Expire), Reserved: l.IsReserved, Server: server,
				})
			}
		}
		for _, l := range dnsmasq.Rows {
			add("dnsmasq", l)
		}
		for _, l := range kea4.Rows {
			add("kea", opnsense.DnsmasqLease(l))
		}
		for _, l := range kea6.Rows {
			add("kea", opnsense.DnsmasqLease(l))
		}
		zone := sync.OnceValue(func() *time.Location {
			zone, _ := opn.Zone(ctx, b.api) // ours is the best guess without it
			return zone
		})
		for _, l := range isc.Rows {
			if l.State == "active" {
				rows = append(rows, lease{
					IP: l.Address, MAC: l.MAC, Hostname: l.Hostname, Interface: l.IfDescr,
					Vendor: l.Man, Expires: tool.At(opn.ParseTime(l.Ends, zone())), Reserved: l.Type == "static", Server: "isc",
				})
			}
		}
		slices.SortStableFunc(rows, func(a, b lease) int { return compareAddresses(a.IP, b.IP) })
		return rows
	}
}

func compareAddresses(a, b string) int {
	x, _ := netip.ParseAddr(a)
	y, _ := netip.ParseAddr(b)
	return x.Compare(y)
}

// ListLeases implements opnsense_list_dhcp_leases.
func (b *Box) ListLeases(ctx context.Context, args tools.OPNsenseListDHCPLeasesArgs) (page tool.Page[lease], err error) {
	var g tool.Gather
	rows := b.readLeases(ctx, &g)
	page.Paging = args.Paging
	page.Unavailable, err = g.Partial()
	for _, row := range rows() {
		offer(b, &page, args.Search, row)
	}
	if slices.ContainsFunc(page.Rows, func(l lease) bool { return l.Server == "isc" }) {
		page.Notef("For ISC's IPv6 leases, use opnsense_api_request with dhcpv6/leases/search_lease.")
	}
	return page, err
}

// ListReservations implements opnsense_list_dhcp_reservations.
func (b *Box) ListReservations(ctx context.Context, args tools.OPNsenseListDHCPReservationsArgs) (page tool.Page[tools.OPNsenseListDHCPReservationsRow], err error) {
	type row = tools.OPNsenseListDHCPReservationsRow
	var g tool.Gather
	dnsmasq := optionalGrid(ctx, &g, "Dnsmasq", b.api.ListDnsmasqHosts)
	kea := optionalGrid(ctx, &g, "Kea", b.api.ListKeaReservations)
	isc := optionalGrid(ctx, &g, "ISC", b.api.ListISCLeases)
	page.Paging = args.Paging
	page.Unavailable, err = g.Partial()
	for _, h := range dnsmasq.Rows {
		if h.HWAddr != "" || h.ClientID != "" { // otherwise it is only a DNS record
			offer(b, &page, args.Search, row{UUID: h.UUID, MAC: cmp.Or(h.HWAddr, h.ClientID), IP: h.IP, Hostname: h.Host, Description: h.Descr, Server: "dnsmasq"})
		}
	}
	for _, r := range kea.Rows {
		offer(b, &page, args.Search, row{UUID: r.UUID, MAC: cmp.Or(r.HwAddress, r.ClientID), IP: r.IPAddress, Hostname: r.Hostname, Description: r.Description, Server: "kea"})
	}
	if len(kea.Rows) > 0 {
		page.Notef("For Kea's IPv6 reservations, use opnsense_api_request with kea/dhcpv6/search_reservation.")
	}
	for _, l := range isc.Rows {
		if l.Type == "static" {
			offer(b, &page, args.Search, row{MAC: l.MAC, IP: l.Address, Hostname: l.Hostname, Server: "isc"})
		}
	}
	return page, err
}
