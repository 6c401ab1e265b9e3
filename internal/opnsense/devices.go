package opnsense

import (
	"cmp"
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Sightings returns the addresses in the leases and the neighbour tables.
func (b *Box) Sightings(ctx context.Context) (s device.Sightings, err error) {
	var g tool.Gather
	leases, neighbors := b.readLeases(ctx, &g), b.readNeighbors(ctx, &g, "")
	s.Unavailable, err = g.Partial()
	for _, l := range leases() {
		s.Note(l.IP, device.Address{Names: []string{l.Hostname}, Holder: device.ParseMAC(l.MAC), Network: l.Interface, Vendor: l.Vendor})
	}
	for _, n := range neighbors() {
		s.Note(n.IP, device.Address{Names: []string{n.Hostname}, Holder: device.ParseMAC(n.MAC), Network: n.Interface, Vendor: n.Vendor, Present: true})
	}
	return s, err
}

// device finds a device by MAC, host name or address. An unknown address is a device of its own.
func (b *Box) device(ctx context.Context, pick device.Picker, text string) (device.Device, error) {
	own, err := b.Sightings(ctx)
	if err != nil {
		return device.Device{}, err
	}
	return device.Find(ctx, own, b.Peer, pick, text)
}

type neighbor = tools.OPNsenseSearchNeighborsRow

// readNeighbors starts reading the tables of a family, or of both. The rows are there once g is done.
func (b *Box) readNeighbors(ctx context.Context, g *tool.Gather, family string) func() []neighbor {
	arp, ndp := &opnsense.NeighborsReply{}, &opnsense.Neighbors6Reply{}
	if family != "ipv6" {
		arp = grid(ctx, g, "ARP", b.api.ListNeighbors)
	}
	if family != "ipv4" {
		ndp = grid(ctx, g, "NDP", b.api.ListNeighbors6)
	}
	return func() []neighbor {
		rows := slices.Concat(arp.Rows, tool.Each(ndp.Rows, func(n opnsense.Neighbors6Item) opnsense.Neighbor { return opnsense.Neighbor(n) }))
		return tool.Each(rows, func(n opnsense.Neighbor) neighbor {
			return neighbor{IP: n.IP, MAC: n.MAC, Interface: cmp.Or(n.IntfDescription, n.Intf), Hostname: n.Hostname, Vendor: n.Manufacturer}
		})
	}
}

// SearchNeighbors implements opnsense_search_neighbors.
func (b *Box) SearchNeighbors(ctx context.Context, args tools.OPNsenseSearchNeighborsArgs) (page tool.Page[neighbor], err error) {
	var g tool.Gather
	rows := b.readNeighbors(ctx, &g, args.Family)
	page.Paging = args.Paging
	page.Unavailable, err = g.Partial()
	for _, row := range rows() {
		offer(b, &page, args.Search, row)
	}
	return page, err
}
