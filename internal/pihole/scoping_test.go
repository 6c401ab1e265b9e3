package pihole_test

import (
	"fmt"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestAScopedDeviceKeepsItsGroups(t *testing.T) {
	const v4, v6, neighbour, mac = "10.0.0.5", "fd00::5", "10.0.0.6", "aa:bb:cc:00:00:05"
	for name, tc := range map[string]struct{ had, rows string }{
		"Default":   {"", mac},
		"MAC":       {"AA:BB:CC:00:00:05", "AA:BB:CC:00:00:05"},
		"address":   {v4, v4 + " " + mac},
		"subnet":    {"10.0.0.0/24", "10.0.0.0/24 " + v4 + " " + mac},
		"host name": {"Kids-Tablet.lan", "Kids-Tablet.lan"},
		"interface": {":eth0", ":eth0 " + mac},
	} {
		t.Run(name, func(t *testing.T) {
			b := fresh(t)
			b.Sim.AddDevice(ftl.Device{MAC: mac, Addresses: []string{v4, v6}, Name: "kids-tablet.lan"})
			b.Sim.AddDevice(ftl.Device{MAC: "aa:bb:cc:00:00:06", Addresses: []string{neighbour}, Name: "laptop.lan"})
			kids := b.Sim.AddGroup("Kids", "")
			b.Sim.AddDomain("deny", "exact", "default.example", "")
			b.Sim.AddDomain("deny", "exact", "kids.example", "", kids)
			if tc.had != "" {
				b.Sim.AddClient(tc.had, "", kids)
			}
			verdicts := func() (all string) {
				for _, ip := range []string{v4, v6, neighbour} {
					all += fmt.Sprint(b.Sim.Lookup(ip, "default.example", "A").Blocked, b.Sim.Lookup(ip, "kids.example", "A").Blocked)
				}
				return all
			}
			before := verdicts()

			b.Changes("block_domain", args{"domains": "games.example", "subdomains": true, "client": "kids-tablet"})
			b.Blocked(true, v4, "www.games.example")
			b.Blocked(true, v6, "games.example")
			b.Blocked(false, neighbour, "games.example")
			b.Equal(verdicts(), before)
			b.Equal(b.Rows("list_clients", nil, "client"), tc.rows)
			for _, spelling := range []string{v6, "AA-BB-CC-00-00-05", "KIDS-TABLET.LAN"} {
				b.OK("block_domain", args{"domains": "games.example", "subdomains": true, "client": spelling}, `"changed":false`)
			}
		})
	}
}

func TestADeviceGroupThatGainedMembersIsNotReused(t *testing.T) {
	b := fresh(t)
	b.OK("block_domain", args{"domains": "a.example", "client": "10.0.0.5"})
	b.OK("add_client", args{"client": "10.0.0.6", "groups": "Only 10.0.0.5"})
	b.OK("block_domain", args{"domains": "b.example", "client": "10.0.0.5"})
	b.Blocked(true, "10.0.0.5", "b.example")
	b.Blocked(false, "10.0.0.6", "b.example")
}

func TestDeviceNamesAreNeverGuessedBetween(t *testing.T) {
	b := fresh(t)
	b.Sim.AddDevice(ftl.Device{MAC: "aa:bb:cc:00:00:01", Addresses: []string{"10.0.0.1"}, Name: "anna-phone.lan"})
	b.Sim.AddLease(ftl.Lease{MAC: "aa:bb:cc:00:00:02", IP: "10.0.0.2", Name: "ben-phone"})
	b.Fails("block_domain", args{"domains": "a.example", "client": "phone"}, `"anna-phone.lan" (10.0.0.1)`, `"ben-phone" (10.0.0.2)`)
	b.Fails("query_log", args{"client": "hone"}, "knows no device", "anna-phone.lan")
	b.Fails("add_client", args{"client": "10.0.0.256"}, "knows no device")
	b.WroteNothing()
}

func TestRemovingAGroupLeavesNoClientUnfiltered(t *testing.T) {
	b := fresh(t)
	kids := b.Sim.AddGroup("Kids", "")
	b.Sim.AddClient("10.0.0.5", "", kids)
	b.Sim.AddDomain("deny", "exact", "default.example", "")
	b.Sim.AddDomain("deny", "exact", "kids.example", "", kids)
	b.Changes("remove_group", args{"name": "kids"}, "applying to nobody", "kids.example")
	b.Blocked(true, "10.0.0.5", "default.example")

	b.OK("update_group", args{"name": "Default", "new_name": "Everyone"})
	b.Sim.ResetRequests()
	for _, name := range []string{"Everyone", "default", "0"} {
		b.Fails("remove_group", args{"name": name}, "refused")
	}
	b.WroteNothing()
}

func TestAClientRowNeverHidesTheDevicesGroupsByAccident(t *testing.T) {
	b := fresh(t)
	const ip, mac = "10.0.0.5", "aa:bb:cc:00:00:05"
	kids := b.Sim.AddGroup("Kids", "")
	b.Sim.AddLease(ftl.Lease{MAC: mac, IP: ip, Name: "tablet"})
	b.Sim.AddClient(mac, "", kids)
	b.Sim.AddClient("10.0.1.0/24", "", kids)

	b.OK("block_domain", args{"domains": "a.example", "client": "tablet"})
	b.OK("add_client", args{"client": ip, "comment": "Mia"})
	b.OK("add_client", args{"client": "10.0.1.7", "comment": "Camera"})
	b.OK("add_client", args{"client": "10.0.1.8", "groups": "Default"}, `It leaves \"Kids\"`)
	b.OK("remove_client", args{"client": ip}, `"changed":false`, mac)
	b.OK("update_client", args{"client": "tablet", "groups": "Default,Kids"}, "It stays in")
	b.Equal(b.Rows("list_clients", nil, "[client,groups]"),
		`["`+mac+`",["Default","Kids","Only tablet"]] ["10.0.1.0/24",["Kids"]] ["10.0.1.7",["Kids"]] ["10.0.1.8",["Default"]]`)
}
