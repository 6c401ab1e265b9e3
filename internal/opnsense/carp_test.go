package opnsense_test

import "testing"

const carpStatus = "diagnostics/interface/get_vip_status"

func TestNoConfigurationIsWrittenToACARPBackup(t *testing.T) {
	behindNAT(t, func(t *testing.T, b bed) {
		earlier := b.OK("set_dns_override", args{"hostname": "tv.home.arpa", "ip": "10.20.1.50"}).Get("change_id").Str
		b.replies.Store(carpStatus, `{"rows":[{"subnet":"10.20.30.254","status":"INIT"},{"subnet":"10.20.1.254","status":"BACKUP"}]}`)
		b.replies.Store("core/hasync/get", `{"hasync":{"pfsyncpeerip":"10.20.9.1","password":"hunter2"}}`)
		before := b.sim.Snapshot()
		for name, a := range map[string]args{
			"set_firewall_rule":       {"action": "block", "interface": "IOT"},
			"delete_firewall_rule":    {"uuid": id(114)},
			"set_port_forward":        {"uuid": id(301), "enabled": false},
			"set_alias":               {"name": "cameras", "description": "x"},
			"update_alias_entries":    {"alias": "cameras", "add": "10.20.30.60"},
			"block_device":            {"device": "laptop"},
			"set_dns_override":        {"hostname": "tv.home.arpa", "ip": "10.20.1.51"},
			"delete_dhcp_reservation": {"mac": "00:00:5e:00:53:1a"},
			"api_request":             {"path": "trafficshaper/settings/add_pipe"},
		} {
			a["confirm"] = true
			b.Fails(name, a, "CARP backup", "10.20.9.1", "10.20.1.254")
		}
		equal(t, b.sim.Snapshot(), before)

		b.Changes("control_service", args{"service": "ntpd", "action": "start"})
		b.undo(earlier)
	})
}

func TestAFirewallThatIsMasterOfSomeAddressIsWrittenTo(t *testing.T) {
	behindNAT(t, func(_ *testing.T, b bed) {
		b.replies.Store(carpStatus, `{"rows":[{"subnet":"10.20.30.254","status":"BACKUP"},{"subnet":"10.20.1.254","status":"MASTER"}]}`)
		b.Changes("set_dns_override", args{"hostname": "tv.home.arpa", "ip": "10.20.1.50"})
	})
}
