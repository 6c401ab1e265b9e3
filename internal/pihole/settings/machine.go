package settings

import (
	"context"
	"net/netip"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A machine is where on the network a Pi-hole is.
type machine struct {
	Interfaces []ftl.Interface
	Gateways   []netip.Addr
}

// readMachine asks a Pi-hole for its interfaces and gateways.
func readMachine(ctx context.Context, api pihole.API) (machine, error) {
	var g gather.Group
	interfaces := gather.Go(&g, "interfaces", func() ([]ftl.Interface, error) { return ftl.ReadInterfaces(ctx, api) })
	gateways := gather.Go(&g, "gateways", func() ([]netip.Addr, error) { return ftl.ReadGateways(ctx, api) })
	err := g.Wait()
	return machine{*interfaces, *gateways}, err
}

// Holder returns the interface that has an address.
func (m machine) Holder(ip netip.Addr) (ftl.Interface, bool) {
	for _, i := range m.Interfaces {
		if slices.ContainsFunc(i.Networks, func(n netip.Prefix) bool { return n.Addr() == ip }) {
			return i, true
		}
	}
	return ftl.Interface{}, false
}

// Has reports whether an address is the machine's own.
func (m machine) Has(ip netip.Addr) bool {
	_, found := m.Holder(ip)
	return found
}
