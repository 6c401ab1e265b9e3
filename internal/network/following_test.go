package network_test

import (
	"maps"
	"net/netip"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

const (
	miaMAC, benMAC  = "aa:bb:cc:00:00:01", "aa:bb:cc:00:00:02"
	first, second   = "10.20.1.150", "10.20.1.151"
	lan, bannedName = "10.20.1.0/24", "banned.example"
)

// A street is an empty Pi-hole and a firewall that hands out the leases.
type street struct {
	testbed.Caller
	dns  *ftl.Server
	fw   *firewall.Server
	keep func() // does what the keeper does every few seconds
}

func newStreet(t *testing.T) street {
	t.Parallel()
	s := street{dns: ftl.New(ftl.Options{Password: testbed.Password}), fw: testbed.NewFirewall(t, firewall.R267)}
	t.Cleanup(s.dns.Close)
	env := config.Env{
		"PIHOLE_URL": testbed.Serve(t, s.dns), "PIHOLE_PASSWORD": testbed.Password, "OPNSENSE_ALLOW_WRITE": "true",
	}
	maps.Copy(env, testbed.FirewallEnv(t, s.fw))
	env["HOMENET_STATE_DIR"] = testbed.StateDir(t)
	caller, catalog := testbed.Open(t, env)
	s.Caller, s.keep = caller, func() {
		t.Helper()
		for _, k := range catalog.Network.Keepers {
			for _, done := range k.Once(t.Context()) {
				if done.Err != nil {
					t.Fatal(done.Subject, done.Err)
				}
			}
		}
	}
	s.lease(first, miaMAC, "mia-tablet")
	return s
}

// lease gives a device an address. Pi-hole's network table does not have it yet.
func (s street) lease(ip, mac, name string) {
	s.fw.AddDevice(netip.MustParseAddr(ip), mac, name)
	s.dns.AddNeighbour(ip, mac)
}

// swap moves Mia's tablet to the second address, and gives Ben's laptop the first.
func (s street) swap() {
	s.lease(second, miaMAC, "mia-tablet")
	s.lease(first, benMAC, "ben-laptop")
}

// bannedFor checks at which of the two addresses a name is blocked.
func (s street) bannedFor(name, want string) {
	s.Helper()
	var got []string
	for _, ip := range []string{first, second} {
		if s.dns.Lookup(ip, name, "A").Blocked {
			got = append(got, ip)
		}
	}
	s.Equal(strings.Join(got, " "), want)
}

func (s street) clients(want string) {
	s.Helper()
	s.Equal(s.Rows("pihole_list_clients", nil, "client"), want)
}

func (s street) cutOff(alias, want string) {
	s.Helper()
	s.Equal(s.Rows("opnsense_get_alias_contents", args{"alias": alias}, "entry"), want)
}

func (s street) ban(client string, more args, want ...string) (id string) {
	s.Helper()
	all := args{"domains": bannedName, "client": client}
	maps.Copy(all, more)
	return s.OK("pihole_block_domain", all, want...).Get("change_id").Str
}

func (s street) undo(id string) {
	s.Helper()
	s.OK("homenet_undo_change", args{"change_id": id})
}

func TestABlockTakesTheMACFromTheFirewallsLease(t *testing.T) {
	s := newStreet(t)
	s.ban(first, nil, `Device: \"mia-tablet\" (`+first+")")
	s.clients(miaMAC)
	s.bannedFor(bannedName, first)
	s.swap()
	s.bannedFor(bannedName, second)
}

func TestABlockHeldByAddressMovesWithItsDevice(t *testing.T) {
	for cause, prepare := range map[string]func(street){
		"outranks one by MAC": func(s street) { s.dns.AddClient(lan, "") },
		"resolver.macNames":   func(s street) { s.dns.Configure("resolver.macNames", false) },
	} {
		t.Run(cause, func(t *testing.T) {
			s := newStreet(t)
			prepare(s)
			before := s.Rows("pihole_list_clients", nil, "client")
			id := s.ban("mia-tablet", args{"duration": "1h"}, cause)
			s.bannedFor(bannedName, first)

			s.lease(first, benMAC, "ben-laptop") // while the tablet is away
			s.OK("pihole_audit", nil, "stale address")
			s.keep()
			s.bannedFor(bannedName, "")
			s.lease(second, miaMAC, "mia-tablet")
			s.keep()
			s.bannedFor(bannedName, second)

			s.undo(id)
			s.clients(before)
			s.Equal(s.Rows("pihole_list_groups", nil, "name"), "Default")
		})
	}
}

func TestTheOwnersAddressRowDoesNotPassABlockOn(t *testing.T) {
	s := newStreet(t)
	s.dns.AddClient(first, "The owner's")
	s.ban("mia-tablet", nil)
	s.swap()
	s.keep()
	s.bannedFor(bannedName, second)
	s.clients(first + " " + miaMAC)
}

func TestALaterSubnetRowLeavesDevicesTheirBlocks(t *testing.T) {
	s := newStreet(t)
	s.lease(second, benMAC, "ben-laptop")
	s.dns.AddDomain("deny", "exact", "guests.example", "", s.dns.AddGroup("Guests", ""))
	s.dns.AddDomain("deny", "exact", "kids.example", "", s.dns.AddGroup("Kids", ""))
	s.OK("pihole_add_client", args{"client": "ben-laptop", "groups": "Kids"})
	id := s.ban("mia-tablet", nil)

	s.OK("pihole_add_client", args{"client": lan, "groups": "Default,Guests"}, "mia-tablet", "ben-laptop")
	s.bannedFor(bannedName, first)
	s.bannedFor("kids.example", second)
	s.bannedFor("guests.example", first) // the tablet was only in Default, so the subnet's row counts for it

	s.OK("pihole_update_client", args{"client": lan, "groups": "Default"})
	s.bannedFor("guests.example", "")
	s.bannedFor(bannedName, first)
	s.undo(id)
	s.clients(benMAC + " " + lan + " " + second)
	s.OK("pihole_remove_client", args{"client": lan})
	s.clients(benMAC)
}

func TestADeviceKeepsItsBlockWhenItEntersASubnetThatHasARow(t *testing.T) {
	s := newStreet(t)
	s.ban("mia-tablet", nil)
	s.OK("pihole_add_client", args{"client": "fd00::/64"})
	s.dns.AddDevice(ftl.Device{MAC: miaMAC, Addresses: []string{first, "fd00::5"}})
	s.keep()
	if !s.dns.Lookup("fd00::5", bannedName, "A").Blocked {
		t.Error("the subnet's row outranks the block")
	}
}

func TestTheAuditFindsABlockThatTheWebInterfaceOutranked(t *testing.T) {
	s := newStreet(t)
	s.ban("mia-tablet", nil)
	s.dns.AddClient(lan, "")
	fix := s.OK("pihole_audit", nil, "outranked client", lan).Get(`findings.#(problem=="outranked client").fix`)
	s.Follow(fix)
	s.bannedFor(bannedName, first)
	s.Equal(s.OK("pihole_audit", nil).Get(`findings.#(problem=="outranked client")`).Raw, "")
}

func TestAStaleTableGivesNobodyAnothersNameOrGroup(t *testing.T) {
	s := newStreet(t)
	s.dns.AddDevice(ftl.Device{MAC: miaMAC, Addresses: []string{first}, Name: "mia-tablet.lan"})
	s.ban("mia-tablet", nil)
	s.swap()
	s.Equal(s.Rows("homenet_list_devices", args{"search": first}, "name"), "ben-laptop")
	s.OK("pihole_block_domain", args{"domains": "other.example", "client": first}, "Only ben-laptop")
	s.bannedFor(bannedName, second)
	s.bannedFor("other.example", first)
}

func TestAGroupIsNotReusedByAnotherDeviceOfTheSameName(t *testing.T) {
	s := newStreet(t)
	s.ban("mia-tablet", nil)
	s.OK("pihole_remove_client", args{"client": miaMAC})
	s.lease(first, benMAC, "mia-tablet")
	s.OK("pihole_block_domain", args{"domains": "other.example", "client": "mia-tablet"}, "Only mia-tablet (2)")
	s.bannedFor(bannedName, "")
}

func TestAWriteNeverGuesses(t *testing.T) {
	s := newStreet(t)
	for name, arguments := range map[string]args{
		"pihole_block_domain":   {"domains": bannedName, "client": "tablet"},
		"pihole_add_client":     {"client": "tablet"},
		"pihole_remove_client":  {"client": "tablet"},
		"opnsense_block_device": {"device": "tablet"},
		"opnsense_kill_states":  {"address": "tablet"},
	} {
		s.Fails(name, arguments, "does not guess", `"mia-tablet" (`+first+")")
	}
	s.OK("homenet_inspect_device", args{"device": "tablet"}, "mia-tablet")
}

func TestAGroupsNameMeansTheGroup(t *testing.T) {
	s := newStreet(t)
	s.lease(second, benMAC, "ben-laptop")
	s.lease("10.20.1.152", "aa:bb:cc:00:00:03", "kids-room-printer")
	kids := s.dns.AddGroup("Kids", "")
	for _, row := range []string{miaMAC, second, "aa:bb:cc:00:00:09"} {
		s.dns.AddClient(row, "", kids)
	}
	s.ban("kids", nil, "mia-tablet", "ben-laptop")
	s.bannedFor(bannedName, first+" "+second)
	s.Equal(s.Rows("pihole_list_groups", nil, "name"), "Default Kids")

	got := s.OK("opnsense_block_device", args{"device": "Kids"}, `"warning":"These members`, "aa:bb:cc:00:00:09")
	s.Equal(got.Get("devices").Raw, `["mia-tablet (`+first+`)","ben-laptop (`+second+`)"]`)
	s.cutOff("homenet_blocked", first+" "+second)
	s.OK("opnsense_unblock_device", args{"device": "Kids"}, "mia-tablet", "ben-laptop")
	s.cutOff("homenet_blocked", "")
	s.Fails("opnsense_block_device", args{"device": "Default"}, "confirm")
}

func TestAFirewallBlockMovesWithItsDevice(t *testing.T) {
	for alias, block := range map[string]args{"homenet_blocked": {"device": "mia-tablet"}, "homenet_blocked_1h": {"device": "mia-tablet", "duration": "1h"}} {
		t.Run(alias, func(t *testing.T) {
			s := newStreet(t)
			id := s.OK("opnsense_block_device", block).Get("change_id").Str
			s.lease(first, benMAC, "ben-laptop")
			s.keep()
			s.cutOff(alias, "")
			s.lease(second, miaMAC, "mia-tablet")
			s.keep()
			s.cutOff(alias, second)
			s.undo(id)
			s.keep()
			s.cutOff(alias, "")
		})
	}
}

func TestALiftedFirewallBlockStaysLifted(t *testing.T) {
	for name, lift := range map[string]func(street){
		"while the device is away": func(s street) {
			s.lease(first, benMAC, "ben-laptop")
			s.keep()
			s.OK("opnsense_unblock_device", args{"device": "mia-tablet"})
		},
		"by taking it out of the alias": func(s street) {
			s.OK("opnsense_update_alias_entries", args{"alias": "homenet_blocked", "remove": first})
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStreet(t)
			s.OK("opnsense_block_device", args{"device": "mia-tablet"})
			lift(s)
			s.swap()
			s.keep()
			s.cutOff("homenet_blocked", "")
		})
	}
}

func TestBlockingTheNextHolderIsABlockOfItsOwn(t *testing.T) {
	s := newStreet(t)
	s.OK("opnsense_block_device", args{"device": "mia-tablet"})
	s.swap()
	s.OK("opnsense_block_device", args{"device": "ben-laptop"}, `"changed":true`)
	s.OK("opnsense_unblock_device", args{"device": "mia-tablet"})
	s.keep()
	s.cutOff("homenet_blocked", first)
}
