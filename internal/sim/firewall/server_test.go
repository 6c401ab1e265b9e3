package firewall

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
)

func TestOverHTTP(t *testing.T) {
	l := newLab(t, New, R267)
	server := httptest.NewServer(l)
	defer server.Close()
	const target, body = "/api/firewall/alias_util/add/quarantine/%41?a=b", `{"address":"10.20.1.7"}`
	post := func() (code int, err error) {
		r, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+target, strings.NewReader(body))
		r.Header.Set("Content-Type", "application/json")
		r.SetBasicAuth(testKey, testSecret)
		resp, err := server.Client().Do(r)
		if err != nil {
			return 0, err
		}
		return resp.StatusCode, resp.Body.Close()
	}

	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			if code, err := post(); code != http.StatusOK {
				t.Errorf("got %d, %v", code, err)
			}
			l.send(http.MethodGet, "firewall/alias/search_item", "")
		})
	}
	wg.Wait()

	l.ResetRequests()
	l.Forbid("/api/firewall/alias_util/")
	if code, err := post(); code != http.StatusForbidden {
		t.Errorf("a forbidden target got %d, %v", code, err)
	}
	if diff := cmp.Diff([]Request{{http.MethodPost, target, "application/json", body}}, l.Requests()); diff != "" {
		t.Error(diff)
	}
	l.get("firewall/alias/search_item").want("total", "21")

	l.Close()
	if code, err := post(); err == nil {
		t.Errorf("a closed firewall answered %d", code)
	}
}

func TestNoRouteFailsOnOddInput(t *testing.T) {
	for _, release := range []Release{R267, R261} {
		l := newLab(t, New, release)
		for key := range l.routes {
			path := strings.Replace(key, web.AnyAction, "core", 1) + "/" + fixed(999) + "/,"
			for _, body := range []string{"", `[]`, `{"current":-5,"rowCount":-7,"sort":"x","rule":1,"alias":1,"host":1,"reservation":1}`, `{"current":9e9,"rowCount":9e9}`} {
				if w := l.send(http.MethodPost, path, body); w.Code == http.StatusNotFound {
					t.Errorf("%s is not routed", path)
				}
			}
		}
	}
}

func TestServices(t *testing.T) {
	l := newLab(t, New, R267)
	l.post("core/service/stop/unbound", `{}`)
	l.get("unbound/service/status").want("status", "stopped")
	l.post("unbound/service/reconfigure", `{}`)
	l.get("unbound/service/status").want("status", "running")
	l.post("core/service/stop/wireguard/"+fixed(402), `{}`)
	l.post("core/service/search", `{"searchPhrase":"wireguard"}`).want("rows.0.running", "0")
}

func TestLeaseServers(t *testing.T) {
	l := newLab(t, New, R267)
	l.post("dnsmasq/settings/add_host", `{"host":{"ip":"10.20.1.101","hwaddr":"00:00:5E:00:53:65"}}`)
	l.post("dnsmasq/leases/search", `{"searchPhrase":"laptop"}`).want("rows.0.is_reserved", `["hwaddr"]`)
	l.UseKea()
	l.get("kea/service/status").want("status", "running")
	l.get("dnsmasq/service/status").want("status", "disabled")
	l.post("dnsmasq/leases/search", `{}`).want("rows", "[]").want("interfaces", "[]")
	l.InstallISC()
	l.post("dhcpv4/leases/search_lease", `{}`).want("rows.0.if", "lan").want("interfaces.lan", "LAN")
}

func TestKilledStatesAreGone(t *testing.T) {
	l := newLab(t, New, R267)
	l.post("diagnostics/firewall/kill_states", `{"filter":"10.20.1.101"}`).want("dropped_states", "3")
	id := l.post("diagnostics/firewall/query_states", `{"searchPhrase":"203.0.113.10:8443 tcp"}`).want("total", "1").Get("rows.0.id").Str
	l.post("diagnostics/firewall/del_state/"+id, `{}`).want("result", "killed 1 states\n\n")
	l.post("diagnostics/firewall/query_states", `{"sort":{"dst_port":"desc"}}`).want("rows.#.dst_port", `["8883","443","53"]`)
	l.get("diagnostics/firewall/pf_states").want("current", "3")
	l.get("diagnostics/firewall/pf_statistics/info").want("info.state-table.current-entries.total", "3")
}

func TestFirewallLog(t *testing.T) {
	l := newLab(t, New, R267)
	newest := l.get("diagnostics/firewall/log?limit=1").Get("0.__digest__").Str
	l.AddLogEntry(map[string]string{"protoname": "icmp", "src": "10.20.30.22", "rid": fixed(112)})
	l.get("diagnostics/firewall/log?digest="+newest).want("#", "2").
		want("0.src", "10.20.30.22").want("0.label", "IoT isolation").want("0.srcport", "").want("0.__timestamp__", "2031-05-06T12:00:00")
	for range 1000 {
		l.AddLogEntry(nil)
	}
	l.get("diagnostics/firewall/log?limit=0").want("#", "1000")
	l.get("diagnostics/firewall/log?limit=2000").want("#", "1007")
}

func TestSystemLog(t *testing.T) {
	l := newLab(t, New, R267)
	const path = "diagnostics/log/core/system"
	l.AddSystemLog("core/system", "Critical", "kernel", "disk full")
	l.post(path, `{"severity":["Critical","Warning"]}`).want("rows.#.severity", `["Critical","Warning"]`)
	l.post(path, `{"severity":"Notice,Warning","searchPhrase":"IGC1 down"}`).want("total", "1").
		want("rows.0.line", " igc1: link state changed to DOWN")
	l.post(path, `{"rowCount":2,"current":2}`).want("rows.#.rnum", "[2,3]")
	l.post(path, fmt.Sprintf(`{"validFrom":%d}`, l.clock.Unix())).want("rows.#.rnum", "[1,2]")
	l.get(path).want("@this", "[]")
	l.post(path+"/clear", `{}`)
	l.post(path, `{}`).want("rows", "[]")
	l.post("diagnostics/log/core/audit", `{}`).want("total", "2")
}

func TestSearches(t *testing.T) {
	l := newLab(t, New, R267)
	l.post("ids/service/query_alerts", `{"searchPhrase":"SCAN 2"}`).want("rows.#.alert_sid", "[9000003]")
	l.post("firewall/alias/search_item", `{"type":["port","urltable"]}`).want("rows.#.name", `["threat_feed","web_ports"]`)
	l.post("unbound/overview/search_queries", `{"client":"10.20.1.101","timeStart":1,"timeEnd":2000000000}`).want("total", "1")
	l.post("unbound/overview/search_queries", `{"client":"10.20.1.101","timeStart":"1","timeEnd":2000000000}`).want("total", "3")
	l.get("unbound/settings/get").want("unbound.hosts.host."+fixed(601)+".hostname", "nas")
}

func TestPingRunsUntilItIsRemoved(t *testing.T) {
	l := newLab(t, New, R267)
	const poll = "diagnostics/ping/search_jobs"
	job := l.post("diagnostics/ping/set", `{"ping":{"settings":{"hostname":"10.20.1.77"}}}`).Get("uuid").Str
	l.post(poll, `{}`).want("rows.0.status", "stopped").want("rows.0.send", "")
	l.post("diagnostics/ping/start/"+job, `{}`)
	l.post(poll, `{}`).want("rows.0.status", "running").want("rows.0.send", "3")
	l.post(poll, `{}`).want("rows.0.send", "6").want("rows.0.loss", "100.00 %")
	l.post("diagnostics/ping/stop/"+job, `{}`).want("stopped_processes", "1")
	l.post(poll, `{}`).want("rows.0.send", "6")
	stopped := l.PingJobs()
	l.post("diagnostics/ping/remove/"+job, `{}`)
	if stopped != 1 || l.PingJobs() != 0 {
		t.Errorf("%d jobs after stop and %d after remove, want 1 and 0", stopped, l.PingJobs())
	}
}

func TestPlantSecrets(t *testing.T) {
	l := newLab(t, New, R267)
	const marker = "PLANTED"
	l.PlantSecrets(marker)
	for path, fields := range map[string][]string{
		"auth/user/search":                               {"password", "apikeys", "otp_seed", "authorizedkeys"},
		"trust/cert/search":                              {"prv", "prv_payload"},
		"wireguard/server/search_server":                 {"privkey"},
		"wireguard/client/search_client":                 {"psk"},
		"kea/dhcpv4/search_subnet":                       {"ddns_domain_key_secret"},
		"interfaces/overview/interfaces_info":            {"config.adv_dhcp6_key_info_statement_secret"},
		"firewall/alias/search_item?searchPhrase=threat": {"password", "username", "content"},
	} {
		for _, field := range fields {
			if got := l.get(path).Get("rows.0." + field).Str; !strings.Contains(got, marker) {
				t.Errorf("%s: %s is %q", path, field, got)
			}
		}
	}
}

func TestHousehold(t *testing.T) {
	l := newLab(t, Household, R267)
	l.get("diagnostics/firewall/log").want("0.__timestamp__", "2031-05-06T11:59:05")
	l.post("ids/service/query_alerts", `{}`).want("rows.0.timestamp", "2031-05-06T11:13:00.000000+0000")
	l.post("diagnostics/log/core/system", `{}`).want("rows.0.timestamp", "2031-05-06T11:29:02")
	l.get("core/backup/backups/this").want("items.0.time_iso", "2031-05-06T09:00:00+00:00")
	l.post("diagnostics/interface/search_arp", `{"searchPhrase":"10.20.1.20"}`).want("total", "3")
	for _, tt := range []struct {
		path, field string
		from, to    time.Duration
	}{
		{"unbound/overview/search_queries", "time", -2 * time.Minute, 0},
		{"dnsmasq/leases/search", "expire", time.Hour, 24 * time.Hour},
		{"trust/cert/search", "valid_to", 90 * 24 * time.Hour, 100 * 24 * time.Hour},
	} {
		at := time.Unix(l.post(tt.path, `{}`).Get("rows.0."+tt.field).Int(), 0)
		if in := at.Sub(l.clock); in < tt.from || in > tt.to {
			t.Errorf("%s: %s is in %v, want %v to %v", tt.path, tt.field, in, tt.from, tt.to)
		}
	}
	if l.Staged() {
		t.Error("the demo starts with staged edits")
	}
}

func fill(s *Server, rules, states int) {
	for i := range rules {
		s.AddRule(map[string]string{"interface": "lan", "description": fmt.Sprint("bulk ", i)})
	}
	for i := range states {
		source := netip.AddrFrom4([4]byte{10, 99, byte(i >> 8), byte(i)})
		s.AddState(State{Source: netip.AddrPortFrom(source, 40000), Destination: netip.MustParseAddrPort("192.0.2.1:443")})
	}
}

func TestLargeInputs(t *testing.T) {
	l := newLab(t, New, R267)
	fill(l.Server, 200, 10000)
	l.post("firewall/filter/search_rule", `{"searchPhrase":"bulk","current":20,"rowCount":10}`).want("total", "200").want("rows.9.description", "bulk 199")
	l.get("firewall/filter_util/rule_stats").want("stats.@keys.#", "264")
	l.post("diagnostics/firewall/query_states", `{}`).want("rowCount", "9999").want("total", "10007")
	l.post("diagnostics/firewall/query_states", `{"searchPhrase":"10.99.1.0/24","rowCount":1}`).want("total", "256")
}

func BenchmarkLargeInputs(b *testing.B) {
	l := &lab{Server: New(Options{Key: testKey, Secret: testSecret})}
	fill(l.Server, 2000, 100000)
	for _, path := range []string{"firewall/filter/search_rule", "diagnostics/firewall/query_states"} {
		b.Run(path, func(b *testing.B) {
			for b.Loop() {
				l.send(http.MethodPost, path, `{"rowCount":-1,"show_all":"1"}`)
			}
		})
	}
}
