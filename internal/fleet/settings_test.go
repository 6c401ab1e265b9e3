package fleet_test

import "testing"

func TestSettingsThatDecideAnswersAreCompared(t *testing.T) {
	b := newBed(t, empty(), empty())
	b.main.Sim.Configure("dns.upstreams", []string{"192.0.2.1", "192.0.2.2"})
	b.spare.Sim.Configure("dns.upstreams", []string{"192.0.2.2#53", "192.0.2.1"})
	b.spare.Sim.Configure("dns.revServers", []string{"false,10.0.0.0/24,10.0.0.1,lan"})
	b.spare.Sim.Configure("dns.interface", "eth1")
	b.Text("pihole_diff", nil, "(target): 0.")

	b.main.Sim.Configure("dns.revServers", []string{"true,10.0.0.0/24,10.0.0.1,lan"})
	b.main.Sim.Configure("dns.blocking.mode", "NX")
	b.equal(b.Rows("pihole_diff", nil, "item"), "dns.blocking.mode dns.revServers")
	b.Text("homenet_health", nil, "out_of_sync", "pihole_set_config")
	b.OK("pihole_sync", args{"source": "main", "target": "spare"}, `"changed":false`, "dns.revServers")
}
