package pihole

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Pi-hole has no rule for one device. An entry applies to groups, and a device
// is in the groups of the one client row that matches it best. So scoping takes
// a group for the device, and rows that add it to the groups it had.

// The ways in which a client row can match, weakest first.
const (
	noMatch = iota
	byInterface
	byName
	byMAC
	byAddress // plus the length of the prefix
)

// strength ranks a row's match for an address, as FTL does.
func (c client) strength(a address) int {
	if subnet, ok := c.subnet(); ok {
		if subnet.Bits() > 0 && subnet.Contains(a.IP) {
			return byAddress + subnet.Bits()
		}
		return noMatch
	}
	switch {
	case strings.EqualFold(c.Client, cmp.Or(a.MAC, a.LeasedTo)):
		return byMAC
	case a.Resolved != "" && strings.EqualFold(c.Client, a.Resolved):
		return byName
	case a.Interface != "" && strings.EqualFold(c.Client, ":"+a.Interface):
		return byInterface
	}
	return noMatch
}

func (c client) subnet() (netip.Prefix, bool) {
	if ip, err := netip.ParseAddr(c.Client); err == nil {
		return netip.PrefixFrom(ip, ip.BitLen()), true
	}
	subnet, err := netip.ParsePrefix(c.Client)
	return subnet, err == nil
}

// deciding returns the row that gives an address its groups. The newest wins a tie.
func deciding(clients []client, a address) (best client, strength int) {
	for _, c := range clients {
		if s := c.strength(a); s > strength || s == strength && s > noMatch && c.id > best.id {
			best, strength = c, s
		}
	}
	return best, strength
}

// indexClients returns a function that gives the few rows that can match an address.
func indexClients(clients []client) func(address) []client {
	byText, bySubnet := map[string][]client{}, map[netip.Prefix][]client{}
	lengths := map[int]bool{}
	for _, c := range clients {
		if subnet, ok := c.subnet(); ok {
			bySubnet[subnet.Masked()], lengths[subnet.Bits()] = append(bySubnet[subnet.Masked()], c), true
		} else {
			text := strings.ToLower(c.Client)
			byText[text] = append(byText[text], c)
		}
	}
	return func(a address) (rows []client) {
		for _, text := range []string{cmp.Or(a.MAC, a.LeasedTo), a.Resolved, ":" + a.Interface} {
			rows = append(rows, byText[strings.ToLower(text)]...)
		}
		for bits := range lengths {
			subnet, _ := a.IP.Prefix(bits) // invalid, and so no row's, for a length of the other family
			rows = append(rows, bySubnet[subnet]...)
		}
		return rows
	}
}

// standsFor reports whether a row is for this device and no other.
func (c client) standsFor(d device.Device) bool {
	if d.MAC != "" && strings.EqualFold(c.Client, d.MAC) {
		return true
	}
	subnet, _ := c.subnet()
	return slices.ContainsFunc(d.Addresses, func(a address) bool {
		s := c.strength(a)
		return s == byName || s > byAddress && subnet.IsSingleIP()
	})
}

// rowsFor returns rows of the device's own that between them decide for all its
// addresses. One that is new has the groups that the address has now.
func (tx *listTx) rowsFor(d device.Device, clients *change.Table[client]) (rows []client) {
	// A MAC row follows a device to new addresses, but would outrank its row by name.
	useMAC := d.MAC != "" && !slices.ContainsFunc(d.Addresses, func(a address) bool {
		_, strength := deciding(clients.All(), a)
		return strength == byName
	})
	for _, a := range d.Addresses {
		row, strength := deciding(clients.All(), a)
		if strength == noMatch {
			row.Groups = []string{tx.defaultName()}
		}
		switch {
		case strength > noMatch && row.standsFor(d):
		case useMAC && a.MAC == d.MAC && strength < byMAC:
			row = client{Client: d.MAC, Groups: row.Groups}
		default:
			row = client{Client: a.IP.String(), Groups: row.Groups}
			tx.Notef("%s is recognised by its address, so this stops applying if it gets another.", tool.Quote(d.Label()))
		}
		if !slices.ContainsFunc(rows, func(c client) bool { return c.Key() == row.Key() }) {
			rows = append(rows, row)
		}
	}
	return rows
}

const deviceGroupPrefix = "Only "

// scopeTo puts a device in a group of its own. It returns that group, and the device's rows.
func (tx *listTx) scopeTo(ctx context.Context, clients *change.Table[client], text string) (groups []string, rows []client, err error) {
	d, err := tx.box.device(ctx, text)
	if err != nil {
		return nil, nil, err
	}
	g := tx.deviceGroup(d, clients)
	tx.groups.Put(g)
	rows = tx.rowsFor(d, clients)
	for i := range rows {
		rows[i].Groups = union(rows[i].Groups, g.Name)
		clients.Put(rows[i])
	}
	return []string{g.Name}, rows, nil
}

// deviceGroup returns the group that an earlier call made for the device,
// unless it has since been disabled or given other members, or else a new one.
func (tx *listTx) deviceGroup(d device.Device, clients *change.Table[client]) group {
	name := deviceGroupPrefix + d.Label()
	for _, g := range tx.groups.All() {
		members := clients.Where(func(c client) bool { return slices.Contains(c.Groups, g.Name) })
		ours := g.Name == name || strings.HasPrefix(g.Name, deviceGroupPrefix) && members != nil
		if ours && g.Enabled && !slices.ContainsFunc(members, func(c client) bool { return !c.standsFor(d) }) {
			return g
		}
	}
	g := group{Name: name, Enabled: true, Comment: "Entries for this device alone"}
	for n := 2; tx.findGroups(g.Name) != nil; n++ {
		g.Name = fmt.Sprintf("%s (%d)", name, n)
	}
	return g
}
