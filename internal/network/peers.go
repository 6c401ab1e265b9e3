package network

import (
	"cmp"
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/fleet"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Introduce lets each box find the devices that only the others know.
func (n *Network) Introduce() {
	if len(n.Keepers) < 2 {
		return
	}
	all := n.Tools()
	lister := all[slices.IndexFunc(all, func(t tool.Bound) bool { return t.Name == "homenet_list_devices" })]
	permit := rest.Permit{Tool: lister.Name, Uses: lister.Uses}
	for _, b := range n.Piholes {
		others := slices.DeleteFunc(slices.Clone(n.Piholes), func(other *pihole.Box) bool { return other == b })
		b.Peer = peers{permit, others, n.Firewall}
	}
	if n.Firewall != nil {
		n.Firewall.Peer = peers{permit: permit, piholes: n.Piholes}
	}
}

// peers reads under a permit of its own, since the caller's is for another box.
type peers struct {
	permit   rest.Permit
	piholes  fleet.Fleet
	firewall *opnsense.Box // or nil
}

func (p peers) Sightings(ctx context.Context) (all device.Sightings, err error) {
	ctx = rest.WithPermit(ctx, p.permit)
	var (
		g    tool.Gather
		seen []*device.Sightings
	)
	if p.firewall != nil {
		seen = append(seen, tool.Get(ctx, &g, "the firewall", p.firewall.Sightings))
	}
	for _, b := range p.piholes {
		seen = append(seen, tool.Part(ctx, &g, b.String(), b.Sightings, hearsay))
	}
	all.Unavailable, err = g.Partial()
	for _, s := range seen {
		all.Addresses = append(all.Addresses, s.Addresses...)
	}
	return all, err
}

// hearsay is a Pi-hole's sightings for another box. A second Pi-hole matches
// client rows only by what it has seen itself, so they must not pass for that.
func hearsay(s device.Sightings) device.Sightings {
	return device.Sightings{Addresses: tool.Each(s.Addresses, func(a device.Address) device.Address {
		return device.Address{IP: a.IP, Names: a.Names, Holder: cmp.Or(a.LeasedTo, a.MAC), Vendor: a.Vendor, Called: a.Resolved}
	})}
}
