package remote

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/system"
)

// Lease is an address that any of the DHCP servers has handed out.
type Lease = tools.OPNsenseListDHCPLeasesRow

// ReadLeases starts asking every DHCP server, since one that is not in use
// answers with no rows rather than an error. The rows are there once g is done.
func (fw *Firewall) ReadLeases(ctx context.Context, g *gather.Group) func() []Lease {
	dnsmasq := OptionalGrid(ctx, g, "Dnsmasq leases", fw.api.ListDnsmasqLeases)
	kea4 := OptionalGrid(ctx, g, "Kea IPv4 leases", fw.api.ListKeaLeases)
	kea6 := OptionalGrid(ctx, g, "Kea IPv6 leases", fw.api.ListKeaLeases6)
	isc := OptionalGrid(ctx, g, "ISC leases", fw.api.ListISCLeases)
	return func() (rows []Lease) {
		add := func(server string, l opnsense.DnsmasqLease) {
			if l.State == "" || l.State == "0" { // Kea keeps declined and expired leases
				rows = append(rows, Lease{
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
			zone, _ := system.Zone(ctx, fw.api) // ours is the best guess without it
			return zone
		})
		for _, l := range isc.Rows {
			if l.State == "active" {
				rows = append(rows, Lease{
					IP: l.Address, MAC: l.MAC, Hostname: l.Hostname, Interface: l.IfDescr,
					Vendor: l.Man, Expires: tool.At(system.ParseTime(l.Ends, zone())), Reserved: l.Type == "static", Server: "isc",
				})
			}
		}
		slices.SortStableFunc(rows, func(x, y Lease) int { return pf.Addr(x.IP).Compare(pf.Addr(y.IP)) })
		return rows
	}
}
