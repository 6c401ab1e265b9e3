package opnsense_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// older answers for every interface with the one that was recorded, opt1.
func older(t *testing.T, release string) testbed.Caller {
	recorded := testbed.Recorded(t, release)
	return against(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/firewall/filter/get_interface_list" {
			fmt.Fprint(w, `{"interfaces":{"items":[{"value":"opt1","label":"IOT"}]},"groups":{"items":[]}}`)
			return
		}
		recorded.ServeHTTP(w, r)
	}))
}

func TestOlderReleasesGiveTheSameRules(t *testing.T) {
	const shape = "[description,enabled,action,quick,direction,source,destination]"
	b := fresh(t)
	for _, release := range []string{"25.7", "26.1"} {
		c := older(t, release)
		user := args{"interface": "IOT", "origin": "user"}
		equal(t, c.Rows("search_firewall_rules", user, shape), b.Rows("search_firewall_rules", user, shape))
		c.Text("search_firewall_rules", args{"origin": "automatic"},
			"|block|false|any|in|any|any|any|log|Default deny", "|sshlockout|(self) port 22|", "|igc0|not wan|", "|pass|true|IOT (opt1)|in|")
		c.Text("list_dhcp_leases", args{"search": "nas"}, "|true|dnsmasq|")
		c.Text("search_aliases", nil, "|cameras|")
		c.Text("search_dns_overrides", nil, "|nas|")
		c.Text("list_certificates", nil, "|Web GUI|")
	}
	older(t, "25.7").Text("search_nat_rules", nil, "|VPN outbound|", "Unavailable: port_forward: port forwards have no API before")
	older(t, "25.7").Fails("search_nat_rules", args{"type": "port_forward"}, "no API before")
}

func TestRulesComeInEvaluationOrder(t *testing.T) {
	got := fresh(t).Rows("search_firewall_rules", args{"interface": "lan", "origin": "user"}, "uuid")
	want := strings.Join([]string{id(101), id(102), id(104), id(120), id(107), id(108), id(109), "4d66663d58f4b8c61ea09e803de318d8"}, " ")
	equal(t, got, want)
}

func TestLeasesMergeEveryServerAndNameWhatIsMissing(t *testing.T) {
	b := fresh(t)
	b.sim.InstallISC()
	equal(t, b.Rows("list_dhcp_leases", args{"search": "laptop"}, "server"), "dnsmasq kea isc")
	b.sim.Forbid("/api/kea/leases4")
	b.Text("list_dhcp_leases", nil, "|dnsmasq|", "Unavailable: Kea IPv4 leases: ", "Kea(v4)")
	b.sim.Forbid("/api/kea/", "/api/dnsmasq/", "/api/dhcpv4/")
	b.Fails("list_dhcp_leases", nil, "privilege")
}

func TestStatesPageAtAnyOffsetAndFilterExactly(t *testing.T) {
	b := fresh(t)
	for i := range 120 {
		b.sim.AddState(firewall.State{
			Proto: "udp", Direction: "in", Source: netip.AddrPortFrom(netip.AddrFrom4([4]byte{10, 20, 40, byte(i)}), 5353), Destination: netip.MustParseAddrPort("198.51.100.53:53"),
		})
	}
	all := strings.Fields(b.Rows("query_firewall_states", args{"limit": 1000}, "source"))
	for _, page := range [][2]int{{0, 50}, {7, 50}, {99, 3}, {110, 50}, {300, 5}} {
		equal(t, b.Rows("query_firewall_states", args{"offset": page[0], "limit": page[1]}, "source"), strings.Join(slice.Range(all, page[0], page[1]), " "))
	}
	b.Text("query_firewall_states", args{"address": "10.20.40.8/30"}, "of 4.")
	b.Text("query_firewall_states", args{"address": "2001:db8:20:1::101"}, "of 1.")
	b.Text("query_firewall_states", args{"port": 535}, "No rows")
	b.Text("query_firewall_states", args{"rule": id(107)}, "of 1.")
}

func TestTheLogReachesBackAsFarAsAsked(t *testing.T) {
	b := fresh(t)
	now := time.Now().UTC()
	for i := 3000; i > 0; i-- {
		b.sim.AddLogEntry(map[string]string{"action": "pass", "src": "10.20.1.7", "__timestamp__": now.Add(-time.Duration(i) * time.Second).Format("2006-01-02T15:04:05")})
	}
	b.Text("get_firewall_log", args{"address": "10.20.1.7"}, "of 1000.", "raise window_size")
	if total := b.Page("get_firewall_log", args{"address": "10.20.1.7", "since": now.Add(-2000 * time.Second).Format(time.RFC3339)}).Get("total").Int(); total != 2000 {
		t.Errorf("total = %d", total)
	}
	b.Text("get_firewall_log", args{"address": "192.0.2.1"}, "No rows", "Only rules with logging")
	b.Fails("get_firewall_log", args{"interface": "dmz"}, "GUEST")
}

func TestAnEmptyTableIsNotAnUnknownAlias(t *testing.T) {
	b := fresh(t)
	b.Text("get_alias_contents", args{"alias": "quarantine"}, "it is empty")
	b.Text("get_alias_contents", args{"alias": "web_ports"}, "|443|")
	b.Fails("get_alias_contents", args{"alias": "nope"}, "there is no alias", "cameras")
	b.Fails("get_firewall_rule", args{"uuid": id(999)}, "there is no filter rule")
}

func TestFirmwareAndSystemLog(t *testing.T) {
	b := fresh(t)
	b.sim.OfferUpdate()
	b.OK("get_firmware_status", nil, `"status":"updates available"`, "opnsense: upgrade 26.7.2 to")
	b.sim.AddSystemLog("core/gateways", "Notice", "dpinger", "WAN_GW is fine")
	b.sim.AddSystemLog("core/gateways", "Error", "dpinger", "WAN_GW alarm")
	equal(t, b.Rows("get_system_log", args{"source": "gateways", "severity": "warning", "search": "wan_gw"}, "message"), "WAN_GW alarm")
	b.sim.Forbid("/api/diagnostics/log")
	b.Fails("get_system_log", args{"source": "gateways"}, "/diagnostics/log/core/gateways", "Diagnostics: Logs: Gateways")
}

func TestAPingNeverStaysRunning(t *testing.T) {
	b := fresh(t)
	b.OK("ping", args{"host": "10.20.1.222"}, `"reachable":false`)
	b.sim.Forbid("/api/diagnostics/ping/search_jobs")
	b.Fails("ping", args{"host": "198.51.100.9"}, "privilege")
	b.Fails("ping", args{"host": "-f.example"}, "not an IP address or a host name")
	equal(t, fmt.Sprint(b.sim.PingJobs()), "0")
}

func TestFindEndpointShowsWhatACallNeeds(t *testing.T) {
	b := fresh(t)
	equal(t, b.Page("find_endpoint", args{"query": "CrowdSec decisions"}).Get("items.0.path").Str, "crowdsec/decisions/search")
	b.Text("find_endpoint", args{"query": "firewall/filter/setRule"}, "firewall/filter/set_rule/{uuid}", "Firewall: Rules [new]", "action=pass")
	b.Text("find_endpoint", args{"query": "system reboot"}, "refused: it reboots")
	equal(t, fmt.Sprint(b.sim.Requests()), "[]")
}

func TestDangerousEndpointsAreRefusedHoweverSpelt(t *testing.T) {
	t.Parallel()
	sim := testbed.NewFirewall(t, firewall.R267)
	c := writable(t, sim, nil)
	for path := range strings.FieldsSeq(`core/system/reboot /api/CORE/system/re_boot_ core//firmware/powerOff core/firmware/log/1 core/backup/download/this
		core/backup/revertBackup/x core/backup/diff/this/a/b core/defaults/factory_defaults core/initial_setup/get core/snapshots/activate/x auth/user/search
		auth/user/add cron/settings/add_job monit/settings/add_service core/tunables/set core/hasync_status/restart_all interfaces/overview/reload_interface/wan
		interfaces/vlan_settings/del_item/x unbound/service/reconfigure_general firewall/alias_util/update_bogons firewall/alias_util/flush/nas trust/ca/del/x
		trust/cert/generate_file/x/prv openvpn/export/download/a/b wireguard/server/key_pair diagnostics/firewall/flush_states diagnostics/firewall/stream_log
		diagnostics/log/core/system/clear diagnostics/log/core/system%2Fclear syslog/service/reset acmeclient/settings/get redis/service/resetdb
		core/service/stop/webgui firewall/alias/get_item/x/../../../../core/system/reboot core/system/status#/x ipsec/sad/search firewall/migration/flush`) {
		for _, method := range []string{"GET", "POST"} {
			c.Fails("opnsense_api_request", args{"method": method, "path": path, "confirm": true}, "refused")
		}
	}
	equal(t, fmt.Sprint(sim.Requests()), "[]")
}

func TestWithWritesOffNoWriteLeaves(t *testing.T) {
	b := fresh(t)
	for _, op := range opnsense.Operations {
		if op.Class == rest.Write {
			b.Fails("api_request", args{"path": strings.NewReplacer("{", "", "}", "").Replace(op.Path), "confirm": true}, "refused")
		}
	}
	equal(t, fmt.Sprint(b.sim.Requests()), "[]")
}
