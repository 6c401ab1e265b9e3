package opnsense_test

import (
	"fmt"
	"testing"
)

func override(name, ip string) args { return args{"hostname": name, "ip": ip} }

func TestANameThatIsAHostAliasGetsOneRecord(t *testing.T) {
	behindNAT(t, func(t *testing.T, b bed) {
		b.sim.AddHostAlias(id(601), "files", "")
		b.leavesAlone(t)
		aliases := func() string {
			return b.OK("api_request", args{"path": "unbound/settings/search_host_alias"}).Get("total").Raw
		}
		b.OK("set_dns_override", override("files.home.arpa", "10.20.1.10"), `"changed":false`)
		for _, write := range []struct {
			tool string
			args args
		}{
			{"set_dns_override", override("files.home.arpa", "10.20.1.77")},
			{"delete_dns_override", args{"hostname": "files.home.arpa"}},
			{"delete_dns_override", args{"hostname": "nas.home.arpa", "confirm": true}},
		} {
			made := b.Changes(write.tool, write.args)
			equal(t, aliases(), "0")
			b.undo(made.Get("change_id").Str)
			equal(t, aliases(), "1")
		}
	})
}

func TestNamesThatUnboundRejectsAreRefusedBeforeItRestarts(t *testing.T) {
	behindNAT(t, func(t *testing.T, b bed) {
		const ip, stops = "10.20.1.50", "Unbound would not start"
		b.sim.AddHostAlias(id(601), "files", "office.example")
		deleted := b.OK("delete_dns_override", args{"uuid": b.newOverride("old.lab.example")}).Get("change_id").Str
		b.Changes("set_dns_override", override("*.lab.example", ip))
		b.Changes("set_dns_override", override("*.in.lab.example", ip))
		b.Changes("set_dns_override", override("in.lab.example", "2001:db8::1"))
		b.Changes("set_dns_override", args{"hostname": "off.lab.example", "ip": ip, "enabled": false})
		b.replies.Store("unbound/diagnostics/listlocalzones", `{"data":[{"zone":"bing.com.","type":"redirect"},{"zone":"tv.dhcp.example.","type":"transparent"}]}`)
		b.replies.Store("unbound/diagnostics/listlocaldata", `{"data":[{"name":"tv.dhcp.example."}]}`)

		restarts := len(b.sent("unbound/service/reconfigure"))
		for _, name := range []string{"*.home.arpa", "*.office.example", "*.dhcp.example", "*.in-addr.arpa", "a.lab.example", "a.b.lab.example", "a.localhost", "bing.com", "www.bing.com"} {
			b.Fails("set_dns_override", override(name, ip), stops)
		}
		b.Fails("set_dns_override", args{"hostname": "off.lab.example", "ip": ip, "enabled": true}, stops)
		b.Fails("delete_dns_override", args{"hostname": "*.in.lab.example"}, stops)
		b.Fails("homenet_undo_change", args{"change_id": deleted}, stops)
		b.Fails("api_request", args{"path": "unbound/settings/add_host_alias", "body": args{"alias": args{"host": id(601), "hostname": "a", "domain": "lab.example"}}, "confirm": true}, stops)
		b.Fails("set_dns_override", override("lab.example", "10.20.1.51"), "as one name")
		b.Fails("set_dns_override", args{"hostname": "tv.home.arpa", "ip": ip, "description": "two\nlines"}, "one line")

		b.sim.AddHostAlias(id(601), "saved", "lab.example")
		b.Fails("api_request", args{"path": "unbound/service/reconfigure", "confirm": true}, stops, "saved.lab.example")
		equal(t, fmt.Sprint(len(b.sent("unbound/service/reconfigure"))), fmt.Sprint(restarts))
	})
}

func (b bed) newOverride(name string) (uuid string) {
	b.Helper()
	b.OK("set_dns_override", override(name, "10.20.1.49"))
	return b.Rows("search_dns_overrides", args{"search": "10.20.1.49"}, "uuid")
}

func TestAReconfigureThatReportsFailureIsTakenBack(t *testing.T) {
	behindNAT(t, func(t *testing.T, b bed) {
		b.leavesAlone(t)
		for _, reply := range []string{`{"status":"failed"}`, `{"status":"Error (1)"}`} {
			b.replies.Store("unbound/service/reconfigure", reply)
			b.Fails("set_dns_override", override("tv.home.arpa", "10.20.1.50"), "could not do POST /unbound/service/reconfigure")
		}
	})
}

func TestAReservationIsChangedWhereItIsWhileBothServersRun(t *testing.T) {
	behindNAT(t, func(t *testing.T, b bed) {
		const nas = "00:00:5e:00:53:1a"
		b.replies.Store("core/service/search", `{"total":2,"current":1,"rows":[{"id":"kea-dhcp/v4","running":1},{"id":"dnsmasq","running":1}]}`)
		b.Changes("set_dhcp_reservation", args{"mac": nas, "description": "Storage"})
		b.Changes("set_dhcp_reservation", args{"mac": nas, "ip": "10.20.1.19"})
		b.Text("list_dhcp_reservations", args{"search": nas}, "|10.20.1.19|nas|Storage|dnsmasq|", "of 1.")
		b.Changes("delete_dhcp_reservation", args{"mac": nas})
		b.Text("list_dhcp_reservations", args{"search": nas}, "No rows")
		equal(t, fmt.Sprint(len(b.sent("kea/service/reconfigure"))), "0")
	})
}
