package pihole

import (
	"cmp"
	"context"
	"net/netip"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
)

// An interface's "address" is its MAC. Its IP addresses are one level down, and
// on a point-to-point link their "address" is the peer's, so "local" comes first:
//
//	{"name":"eth0","address":"dc:a6:32:…","addresses":[{"address":"10.0.0.2","local":"10.0.0.2","prefixlen":24}]}

// A Machine is where on the network a Pi-hole is.
type Machine struct {
	Interfaces []Interface
	Gateways   []netip.Addr
}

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

// ReadMachine asks a Pi-hole for its interfaces and gateways.
func ReadMachine(ctx context.Context, api pihole.API) (m Machine, err error) {
	var both errgroup.Group
	both.Go(func() (err error) {
		m.Interfaces, err = ReadInterfaces(ctx, api)
		return err
	})
	both.Go(func() error {
		reply, err := api.ListGateways(ctx, pihole.ListGatewaysParams{})
		for _, g := range reply.Gateway {
			if ip, err := netip.ParseAddr(g.Address); err == nil {
				m.Gateways = append(m.Gateways, ip)
			}
		}
		return err
	})
	err = both.Wait()
	return m, err
}

// Holder returns the interface that has an address.
func (m Machine) Holder(ip netip.Addr) (Interface, bool) {
	for _, i := range m.Interfaces {
		if slices.ContainsFunc(i.Networks, func(n netip.Prefix) bool { return n.Addr() == ip }) {
			return i, true
		}
	}
	return Interface{}, false
}

// Has reports whether an address is the machine's own.
func (m Machine) Has(ip netip.Addr) bool {
	_, found := m.Holder(ip)
	return found
}

// Subnets returns the networks that the machine is on.
func (m Machine) Subnets() (all []netip.Prefix) {
	for _, i := range m.Interfaces {
		for _, n := range i.Networks {
			all = append(all, n.Masked())
		}
	}
	return all
}
