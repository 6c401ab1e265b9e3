package pihole

import (
	"fmt"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestAMachineHasItsNetworksWithoutLoopback(t *testing.T) {
	b := newBed(t, ftl.Options{})
	m, err := ReadMachine(rest.WithPermit(b.ctx, rest.Permit{Uses: pihole.Operations}), b.client().API)
	b.must(err)
	equal(t, "subnets and gateways", fmt.Sprint(m.Subnets(), m.Gateways), "[10.20.1.0/24] [10.20.1.1]")
}
