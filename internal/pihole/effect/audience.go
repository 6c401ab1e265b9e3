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

// A listener is an address that sends queries to the Pi-hole. A client row that
// matches no known address gets a made-up listener, called a stand-in.
type listener struct {
	label string // of its device
	device.Address
	// active is set for a device that the household has used lately.
	active bool
	// many marks the stand-in for a subnet, an interface, or every device that has no row.
	many bool
	// rest marks the one for every device that has no row.
	rest bool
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
		if mac := c.PinOf(); mac != "" { // a device with a pin needs no stand-in
			seen[mac] = true
		}
	}
	for _, c := range rows {
		if !seen[c.Client] {
			seen[c.Client] = true
			all = append(all, listener{label: c.Client, Address: standIn(c), many: c.Shared()})
		}
	}
	return append(all, listener{label: unlisted, many: true, rest: true})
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

// A seat is the client row that decides for a listener under a policy.
type seat struct {
	row    rules.Client // see [rules.RowFor]
	groups []string     // those of its groups that are enabled
}

func (s seat) ownRow() bool { return s.row.Client != "" && !s.row.Shared() }

// seats returns a function that finds the seat of a listener.
func (p *policy) seats() func(listener) seat {
	candidates := rules.IndexClients(p.clients)
	return func(l listener) seat {
		if s, edited := p.settings[pihole.KeyResolverMACNames]; edited {
			l.IgnoresMACs = !s.Parsed().Bool()
		}
		if s, edited := p.settings[nameSwitch(l.IP)]; edited && !s.Parsed().Bool() {
			l.Resolved = ""
		}
		row := rules.RowFor(candidates(l.Address), l.Address, p.defaultGroup)
		return seat{row, slice.Common(row.Groups, p.enabled)}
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

// anyIn reports whether some cohorts have such a listener.
func anyIn(cohorts []*cohort, is func(listener) bool) bool {
	return slices.ContainsFunc(cohorts, func(c *cohort) bool { return c.has(is) })
}

func (c *cohort) hasRest() bool { return c.has(func(l listener) bool { return l.rest }) }

func cohortsOf(all []listener, before, after *policy) (cohorts []*cohort) {
	was, will := before.seats(), after.seats()
	byGroups := map[string]*cohort{}
	for _, l := range all {
		from, to := was(l), will(l)
		key := fmt.Sprintf("%q %q %q %t", from.groups, to.groups, to.row.Groups, from.ownRow() || to.ownRow())
		if byGroups[key] == nil {
			byGroups[key] = &cohort{before: from, after: to}
			cohorts = append(cohorts, byGroups[key])
		}
		byGroups[key].listeners = append(byGroups[key].listeners, l)
	}
	return cohorts
}

// labels names the devices of some cohorts: first those in use, and last the stand-in for all without a row.
func labels(cohorts ...*cohort) []string {
	var active, others, last []string
	for _, c := range cohorts {
		for _, l := range c.listeners {
			switch {
			case l.rest:
				last = []string{l.label}
			case l.active:
				active = append(active, l.label)
			case l.label != "" && (l.many || c.before.ownRow() || c.after.ownRow()): // a name without queries may not be a device
				others = append(others, l.label)
			}
		}
	}
	slices.Sort(active)
	return slice.Distinct(slices.Concat(active, others, last))
}

// whom names a few of those devices for a sentence.
func whom(cohorts ...*cohort) string {
	names := labels(cohorts...)
	if !slices.ContainsFunc(cohorts, (*cohort).hasRest) {
		return cmp.Or(tool.Sample(names), "this server's machine")
	}
	return strings.TrimPrefix(tool.Sample(names[:len(names)-1])+", "+unlisted, ", ")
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
// without a row, or a third of those in use. One or two devices with rows of their own never are.
func largePart(some, all []*cohort) bool {
	if slices.ContainsFunc(some, (*cohort).hasRest) {
		return true
	}
	bySubnet := slices.ContainsFunc(some, func(c *cohort) bool { return !c.before.ownRow() && !c.after.ownRow() })
	n := activeIn(some...)
	return len(some) > 0 && 3*n >= activeIn(all...) && (n >= 3 || bySubnet)
}
