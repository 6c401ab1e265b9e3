package pihole

import (
	"cmp"
	"context"
	"net/netip"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

// An interface's "address" is its MAC. Its IP addresses are one level down, and
// on a point-to-point link their "address" is the peer's, so "local" comes first:
//
//	{"name":"eth0","address":"dc:a6:32:…","addresses":[{"address":"10.0.0.2","local":"10.0.0.2","prefixlen":24}]}

// An Interface is a network interface of a Pi-hole.
type Interface struct {
	Name, MAC string
	// Networks are its addresses, each with the length of its subnet. Loopback addresses are left out.
	Networks []netip.Prefix
}

// ReadInterfaces asks a Pi-hole for its interfaces.
func ReadInterfaces(ctx context.Context, api pihole.API) (all []Interface, err error) {
	reply, err := api.ListInterfaces(ctx, pihole.ListInterfacesParams{})
	for _, link := range reply.Interfaces {
		i := Interface{Name: link.Name, MAC: link.Address}
		for _, a := range link.Addresses {
			if ip, err := netip.ParseAddr(cmp.Or(a.Local, a.Address)); err == nil && !ip.IsLoopback() {
				i.Networks = append(i.Networks, netip.PrefixFrom(ip, int(a.Prefixlen)))
			}
		}
		all = append(all, i)
	}
	return all, err
}

// ReadGateways asks a Pi-hole for the addresses of its gateways.
func ReadGateways(ctx context.Context, api pihole.API) (all []netip.Addr, err error) {
	reply, err := api.ListGateways(ctx, pihole.ListGatewaysParams{})
	for _, g := range reply.Gateway {
		if ip, err := netip.ParseAddr(g.Address); err == nil {
			all = append(all, ip)
		}
	}
	return all, err
}
