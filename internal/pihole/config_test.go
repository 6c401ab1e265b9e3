package pihole_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

func TestDangerousKeysAreRefusedHoweverSpelt(t *testing.T) {
	b := fresh(t)
	for _, tree := range []string{
		`{"webserver.api.password":"x"}`, `{"WEBSERVER":{"Api":{"app_sudo":true}}}`, `{"config":{"webserver/acl":"x"}}`,
		`{"files":{"log.ftl":"/x"}}`, `{"debug.all":true}`, `{"ntp.sync.server":"x"}`, `{"misc.\u0064nsmasq_lines":["x"]}`,
		`{"misc.etc_dnsmasq_d\u0000":true}`, `{"dns.blockTTL":3,"webserver.port":"1"}`, `{"dns.blockTTL":3,"DNS":{"blockttl":4}}`, `{"next.release":1}`,
	} {
		b.Fails("set_config", args{"config": tree, "confirm": true}, "refused")
	}
	for _, key := range []string{"misc/dnsmasq_lines", "Webserver.Headers", "dns.hosts/../../misc/dnsmasq_lines"} {
		b.Fails("add_config_array_item", args{"key": key, "value": "x", "confirm": true}, "refused")
	}
	for request := range strings.SplitSeq("GET /auth,GET /auth/app,GET /auth/sessions,DELETE /auth/session/0,POST /%61uth,GET /teleporter,POST /api/teleporter/x,"+
		"PATCH /config,PATCH /config/dns,PUT /config/misc/dnsmasq_lines/x,DELETE /groups/Default,POST /groups:batchDelete,POST /lists?type=block,"+
		"POST /action/flush/logs,GET /stats/database/query_types,GET /stats/database/top_clients", ",") {
		method, path, _ := strings.Cut(request, " ")
		b.Fails("api_raw", args{"method": method, "path": path, "confirm": true}, "refused")
	}
	b.Fails("api_raw", args{"path": "/config/../teleporter"}, "to another endpoint")
	b.WroteNothing()
}

func TestRiskyWritesNeedConfirm(t *testing.T) {
	b := fresh(t)
	for _, tree := range []args{{"dns.upstreams": "10.0.0.1"}, {"dns.port": 5353}, {"dhcp.active": true}, {"database.maxDBdays": 0}, {"dns.rateLimit.count": 1}} {
		b.Fails("set_config", args{"config": tree}, "confirm=true")
	}
	b.Fails("flush", args{"target": "logs"}, "confirm=true")
	b.Fails("api_raw", args{"method": "DELETE", "path": "/network/devices/1"}, "confirm=true")
	b.Fails("set_config", args{"config": args{"dns.hosts": []string{"10.0.0.1 a\ndhcp-script=/x"}}}, "line break")
	b.Fails("set_config", args{"config": args{"dns.blockTTL": 1.5}}, "not of type")
	b.Fails("set_config", args{"config": args{"dns.blocking.mode": "drop"}, "dry_run": true}, "NODATA")
	b.WroteNothing()

	upstream := args{"key": "dns.upstreams", "value": "127.0.0.1#5335", "confirm": true}
	b.Sim.Configure("dns.upstreams", []string{"10.0.0.1"})
	b.Changes("add_config_array_item", upstream)
	b.Changes("remove_config_array_item", upstream)
	b.config("dns.upstreams", `["10.0.0.1"]`)
}

func TestRawParametersAreChecked(t *testing.T) {
	b := fresh(t)
	b.Fails("api_raw", args{"path": "/queries?client=x"}, "client_ip")
	b.Fails("api_raw", args{"path": "/queries", "params": args{"from": "2026-01-01"}}, "seconds since")
	b.OK("api_raw", args{"path": "/api/queries?disk=true", "params": `{"from":1.7e9}`}, `"queries"`)
	requests := b.Sim.Requests()
	b.Equal(requests[len(requests)-1].Target, "/api/queries?disk=true&from=1700000000")
}

func TestGetConfig(t *testing.T) {
	b := fresh(t)
	b.Equal(b.Text("get_config", args{"key": "DNS/blockttl"}), `{"dns.blockTTL":2}`)
	b.Fails("get_config", args{"key": "upstreams"}, "dns.upstreams")
	b.OK("get_config", nil, `"pwhash":"[redacted]"`)
}

func TestAnAppPasswordWithoutSudoIsToldSo(t *testing.T) {
	t.Parallel()
	b := newBed(t, ftl.New(ftl.Options{Release: testbed.FTLRelease, Password: "web password", AppPassword: testbed.Password}), nil)
	b.Fails("set_dns_record", args{"hostname": "a.lan", "ip": "10.0.0.1"}, "Turn on webserver.api.app_sudo", "Nothing was changed")
}

func TestASettingThatStopsTheResolverIsTakenBack(t *testing.T) {
	b := fresh(t)
	b = b.behind(func(w http.ResponseWriter, r *http.Request) bool {
		dead := r.URL.Path == "/api/dns/blocking" && b.Sim.Config("dns.port") == 22.0
		if dead {
			fmt.Fprint(w, `{"blocking":"failure","timer":null,"took":0}`)
		}
		return dead
	})
	b.Fails("set_config", args{"config": args{"dns.port": 22}, "confirm": true}, "resolver did not start", "taken back")
	b.OK("get_config", args{"key": "dns.port"}, ":53}")
}

func TestConfigWritesOfSeveralProcessesLoseNothing(t *testing.T) {
	b := fresh(t)
	var wg sync.WaitGroup
	for p := range 4 {
		process := b.process()
		for i := range 5 {
			wg.Go(func() {
				if text, ok := process.Do("set_dns_record", args{"hostname": fmt.Sprintf("h%d-%d.lan", p, i), "ip": "10.0.0.1"}); !ok {
					t.Error(text)
				}
			})
		}
	}
	wg.Wait()
	b.Text("list_dns_records", nil, "of 20.")
}

func TestLocalRecordsKeepTheirNeighbours(t *testing.T) {
	b := fresh(t)
	b.Sim.Configure("dns.hosts", []string{"10.0.0.1 nas.lan Files.lan # rack", "fd00::1 files.lan", "10.0.0.3 tv.lan # lounge"})
	b.Changes("set_dns_record", args{"hostname": "files.lan", "ip": "10.0.0.2"})
	b.Changes("set_dns_record", args{"hostname": "tv.lan", "ip": "10.0.0.4"})
	b.config("dns.hosts", `["fd00::1 files.lan" "10.0.0.1 nas.lan # rack" "10.0.0.2 files.lan" "10.0.0.4 tv.lan # lounge"]`)
	b.Changes("remove_dns_record", args{"hostname": "files.lan", "ip": "fd00:0::1"})
	b.Equal(b.Rows("list_dns_records", args{"contains": "files"}, "ip"), "10.0.0.2")

	b.Sim.Configure("dns.cnameRecords", []string{"a.lan,b.lan,nas.lan,60"})
	b.Changes("set_cname_record", args{"alias": "b.lan", "target": "tv.lan"})
	b.config("dns.cnameRecords", `["a.lan,nas.lan,60" "b.lan,tv.lan,60"]`)
	b.Equal(fmt.Sprint(b.Sim.Restarts()), "1")
}

func TestReservationsKeepTheirOtherFields(t *testing.T) {
	b := fresh(t)
	b.Sim.Configure("dhcp.hosts", []string{"AA:BB:CC:00:00:01,aa:bb:cc:00:00:02,set:iot,cam,24h"})
	b.Changes("set_dhcp_reservation", args{"mac": "aabb.cc00.0001", "ip": "10.20.1.5"}, "DHCP server is off")
	b.Changes("remove_dhcp_reservation", args{"mac": "aa:bb:cc:00:00:02"})
	b.config("dhcp.hosts", `["AA:BB:CC:00:00:01,set:iot,10.20.1.5,cam,24h"]`)
	b.Text("list_dhcp_reservations", nil, "|10.20.1.5|cam|set:iot, 24h|")
	b.Fails("set_dhcp_reservation", args{"mac": "aa:bb:cc:00:00:03", "ip": "10.20.1.5"}, "already reserved")
	for _, name := range []string{"a,ignore", "ignore", "12h"} {
		b.Fails("set_dhcp_reservation", args{"mac": "aa:bb:cc:00:00:03", "hostname": name}, "hostname")
	}
}

func TestBlockingSwitch(t *testing.T) {
	b := fresh(t)
	b.OK("set_blocking", args{"enabled": true}, `"changed":false`)
	b.OK("set_blocking", args{"enabled": "false", "duration": "5 minutes"}, `"until"`)
	b.Fails("set_blocking", args{"enabled": true, "duration": "1h"}, "Leave duration out")
	b.OK("set_cname_record", args{"alias": "a.lan", "target": "b.lan"}, "still ends at")
	b.OK("overview", nil, `"blocking":"disabled","until"`)
}
