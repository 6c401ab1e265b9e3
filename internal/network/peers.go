package network

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/fleet"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Introduce lets each box find the devices that only the others know.
func (n *Network) Introduce() {
	if len(n.Keepers) < 2 {
		return
	}
	lister := slice.Find(n.Tools(), func(t tool.Bound) bool { return t.Name == "homenet_list_devices" })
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
		g    gather.Group
		seen []*device.Sightings
	)
	if p.firewall != nil {
		seen = append(seen, gather.Get(ctx, &g, "the firewall", p.firewall.Sightings))
	}
	for _, b := range p.piholes {
		seen = append(seen, gather.Part(ctx, &g, b.String(), b.Sightings, device.Sightings.ForOthers))
	}
	failed, err := g.Partial()
	all.Unavailable = map[string]string{}
	maps.Copy(all.Unavailable, failed)
	for _, s := range seen {
		all.Addresses = append(all.Addresses, s.Addresses...)
		maps.Copy(all.Unavailable, s.Unavailable)
	}
	return all, err
}

// Group asks the Pi-holes in turn. The first that has the group says who is in it.
func (p peers) Group(ctx context.Context, name string, own device.Sightings) (found *device.Group, failed error) {
	ctx = rest.WithPermit(ctx, p.permit)
	for _, b := range p.piholes {
		g, err := b.Group(ctx, name, func() ([]device.Device, error) {
			seen, err := b.Sightings(ctx)
			return device.Join(seen, own), err
		})
		if g != nil {
			return g, nil
		}
		failed = cmp.Or(failed, err)
	}
	return nil, failed
}
