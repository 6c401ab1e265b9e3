package remote

import (
	"cmp"
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Neighbor is a row of the ARP or the NDP table.
type Neighbor = tools.OPNsenseSearchNeighborsRow

// ReadNeighbors starts reading the tables of a family, or of both. The rows are there once g is done.
func (fw *Firewall) ReadNeighbors(ctx context.Context, g *gather.Group, family string) func() []Neighbor {
	arp, ndp := &opnsense.NeighborsReply{}, &opnsense.Neighbors6Reply{}
	if family != "ipv6" {
		arp = Grid(ctx, g, "ARP", fw.api.ListNeighbors)
	}
	if family != "ipv4" {
		ndp = Grid(ctx, g, "NDP", fw.api.ListNeighbors6)
	}
	return func() []Neighbor {
		rows := slices.Concat(arp.Rows, slice.Each(ndp.Rows, func(n opnsense.Neighbors6Item) opnsense.Neighbor { return opnsense.Neighbor(n) }))
		return slice.Each(rows, func(n opnsense.Neighbor) Neighbor {
			return Neighbor{IP: n.IP, MAC: n.MAC, Interface: cmp.Or(n.IntfDescription, n.Intf), Hostname: n.Hostname, Vendor: n.Manufacturer}
		})
	}
}
