package opnsense_test

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

func TestTraceOnTheSampleNetwork(t *testing.T) {
	for _, release := range current {
		c := against(t, testbed.NewFirewall(t, release))
		for _, f := range []struct {
			source, destination, protocol string
			port                          int
			verdict, rule, mentions       string
		}{
			{"laptop", "198.51.100.20", "tcp", 25, "pass", "Default allow LAN to any", "changes the source to 203.0.113.10"},
			{"laptop", "00:00:5e:00:53:1a", "tcp", 445, "pass", "", "never reaches the firewall"},
			{"10.20.30.21", "nas", "tcp", 554, "pass", "Cameras to NAS", "It leaves by LAN"},
			{"10.20.30.21", "nas", "tcp", 445, "block", "IoT isolation", "It arrives on IOT"},
			{"10.20.30.21", "198.51.100.20", "udp", 53, "pass", "DNS to Pi-hole", "destination to 10.20.1.2:53"},
			{"10.20.40.9", "10.20.40.1", "tcp", 443, "block", "No GUI from untrusted", ""},
			{"10.20.40.9", "198.51.100.20", "tcp", 853, "block", "No DNS over TLS", `"action":"reject"`},
			{"10.20.40.9", "198.51.100.20", "udp", 53, "uncertain", "", "whether reflection"},
			{"10.20.99.2", "10.20.99.1", "icmp", 0, "pass", "Ping the firewall (last match)", "no quick rule matches"},
			{"198.51.100.20", "203.0.113.10", "tcp", 8443, "pass", "Forwarded NAS HTTPS", "destination to 10.20.1.10:443"},
			{"198.51.100.66", "203.0.113.10", "tcp", 8443, "block", "Block listed hosts", ""},
			{"198.51.100.20", "203.0.113.10", "tcp", 443, "block", "Default deny / state violation rule", ""},
		} {
			got := c.OK("trace_flow", args{"source": f.source, "destination": f.destination, "protocol": f.protocol, "port": f.port}, f.mentions)
			if got.Get("verdict").Str != f.verdict || got.Get("rule.description").Str != f.rule {
				t.Errorf("%s %v: %s", release, f, got.Raw)
			}
		}
	}
}

func TestTraceWithAPartUnread(t *testing.T) {
	web := args{"source": "10.20.40.9", "destination": "198.51.100.20", "port": 443}
	for path, want := range map[string]string{
		"firewall/filter/search": "uncertain", "interfaces/overview/interfaces_info": "uncertain", "firewall/d_nat": "uncertain",
		"firewall/alias_util/find_references": "uncertain", "firewall/alias/search": "uncertain",
		"firewall/source_nat": "pass", "diagnostics/interface/get_routes": "pass", "firewall/group/search": "pass", "firewall/one_to_one": "pass",
	} {
		sim := testbed.NewFirewall(t, firewall.R267)
		sim.Forbid("/api/" + path)
		got := against(t, sim).OK("trace_flow", web)
		if got.Get("verdict").Str != want || got.Get("why").Exists() != (want == "uncertain") {
			t.Errorf("without %s: %s", path, got.Raw)
		}
	}
}

func TestTraceRefusesWhatIsNoFlow(t *testing.T) {
	b := fresh(t)
	for want, a := range map[string]args{
		"needs a port":         {"source": "laptop", "destination": "nas"},
		"from 1 to 65535":      {"source": "laptop", "destination": "nas", "port": 65536},
		"has no ports":         {"source": "laptop", "destination": "nas", "protocol": "icmp", "port": 8},
		"one network":          {"source": "0.0.0.0/0", "destination": "nas", "port": 80},
		"IP version":           {"source": "10.20.1.9", "destination": "2001:db8::1", "port": 80},
		"knows no device":      {"source": "laptop", "destination": "example.org", "port": 80},
		`no interface "attic"`: {"source": "laptop", "destination": "nas", "port": 80, "interface": "attic"},
	} {
		b.Fails("trace_flow", a, want)
	}
}
