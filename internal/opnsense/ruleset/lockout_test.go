package ruleset

import (
	"fmt"
	"net/netip"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

func TestWhichFlowIsOurs(t *testing.T) {
	s := Saved{Config: flow.Config{Interfaces: []flow.Interface{{Addresses: pf.Prefixes([]string{"10.0.1.1/24", "127.0.0.1/8"})}}}}
	from := func(source, port string) opnsense.State {
		return opnsense.State{Direction: "in", SrcAddr: source, SrcPort: port, DstAddr: "10.0.1.1", DstPort: "443"}
	}
	forwarded := from("10.0.1.7", "5000")
	forwarded.NATAddr, forwarded.NATPort = "192.0.2.1", "8443"
	two := []opnsense.State{from("10.0.1.7", "5000"), from("10.0.1.8", "6000")}
	for name, c := range map[string]struct {
		local, remote string
		states        []opnsense.State
		want          string
	}{
		"direct":              {"10.0.1.8:5000", "10.0.1.1:443", two, "10.0.1.8>10.0.1.1:443 "},
		"direct, no states":   {"10.0.1.8:5000", "10.0.1.1:443", nil, "10.0.1.8>10.0.1.1:443 "},
		"direct, or NAT":      {"10.0.1.9:7000", "10.0.1.1:443", two[:1], "10.0.1.7>10.0.1.1:443 10.0.1.9>10.0.1.1:443 "},
		"NAT keeps the port":  {"10.0.1.99:5000", "10.0.1.1:443", two, "10.0.1.7>10.0.1.1:443 "},
		"NAT, no states":      {"172.17.0.2:5000", "10.0.1.1:443", nil, ""},
		"a proxy":             {"127.0.0.1:7000", "127.0.0.1:8080", two, "10.0.1.7>10.0.1.1:443 10.0.1.8>10.0.1.1:443 "},
		"a tunnel, no states": {"127.0.0.1:7000", "127.0.0.1:8080", nil, ""},
		"a port forward":      {"10.0.1.7:5000", "192.0.2.1:8443", []opnsense.State{forwarded}, "10.0.1.7>192.0.2.1:8443 "},
	} {
		got := ""
		for _, p := range s.ours(c.states, rest.Link{Local: netip.MustParseAddrPort(c.local), Remote: netip.MustParseAddrPort(c.remote)}) {
			got += fmt.Sprintf("%s>%s:%d ", p.Source, p.Destination, p.Port)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
