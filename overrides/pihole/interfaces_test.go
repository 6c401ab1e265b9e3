package pihole_test

import (
	"fmt"
	"net/netip"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	overrides "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

func TestInterfacesHaveTheirNetworksWithoutLoopback(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	interfaces, err := overrides.ReadInterfaces(b.Ctx, b.Client().API)
	b.Must(err)
	var networks []netip.Prefix
	for _, i := range interfaces {
		networks = append(networks, slice.Each(i.Networks, netip.Prefix.Masked)...)
	}
	gateways, err := overrides.ReadGateways(b.Ctx, b.Client().API)
	b.Must(err)
	ftltest.Equal(t, "subnets and gateways", fmt.Sprint(networks, gateways), "[10.20.1.0/24] [10.20.1.1]")
}
