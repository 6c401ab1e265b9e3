package ftlconfig_test

import (
	"fmt"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
)

func TestAnOldInvalidItemCostsNoOther(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	const old, one, two = "no-address old.lan", "10.0.0.1 one.lan", "10.0.0.2 two.lan"
	before := []string{old, one}
	b.Sim.Configure("dns.hosts", before)
	b.Fails(writeArray(b, "dns.hosts", before, []string{old, two}), `holds "no-address old.lan" from before`)
	ftltest.Equal(t, "items", fmt.Sprint(b.Sim.Config("dns.hosts")), fmt.Sprint(before))

	b.Must(writeArray(b, "dns.hosts", before, []string{old}))
	ftltest.Equal(t, "items", fmt.Sprint(b.Sim.Config("dns.hosts")), "["+old+"]")
}
