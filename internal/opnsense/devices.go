package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A device is what the leases and neighbour tables know of one MAC.
type device struct {
	mac       string
	names     []string
	addresses []string
	unread    []string // the sources that failed, and may know more of it
}

func (d device) Names() []string { return d.names }

func (d device) String() string {
	return cmp.Or(cmp.Or(d.names...), d.mac) + " (" + strings.Join(d.addresses, ", ") + ")"
}

// device finds a device by MAC, host name or address. An unknown address is a device of its own.
func (b *Box) device(ctx context.Context, text string) (device, error) {
	var g tool.Gather
	leases, neighbors := b.readLeases(ctx, &g), b.readNeighbors(ctx, &g, "")
	unavailable, err := g.Partial()
	if err != nil {
		return device{}, err
	}

	var all []device
	at := map[string]int{}
	note := func(mac, ip, name string) {
		key := cmp.Or(strings.ToLower(mac), ip)
		if _, ok := at[key]; !ok {
			at[key], all = len(all), append(all, device{mac: strings.ToLower(mac)})
		}
		d := &all[at[key]]
		ip, _, _ = strings.Cut(ip, "%")
		d.names, d.addresses = tool.AppendNew(d.names, strings.ToLower(name)), tool.AppendNew(d.addresses, ip)
	}
	for _, l := range leases() {
		note(l.MAC, l.IP, l.Hostname)
	}
	for _, n := range neighbors() {
		note(n.MAC, n.IP, n.Hostname)
	}

	found := tool.ByName(all, text)
	if mac, ok := tool.ParseMAC(text); ok {
		found = slices.DeleteFunc(slices.Clone(all), func(d device) bool { return d.mac != mac })
	}
	if ip := plainAddr(text); ip.IsValid() {
		found = slices.DeleteFunc(slices.Clone(all), func(d device) bool { return !slices.Contains(d.addresses, ip.String()) })
		if len(found) == 0 {
			found = []device{{addresses: []string{ip.String()}}}
		}
	}
	switch len(found) {
	case 1:
		found[0].unread = slices.Sorted(maps.Keys(unavailable))
		return found[0], nil
	case 0:
		return device{}, fmt.Errorf("the firewall knows no device %s%s. Give an address, or one of: %s", tool.Quote(text),
			when(unavailable != nil, ", though it could not read "+strings.Join(slices.Sorted(maps.Keys(unavailable)), ", ")), tool.Some(tool.Each(all, device.String)))
	}
	return device{}, fmt.Errorf("%s matches several devices: %s. Give one's MAC or address", tool.Quote(text), tool.Some(tool.Each(found, device.String)))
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
