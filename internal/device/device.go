// Package device says who is who: which addresses, MACs and names are one machine, and which machine an argument means.
package device

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// An Address is what the boxes know of one IP address.
type Address struct {
	IP    netip.Addr // invalid for a MAC that has not been seen
	Names []string

	// What Pi-hole knows. It matches its client rows against these alone.
	MAC       string // as in its network table
	LeasedTo  string
	Interface string
	Resolved  string // the name that it found for the address
	Queries   int64  // in the last 24 hours

	// What the other boxes know.
	Called  string // the name that another Pi-hole resolved
	Holder  string // the MAC of its lease, or else of its ARP or NDP entry
	Network string // the interface or VLAN
	Present bool   // it is in the ARP or NDP table

	Vendor              string
	FirstSeen, LastSeen tool.Time
}

func (a *Address) merge(b Address) {
	for _, name := range b.Names {
		if name != "*" { // a lease without a name
			a.Names = tool.AppendNew(a.Names, strings.ToLower(name))
		}
	}
	a.MAC, a.LeasedTo, a.Holder = cmp.Or(a.MAC, b.MAC), cmp.Or(a.LeasedTo, b.LeasedTo), cmp.Or(a.Holder, b.Holder)
	a.Interface, a.Network, a.Called = cmp.Or(a.Interface, b.Interface), cmp.Or(a.Network, b.Network), cmp.Or(a.Called, strings.ToLower(b.Called))
	a.Resolved, a.Vendor = cmp.Or(a.Resolved, strings.ToLower(b.Resolved)), cmp.Or(a.Vendor, b.Vendor)
	a.Queries, a.Present = a.Queries+b.Queries, a.Present || b.Present
	a.FirstSeen, a.LastSeen = cmp.Or(a.FirstSeen, b.FirstSeen), max(a.LastSeen, b.LastSeen)
}

// A Device is one machine, with all the addresses that it is known by.
type Device struct {
	MAC       string // empty when unknown, or shared with other machines
	Addresses []Address
}

// Names returns its host names.
func (d Device) Names() (names []string) {
	for _, a := range d.Addresses {
		for _, name := range a.Names {
			names = tool.AppendNew(names, name)
		}
	}
	return names
}

// IPs returns its addresses, IPv4 first.
func (d Device) IPs() (ips []string) {
	for _, a := range d.Addresses {
		if a.IP.IsValid() {
			ips = append(ips, a.IP.String())
		}
	}
	return ips
}

// Has reports whether ip is one of its addresses.
func (d Device) Has(ip netip.Addr) bool {
	return slices.ContainsFunc(d.Addresses, func(a Address) bool { return a.IP == ip })
}

// Label returns its name, or else its MAC or address.
func (d Device) Label() string { return cmp.Or(slices.Concat(d.Names(), []string{d.MAC}, d.IPs())...) }

func (d Device) String() string { return d.Quoted() + " (" + strings.Join(d.IPs(), ", ") + ")" }

// Sightings is what the tables of a box say of addresses. Where two disagree, the earlier wins.
type Sightings struct {
	Addresses []Address
	// Unavailable says why each table that is missing could not be read.
	Unavailable map[string]string
}

// Note adds what one table says of the address in text, if it is one.
func (s *Sightings) Note(text string, a Address) {
	if ip, err := netip.ParseAddr(text); err == nil && !ip.IsUnspecified() {
		a.IP = ip.Unmap().WithZone("")
		s.Addresses = append(s.Addresses, a)
	}
}

// Join makes one device of the addresses that have the same MAC or, without
// one, the same name. A MAC that answers for differently named machines is a
// Wi-Fi extender's or a container host's, and joins nothing.
func Join(all ...Sightings) (devices []Device) {
	book := map[netip.Addr]*Address{}
	for _, s := range all {
		for _, a := range s.Addresses {
			if book[a.IP] == nil {
				book[a.IP] = &Address{IP: a.IP}
			}
			book[a.IP].merge(a)
		}
	}
	labels, macOfName := map[string][]string{}, map[string]string{}
	for _, a := range book {
		seenAs := cmp.Or(a.Holder, a.MAC)
		labels[seenAs] = tool.AppendNew(labels[seenAs], tool.FirstLabel(cmp.Or(a.Resolved, a.Called)))
	}
	macOf := func(a *Address) string {
		if len(labels[cmp.Or(a.Holder, a.MAC)]) > 1 {
			return a.LeasedTo
		}
		return cmp.Or(a.LeasedTo, a.Holder, a.MAC)
	}
	ips := slices.SortedFunc(maps.Keys(book), netip.Addr.Compare)
	for _, ip := range ips {
		if a := book[ip]; macOf(a) != "" {
			for _, name := range a.Names {
				macOfName[name] = macOf(a)
			}
		}
	}
	at := map[string]int{}
	for _, ip := range ips {
		a := book[ip]
		name := cmp.Or(a.Names...)
		mac := cmp.Or(macOf(a), macOfName[name])
		key := cmp.Or(mac, name, ip.String())
		if _, ok := at[key]; !ok {
			at[key] = len(devices)
			devices = append(devices, Device{MAC: mac})
		}
		devices[at[key]].Addresses = append(devices[at[key]].Addresses, *a)
	}
	return devices
}
