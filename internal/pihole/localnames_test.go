package pihole_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestExplainKnowsWhatIsAnsweredLocally(t *testing.T) {
	b := fresh(t)
	b.Sim.Configure("dns.hosts", []string{"10.0.0.1 nas.example"})
	b.Sim.Configure("dns.cnameRecords", []string{"files.example,nas.example", "out.example,far.example"})
	b.Sim.Configure("dhcp.active", true)
	b.Sim.AddLease(ftl.Lease{IP: "10.20.1.210", MAC: "aa:bb:cc:00:00:07", Name: "radio"})
	for name, want := range map[string]string{
		"nas.example": "10.0.0.1", "files.example": "alias of the local name", "out.example": "no address", "radio.lan": "10.20.1.210", "none.lan": "never forwards",
	} {
		b.OK("explain_domain", args{"domain": name}, `"status":"LOCAL"`, want)
	}
	b.OK("explain_domain", args{"domain": "nas.example", "type": "AAAA"}, `"status":"FORWARDED"`)
	b.Sim.Configure("dns.revServers", []string{"true,10.0.0.0/24,10.0.0.1,lan"})
	b.OK("explain_domain", args{"domain": "none.lan"}, `"status":"FORWARDED"`)
	b.Sim.AddDomain("deny", "exact", "nas.example", "")
	b.OK("explain_domain", args{"domain": "nas.example"}, `"status":"DENYLIST"`)
}
