package effect

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A listener is one address that asks the Pi-hole, or a stand-in for those
// that a client row is for and that have not been seen.
type listener struct {
	label string // of its device
	device.Address
	// active is set for a device that the household has used lately.
	active bool
	// many marks the stand-in for a subnet, an interface, or every device that has no row.
	many bool
	own  bool // it is this server's machine
}

const unlisted = "any device without a client row"

// listeners returns the addresses of the devices, and stand-ins for the rest.
func listeners(devices []device.Device, rows []rules.Client, own netip.Addr) []listener {
	asks := func(a device.Address) bool { return a.Queries > 0 }
	// A privacy level hides who asks, and then every known device counts.
	hidden := !slices.ContainsFunc(devices, func(d device.Device) bool { return slices.ContainsFunc(d.Addresses, asks) })
	candidates := rules.IndexClients(rows)
	seen := map[string]bool{}
	var all []listener
	for _, d := range devices {
		active := slices.ContainsFunc(d.Addresses, asks)
		for _, a := range d.Addresses {
			for _, c := range candidates(a) {
				seen[c.Client] = seen[c.Client] || !c.Shared()
			}
			if asks(a) || !active && !a.IP.IsLinkLocalUnicast() {
				all = append(all, listener{label: d.Label(), Address: a, active: active || hidden, own: d.Has(own)})
			}
		}
	}
	if own.IsValid() && !slices.ContainsFunc(all, func(l listener) bool { return l.own }) {
		all = append(all, listener{Address: device.Address{IP: own}, own: true})
	}
	for _, c := range rows {
		if mac := c.PinOf(); mac != "" { // its pins stand for the device
			seen[mac] = true
		}
	}
	for _, c := range rows {
		if !seen[c.Client] {
			seen[c.Client] = true
			all = append(all, listener{label: c.Client, Address: standIn(c), many: c.Shared()})
		}
	}
	return append(all, listener{label: unlisted, many: true})
}

// standIn returns an address that the row matches.
func standIn(c rules.Client) device.Address {
	subnet, isSubnet := c.Subnet()
	mac, isMAC := tool.ParseMAC(c.Client)
	switch {
	case isSubnet:
		return device.Address{IP: subnet.Masked().Addr()}
	case isMAC:
		return device.Address{MAC: mac}
	case c.Shared():
		return device.Address{Interface: c.Client[1:]}
	}
	return device.Address{Resolved: c.Client}
}

// A seat is a listener's place in a policy.
type seat struct {
	row    rules.Client // zero without one
	member []string     // its groups
	groups []string     // those of them that are enabled
}

func (s seat) ownRow() bool { return s.row.Client != "" && !s.row.Shared() }

// seats returns a function that places a listener.
func (p *policy) seats() func(listener) seat {
	candidates := rules.IndexClients(p.clients)
	return func(l listener) seat {
		if s, edited := p.settings[pihole.KeyResolverMACNames]; edited {
			l.IgnoresMACs = !s.Parsed().Bool()
		}
		if s, edited := p.settings[nameSwitch(l.IP)]; edited && !s.Parsed().Bool() {
			l.Resolved = ""
		}
		row, strength := rules.Deciding(candidates(l.Address), l.Address)
		member := row.Groups
		if strength == rules.NoMatch {
			member = []string{p.defaultGroup}
		}
		return seat{row, member, slice.Common(member, p.enabled)}
	}
}

// nameSwitch returns the setting without which FTL finds no host name for an address.
func nameSwitch(ip netip.Addr) string {
	if ip.Is6() {
		return pihole.KeyResolverResolveIPv6
	}
	return pihole.KeyResolverResolveIPv4
}

// A cohort is the listeners that a change treats alike.
type cohort struct {
	before, after seat // of the first of them
	listeners     []listener
}

func (c *cohort) has(is func(listener) bool) bool { return slices.ContainsFunc(c.listeners, is) }

func cohortsOf(all []listener, before, after *policy) (cohorts []*cohort) {
	was, will := before.seats(), after.seats()
	byGroups := map[string]*cohort{}
	for _, l := range all {
		from, to := was(l), will(l)
		key := fmt.Sprintf("%q %q %q %t", from.groups, to.groups, to.member, from.ownRow() || to.ownRow())
		if byGroups[key] == nil {
			byGroups[key] = &cohort{before: from, after: to}
			cohorts = append(cohorts, byGroups[key])
		}
		byGroups[key].listeners = append(byGroups[key].listeners, l)
	}
	return cohorts
}

// labels names the devices of some cohorts, those in use first.
func labels(cohorts ...*cohort) []string {
	var active, rest []string
	for _, c := range cohorts {
		for _, l := range c.listeners {
			if l.active {
				active = append(active, l.label)
			} else if l.label != "" && (l.many || c.before.ownRow() || c.after.ownRow()) { // a name that never asks may be no device
				rest = append(rest, l.label)
			}
		}
	}
	slices.Sort(active)
	return slice.Distinct(append(active, rest...))
}

// whom names a few of those devices for a sentence.
func whom(cohorts ...*cohort) string {
	text := tool.Sample(labels(cohorts...))
	return cmp.Or(strings.Replace(text, tool.Quote(unlisted), unlisted, 1), "this server's machine")
}

// activeIn counts the devices of some cohorts that are in use.
func activeIn(cohorts ...*cohort) int {
	devices := map[string]bool{}
	for _, c := range cohorts {
		for _, l := range c.listeners {
			if l.active {
				devices[l.label] = true
			}
		}
	}
	return len(devices)
}

// largePart reports whether some cohorts are a large part of the household: the devices
// without a row, or a third of those in use. One or two that have rows of their own never are.
func largePart(some, all []*cohort) bool {
	bySubnet := false
	for _, c := range some {
		if c.has(func(l listener) bool { return l.label == unlisted }) {
			return true
		}
		bySubnet = bySubnet || !c.before.ownRow() && !c.after.ownRow()
	}
	n := activeIn(some...)
	return len(some) > 0 && 3*n >= activeIn(all...) && (n >= 3 || bySubnet)
}
