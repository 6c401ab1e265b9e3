package pihole

import (
	"fmt"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestAnOldInvalidItemCostsNoOther(t *testing.T) {
	b := newBed(t, ftl.Options{})
	const old, one, two = "no-address old.lan", "10.0.0.1 one.lan", "10.0.0.2 two.lan"
	before := []string{old, one}
	b.sim.Configure("dns.hosts", before)
	b.fails(b.writeArray("dns.hosts", before, []string{old, two}), `holds "no-address old.lan" from before`)
	equal(t, "items", fmt.Sprint(b.sim.Config("dns.hosts")), fmt.Sprint(before))

	b.must(b.writeArray("dns.hosts", before, []string{old}))
	equal(t, "items", fmt.Sprint(b.sim.Config("dns.hosts")), "["+old+"]")
}
