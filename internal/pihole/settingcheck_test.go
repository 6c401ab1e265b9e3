package pihole_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestValuesThatStopFTLAreRefused(t *testing.T) {
	b := fresh(t)
	for tree, why := range map[string]string{
		`{"database.DBinterval":0}`:              "crashes",
		`{"dns.port":443}`:                       "API would not come back",
		`{"misc.delay_startup":86400}`:           "after a reboot",
		`{"dns.cache.size":2000000000}`:          "out of memory",
		`{"dns.cache.size":0,"dns.dnssec":true}`: "at least 150",
		`{"database.maxDBdays":-1}`:              "overflows",
		`{"database.network.expire":49711}`:      "overflows",
		`{"dhcp.hosts":["*:*:*:*:*:*,ignore"]}`:  "no device would get an address",
	} {
		b.Fails("set_config", args{"config": tree, "confirm": true}, "refused", why)
	}
	b.Fails("set_config", args{"config": args{"dns.cache.rrtype": "ANY" + strings.Repeat(" ", 1100) + "port=0"}}, "at most 1000 bytes")
	b.WroteNothing()
}

func TestValuesThatHarmTheNetworkNeedConfirm(t *testing.T) {
	b := fresh(t)
	for tree, why := range map[string]string{
		`{"dns.blockTTL":2000000000}`:                           "remember a block",
		`{"database.DBinterval":86400}`:                         "unsaved",
		`{"dns.rateLimit.count":5}`:                             "ordinary browsing",
		`{"dns.rateLimit.interval":0}`:                          "for good",
		`{"dns.port":0}`:                                        "port 53",
		`{"dns.upstreams":["10.20.1.2","/lan/10.20.1.1","#"]}`:  "no upstream",
		`{"dns.listeningMode":"SINGLE","dns.interface":"eth9"}`: "interface",
		`{"dns.cnameRecords":["a.lan,pi.hole,2000000000"]}`:     "remember the alias",
		`{"dhcp.hosts":["aa:bb:*:*:*:*,ignore"]}`:               "no address",
		`{"dhcp.hosts":["aa:bb:*:*:*:*,10.20.1.9"]}`:            "wildcard",
	} {
		b.Fails("set_config", args{"config": tree}, "confirm=true", why)
	}
	b.WroteNothing()
	b.Changes("set_config", args{"config": args{"dns.blockTTL": 300, "database.DBinterval": 1}})
}

func TestAnUndoIsHeldToTheSameBounds(t *testing.T) {
	b := fresh(t)
	b.Sim.Configure("dns.blockTTL", 2_000_000_000)
	id := b.Changes("set_config", args{"config": args{"dns.blockTTL": 2}}).Get("change_id").Str
	b.unprefixed().Fails("homenet_undo_change", args{"change_id": id}, "remember a block")

	b.Sim.Configure("dhcp.hosts", []string{"aa:bb:cc:00:00:01,10.20.1.1"})
	id = b.Changes("remove_dhcp_reservation", args{"mac": "aa:bb:cc:00:00:01"}).Get("change_id").Str
	b.unprefixed().Fails("homenet_undo_change", args{"change_id": id, "confirm": true}, "router's address")
}

func TestStoppingDNSIsRefusedWhereABoxIsReachedByName(t *testing.T) {
	b := fresh(t)
	b.Sim.Configure("dns.upstreams", []string{"192.0.2.53"})
	// The firewall is configured for its name alone, and is never called.
	b.Env["OPNSENSE_URL"], b.Env["OPNSENSE_API_KEY"], b.Env["OPNSENSE_API_SECRET"] = "https://firewall.invalid", "key-of-the-test", "secret-of-the-test"
	b = b.process()
	for _, tree := range []string{`{"dns.port":0}`, `{"dns.upstreams":[]}`, `{"dns.rateLimit.interval":0}`, `{"dns.revServers":["true,10.0.0.0/24,10.0.0.1,invalid"]}`} {
		b.Fails("set_config", args{"config": tree, "confirm": true, "dry_run": true}, "refused", "firewall.invalid")
	}
	b.Sim.Configure("dns.hosts", []string{"10.20.1.1 firewall.invalid"})
	b.OK("set_config", args{"config": `{"dns.upstreams":[]}`, "dry_run": true}, "no upstream")
}

func TestReservationsAreCheckedByEveryTool(t *testing.T) {
	b := demo(t)
	const mac = "aa:bb:cc:00:00:01"
	for ip, why := range map[string]string{
		"10.20.1.1": "router's address", "10.20.1.2": "Pi-hole's own", "10.20.1.0": "network or broadcast", "10.20.1.255": "network or broadcast",
		"10.20.1.20": "already reserved", "10.20.1.201": "is leased to", "10.99.0.5": "outside the subnet 10.20.1.0/24",
	} {
		confirm := ip != "10.99.0.5"
		b.Fails("set_dhcp_reservation", args{"mac": mac, "ip": ip, "confirm": confirm}, why)
		b.Fails("add_config_array_item", args{"key": "dhcp.hosts", "value": fmt.Sprintf(`%s,"%s" # tv`, mac, ip), "confirm": confirm}, why)
		items := []string{"00:00:5e:00:53:14,10.20.1.20,printer", mac + "," + ip}
		b.Fails("set_config", args{"config": args{"dhcp.hosts": items}, "confirm": confirm}, why)
	}
	b.Fails("set_config", args{"config": args{"dhcp.router": "10.20.1.20"}}, "would hand out the router's address")
	b.WroteNothing()
	b.Changes("set_dhcp_reservation", args{"mac": mac, "ip": "10.99.0.5", "confirm": true})
	b.Changes("set_dhcp_reservation", args{"mac": mac, "hostname": "far"})
}

func TestOthersItemsSurviveAWriteAndItsUndo(t *testing.T) {
	for _, c := range []struct{ key, old, ours, theirs string }{
		{"dns.hosts", "10.0.0.1 old.lan", "10.0.0.2 ours.lan", "10.0.0.2 theirs%d.lan"},
		{"dns.cnameRecords", "old.lan,pi.hole", "ours.lan,pi.hole", "theirs%d.lan,pi.hole"},
		{"dns.upstreams", "192.0.2.1", "192.0.2.2#5335", "192.0.2.10%d"},
	} {
		t.Run(c.key, func(t *testing.T) {
			b := fresh(t)
			items := func() []string { return b.Sim.Config(c.key).([]string) }
			b.Sim.Configure(c.key, []string{c.old})
			var writes atomic.Int32
			b = b.behind(func(_ http.ResponseWriter, r *http.Request) bool {
				if r.Method != http.MethodGet && strings.HasPrefix(r.URL.Path, "/api/config") {
					left := slices.DeleteFunc(slices.Clone(items()), func(item string) bool { return item == c.old })
					b.Sim.Configure(c.key, append(left, fmt.Sprintf(c.theirs, writes.Add(1))))
				}
				return false
			})
			result := b.Changes("add_config_array_item", args{"key": c.key, "value": c.ours, "confirm": true})
			b.Equal(result.Get("changes.0.[before,after]").Raw, fmt.Sprintf("[[],[%q]]", c.ours))
			b.unprefixed().Changes("homenet_undo_change", args{"change_id": result.Get("change_id").Str, "confirm": true})
			b.config(c.key, fmt.Sprintf("%q", []string{fmt.Sprintf(c.theirs, 1), fmt.Sprintf(c.theirs, 2)}))
		})
	}
}

func TestAnAliasWithoutAnAddressIsSaidFirst(t *testing.T) {
	b := demo(t)
	const warning = `{"warning":"Lookups of \"video.lan\" get no address`
	outside := args{"alias": "video.lan", "target": "video.example"}
	b.OK("set_cname_record", outside, warning, "pihole_set_dns_record")
	b.OK("set_cname_record", outside, warning, `"changed":false`)
	b.Equal(b.Changes("set_dns_record", args{"hostname": "video.example", "ip": "192.0.2.9"}).Get("warning").Str, "")
	b.OK("remove_dns_record", args{"hostname": "video.example"}, warning)

	b.Sim.AddLease(ftl.Lease{IP: "10.20.1.210", MAC: "aa:bb:cc:00:00:07", Name: "radio"})
	b.Equal(b.OK("set_cname_record", args{"alias": "music.lan", "target": "radio", "dry_run": true}).Get("warning").Str, "")
}
