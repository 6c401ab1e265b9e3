package device

import (
	"errors"
	"net/netip"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

const macA, macB, extender = "aa:00:00:00:00:0a", "aa:00:00:00:00:0b", "aa:00:00:00:00:0e"

func inTable(ip, mac, name string) Address {
	return Address{IP: netip.MustParseAddr(ip), MAC: mac, Names: []string{name}, Resolved: name}
}

func leased(ip, mac, name string) Address {
	return Address{IP: netip.MustParseAddr(ip), LeasedTo: mac, Names: []string{name}}
}

func TestJoin(t *testing.T) {
	for name, tc := range map[string]struct {
		seen []Address
		want string
	}{
		"one MAC": {[]Address{inTable("10.0.0.1", macA, "a.lan"), inTable("fd00::1", macA, "")}, "a.lan (10.0.0.1, fd00::1)"},
		"the table is behind the lease": {
			[]Address{inTable("10.0.0.1", macA, "a.lan"), leased("10.0.0.1", macB, "*")}, macB + " (10.0.0.1)",
		},
		"only the name is behind": {
			[]Address{inTable("10.0.0.1", macB, "a.lan"), leased("10.0.0.1", macB, "*"), leased("10.0.0.2", macA, "a")}, macB + " (10.0.0.1); a (10.0.0.2)",
		},
		"an IPv6 address keeps the previous holder's name": {
			[]Address{inTable("10.0.0.1", macB, "b.lan"), inTable("fd00::1", macB, "a.lan"), leased("10.0.0.1", macB, "b"), inTable("10.0.0.2", macA, "a.lan")},
			"b.lan (10.0.0.1, fd00::1); a.lan (10.0.0.2)",
		},
		"an earlier address without a MAC": {[]Address{leased("10.0.0.1", macA, "a"), inTable("10.0.0.2", "", "a.lan")}, "a (10.0.0.1, 10.0.0.2)"},
		"behind an extender": {
			[]Address{inTable("10.0.0.1", extender, "a.lan"), inTable("10.0.0.2", extender, "b.lan"), leased("10.0.0.1", macA, "*")}, "a.lan (10.0.0.1); b.lan (10.0.0.2)",
		},
	} {
		all := Join(Sightings{Addresses: tc.seen})
		if got := strings.Join(slice.Each(all, Device.Plain), "; "); got != tc.want {
			t.Errorf("%s: got %s, want %s", name, got, tc.want)
		}
		if called := slice.Where(all, func(d Device) bool { return d.IsCalled("a") }); len(called) > 1 {
			t.Errorf("%s: several devices have one name: %s", name, List(called))
		}
	}
}

func TestPiholeSeesALeasesMACOnlyOnItsOwnLink(t *testing.T) {
	s := Sightings{Addresses: []Address{leased("10.0.0.1", macA, "a"), leased("10.0.1.1", macB, "b")}, Links: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/24")}}
	matched := func() string {
		return strings.Join(slice.Each(Join(s), func(d Device) string { return d.Addresses[0].MatchedMAC() }), ",")
	}
	if got := matched(); got != macA+"," {
		t.Errorf("got %s", got)
	}
	s.IgnoresMACs = true
	if got := matched(); got != "," {
		t.Errorf("with MACs ignored, got %s", got)
	}
}

func TestOnlyAReadGuesses(t *testing.T) {
	all := Join(Sightings{Addresses: []Address{inTable("10.0.0.1", macA, "kids-tablet.lan")}})
	for _, text := range []string{"Kids-Tablet", "kids-tablet.lan.", "10.0.0.1", strings.ToUpper(macA)} {
		if d, err := PickExact(all, text); err != nil || d.MAC != macA {
			t.Errorf("%s: got %v, %v", text, d, err)
		}
	}
	if _, err := PickExact(all, "kids"); !errors.Is(err, errPartOfName) {
		t.Errorf("a write got %v", err)
	}
	if d, err := Pick(all, "kids"); err != nil || d.MAC != macA {
		t.Errorf("a read got %v, %v", d, err)
	}
}

func TestAnAddressIsLeftOnlyOnEvidence(t *testing.T) {
	ip := netip.MustParseAddr("10.0.0.1")
	for name, tc := range map[string]struct {
		seen []Address
		want bool
	}{
		"asleep":                 {nil, false},
		"another has it":         {[]Address{leased("10.0.0.1", macB, "b")}, true},
		"it has another":         {[]Address{inTable("10.0.0.1", macA, "a.lan"), leased("10.0.0.2", macA, "a")}, true},
		"it has an IPv6 one too": {[]Address{leased("fd00::1", macA, "a")}, false},
	} {
		if got := NewDirectory(Sightings{Addresses: tc.seen}).HasLeft(macA, ip); got != tc.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
