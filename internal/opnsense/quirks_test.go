package opnsense_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// searchingOnlyAddresses answers a search of the states as releases up to 26.1.2 do.
func searchingOnlyAddresses(api http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		phrase := gjson.GetBytes(body, "searchPhrase").Str
		if phrase != "" && !strings.Contains(phrase, ".") {
			fmt.Fprint(w, `{"rows":[],"rowCount":0,"total":0,"current":1}`)
			return
		}
		api.ServeHTTP(w, r)
	})
}

func TestStatesAreFoundWhereTheFirewallSearchesOnlyAddresses(t *testing.T) {
	t.Parallel()
	sim := testbed.NewFirewall(t, firewall.R261)
	old, fixed := writable(t, sim, nil), against(t, testbed.NewFirewall(t, firewall.R267))
	old.replies.Store("diagnostics/firewall/query_states", searchingOnlyAddresses(sim))
	for _, a := range []args{{"port": 443}, {"protocol": "udp"}, {"address": "10.20.1.0/24", "port": 443}, {"address": "laptop", "protocol": "tcp"}} {
		want := fixed.Rows("query_firewall_states", a, "source")
		if want == "" {
			t.Errorf("the sample has no state for %v", a)
		}
		equal(t, old.Rows("query_firewall_states", a, "source"), want)
	}
	old.Text("query_firewall_states", args{"port": 9}, "No rows")

	// The check for a lock-out finds this server among the states by its port.
	sim.AddRule(map[string]string{"interface": "opt3", "source_net": "10.20.99.0/24"})
	sim.PlaceClient(netip.MustParseAddr("10.20.99.2"), netip.MustParseAddrPort("10.20.99.1:443"))
	old.Fails("set_firewall_rule", args{"action": "block", "interface": "any", "destination": "(self)", "confirm": true}, "would cut this server off", "10.20.99.2")
}

func TestLogsAreReadInTheFirewallsZone(t *testing.T) {
	behindNAT(t, func(t *testing.T, b bed) {
		there := time.Now().In(time.FixedZone("+0545", 345*60)).Truncate(time.Second)
		stamp := there.Format("2006-01-02T15:04:05")
		b.replies.Store("diagnostics/system/system_time", fmt.Sprintf(`{"datetime":%q}`, there.Format("Mon Jan 2 15:04:05 MST 2006")))
		b.replies.Store("diagnostics/log/core/system", fmt.Sprintf(`{"current":1,"rows":[{"timestamp":%q,"line":"x"}]}`, stamp))
		b.replies.Store("ids/service/query_alerts", fmt.Sprintf(`{"current":1,"rows":[{"timestamp":%q}]}`, stamp))
		b.replies.Store("diagnostics/firewall/log", fmt.Sprintf(`[{"__timestamp__":%q}]`, stamp))
		for _, name := range []string{"get_system_log", "search_ids_alerts", "get_firewall_log"} {
			got, err := time.Parse(time.RFC3339, b.Rows(name, nil, "time"))
			if err != nil || !got.Equal(there) {
				t.Errorf("%s gave %s for %s: %v", name, got, there, err)
			}
		}
	})
}

func TestOnlyRealDisksCount(t *testing.T) {
	behindNAT(t, func(t *testing.T, b bed) {
		for _, size := range []string{"blocks", "total"} {
			b.replies.Store("diagnostics/system/system_disk", fmt.Sprintf(`{"devices":[{"type":"zfs",%q:"20G","used_pct":96,"mountpoint":"/"},
				{"type":"devfs","used_pct":100,"mountpoint":"/dev"},{"type":"fdescfs","used_pct":100,"mountpoint":"/dev/fd"}]}`, size))
			equal(t, b.OK("get_system_status", nil).Get("disks").Raw, `[{"mount":"/","size":"20G","used_percent":96}]`)
			equal(t, fmt.Sprint(strings.Count(b.Text("homenet_health", nil), "full_disk")), "1")
		}
	})
}

func TestTracerouteGivesTheFirewallsReason(t *testing.T) {
	behindNAT(t, func(_ *testing.T, b bed) {
		b.replies.Store("diagnostics/traceroute/set", `{"result":"ok","response":{"rows":[],"notice":"traceroute: unknown host nope.example"}}`)
		b.Fails("traceroute", args{"host": "nope.example"}, "unknown host nope.example")
	})
}
