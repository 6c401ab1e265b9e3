package rules

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Pi-hole has no rule for one device. An entry applies to groups, and a device
// is in the groups of the one client row that matches it best. So scoping takes
// a group for the device, and rows that add it to the groups it had.

// The ways in which a client row can match, weakest first.
const (
	NoMatch = iota
	byInterface
	ByName
	ByMAC
	byAddress // plus the length of the prefix
)

// Strength ranks a row's match for an address, as FTL does.
func (c Client) Strength(a device.Address) int {
	if subnet, ok := c.Subnet(); ok {
		if subnet.Bits() > 0 && subnet.Contains(a.IP) {
			return byAddress + subnet.Bits()
		}
		return NoMatch
	}
	switch {
	case a.MatchedMAC() != "" && strings.EqualFold(c.Client, a.MatchedMAC()):
		return ByMAC
	case a.Resolved != "" && strings.EqualFold(c.Client, a.Resolved):
		return ByName
	case a.Interface != "" && strings.EqualFold(c.Client, ":"+a.Interface):
		return byInterface
	}
	return NoMatch
}

// Subnet returns the addresses that a row is for, if it is an address or a subnet.
func (c Client) Subnet() (netip.Prefix, bool) {
	if ip, err := netip.ParseAddr(c.Client); err == nil {
		return netip.PrefixFrom(ip, ip.BitLen()), true
	}
	subnet, err := netip.ParsePrefix(c.Client)
	return subnet, err == nil
}

// Address returns the address that a row is for. It is invalid for any other row.
func (c Client) Address() netip.Addr {
	if subnet, _ := c.Subnet(); subnet.IsSingleIP() {
		return subnet.Addr()
	}
	return netip.Addr{}
}

// IsSubnet reports whether a row is for several addresses.
func (c Client) IsSubnet() bool {
	subnet, ok := c.Subnet()
	return ok && !subnet.IsSingleIP()
}

// IsMAC reports whether the row names a device by its MAC.
func (c Client) IsMAC() bool { return device.ParseMAC(c.Client) != "" }

// Shared reports whether a row is for a subnet or an interface, and not for one device.
func (c Client) Shared() bool { return c.IsSubnet() || strings.LastIndexByte(c.Client, ':') == 0 }

// Deciding returns the row that gives an address its groups. The newest wins a tie.
func Deciding(clients []Client, a device.Address) (best Client, strength int) {
	for _, c := range clients {
		if s := c.Strength(a); s > strength || s == strength && s > NoMatch && c.ID > best.ID {
			best, strength = c, s
		}
	}
	return best, strength
}

// IndexClients returns a function that gives the few rows that can match an address.
func IndexClients(clients []Client) func(device.Address) []Client {
	byText, bySubnet := map[string][]Client{}, map[netip.Prefix][]Client{}
	lengths := map[int]bool{}
	for _, c := range clients {
		if subnet, ok := c.Subnet(); ok {
			bySubnet[subnet.Masked()], lengths[subnet.Bits()] = append(bySubnet[subnet.Masked()], c), true
		} else {
			text := strings.ToLower(c.Client)
			byText[text] = append(byText[text], c)
		}
	}
	return func(a device.Address) (rows []Client) {
		for _, text := range []string{a.MatchedMAC(), a.Resolved, ":" + a.Interface} {
			rows = append(rows, byText[strings.ToLower(text)]...)
		}
		for bits := range lengths {
			subnet, _ := a.IP.Prefix(bits) // invalid, and so no row's, for a length of the other family
			rows = append(rows, bySubnet[subnet]...)
		}
		return rows
	}
}

// StandsFor reports whether a row is for this device and no other.
func (c Client) StandsFor(d device.Device) bool {
	if d.MAC != "" && c.PinOf() != "" {
		return c.PinOf() == d.MAC
	}
	if d.MAC != "" && strings.EqualFold(c.Client, d.MAC) {
		return true
	}
	return slices.ContainsFunc(d.Addresses, func(a device.Address) bool {
		return c.Strength(a) == ByName && d.IsCalled(a.Resolved) || a.IP.IsValid() && c.Address() == a.IP
	})
}

// IsPrevious reports whether a row matches an address only because Pi-hole still has it under its previous holder's MAC or name.
func IsPrevious(c Client, a device.Address) bool {
	strength := c.Strength(a)
	return strength == ByMAC && a.MatchedMAC() != a.Owner() || strength == ByName && !slices.Contains(a.Names, a.Resolved)
}

// MacRow returns the row of a MAC.
func MacRow(rows []Client, mac string) (Client, bool) {
	row := slice.Find(rows, func(c Client) bool { return strings.EqualFold(c.Client, mac) })
	return row, row.Client != ""
}

// WhyNotByMAC says why a row by MAC does not decide for an address, given the row that does.
func WhyNotByMAC(a device.Address, deciding Client) string {
	switch {
	case deciding.IsSubnet():
		return "the row for " + deciding.Client + " outranks one by MAC"
	case a.IgnoresMACs:
		return "resolver.macNames is off, so Pi-hole ignores MACs"
	case a.MatchedMAC() == "":
		return "Pi-hole cannot see the MAC of that address"
	}
	return "Pi-hole has that address under another MAC"
}

// GroupsOf returns a function that names the groups which a device's addresses are in.
func GroupsOf(rows []Client, byDefault []string) func(device.Device) []string {
	candidates := IndexClients(rows)
	return func(d device.Device) (groups []string) {
		for _, a := range d.Addresses {
			if a.Asks() {
				groups = slice.Union(groups, RowFor(candidates(a), a, byDefault...).Groups...)
			}
		}
		return groups
	}
}

// MembersOf returns the devices that a group applies to, and those that were put in it by a row that something outranks.
func MembersOf(name string, rows []Client, byDefault []string, all []device.Device) device.Group {
	g := device.Group{Name: name, IsDefault: slices.Contains(byDefault, name)}
	listed := slice.Where(rows, func(c Client) bool { return slices.Contains(c.Groups, name) })
	candidates := IndexClients(rows)
	for _, d := range all {
		d = d.Current()
		inherits := slices.ContainsFunc(d.Addresses, func(a device.Address) bool {
			current := slice.Where(candidates(a), func(c Client) bool { return !IsPrevious(c, a) && (c.PinOf() == "" || c.StandsFor(d)) })
			return a.Asks() && slices.Contains(RowFor(current, a, byDefault...).Groups, name)
		})
		if inherits || slices.ContainsFunc(listed, func(c Client) bool { return c.StandsFor(d) }) {
			g.Members = append(g.Members, d)
		}
	}
	for _, c := range listed {
		switch {
		case c.IsSubnet(), strings.HasPrefix(c.Client, ":") && !c.Address().IsValid(), c.PinOf() != "", slices.ContainsFunc(g.Members, c.StandsFor):
		case c.Address().IsValid():
			g.Members = append(g.Members, device.Device{Addresses: []device.Address{{IP: c.Address()}}})
		default:
			g.Absent = append(g.Absent, c.Client)
		}
	}
	return g
}

// RowFor returns the row that decides for an address. If none does, it is a row without a text that has the default groups.
func RowFor(clients []Client, a device.Address, byDefault ...string) Client {
	if row, strength := Deciding(clients, a); strength > NoMatch {
		return row
	}
	return Client{Groups: byDefault}
}
