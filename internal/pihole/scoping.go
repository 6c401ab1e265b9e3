package pihole

import (
	"context"
	"fmt"
	"net/netip"
	"regexp"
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
	case a.MatchedMAC() != "" && strings.EqualFold(c.Client, a.MatchedMAC()):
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

// address returns the address that a row is for. It is invalid for any other row.
func (c client) address() netip.Addr {
	if subnet, _ := c.subnet(); subnet.IsSingleIP() {
		return subnet.Addr()
	}
	return netip.Addr{}
}

// isSubnet reports whether a row is for several addresses.
func (c client) isSubnet() bool {
	subnet, ok := c.subnet()
	return ok && !subnet.IsSingleIP()
}

func (c client) isMAC() bool { return device.ParseMAC(c.Client) != "" }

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

// standsFor reports whether a row is for this device and no other.
func (c client) standsFor(d device.Device) bool {
	if d.MAC != "" && c.pinOf() != "" {
		return c.pinOf() == d.MAC
	}
	if d.MAC != "" && strings.EqualFold(c.Client, d.MAC) {
		return true
	}
	return slices.ContainsFunc(d.Addresses, func(a address) bool {
		return c.strength(a) == byName && d.IsCalled(a.Resolved) || a.IP.IsValid() && c.address() == a.IP
	})
}

// rowsFor returns rows of the device's own that between them decide for all its
// addresses. One that is new has the groups that the address has now.
func (tx *listTx) rowsFor(d device.Device, clients *change.Table[client]) (rows []client) {
	if d.Fronts { // a row by its MAC would be for the machines behind it too
		d.MAC = ""
	}
	all := plannedClients(clients)
	add := func(row client) {
		if !slices.ContainsFunc(rows, func(c client) bool { return c.Key() == row.Key() }) {
			rows = append(rows, row)
		}
	}
	// groupsBy returns the groups that an address has by some rows. Those of its previous holder do not count.
	groupsBy := func(rows []client, a address) []string {
		row, strength := deciding(rowsWhere(rows, func(c client) bool { return c.standsFor(d) || !isPrevious(c, a) }), a)
		if strength == noMatch {
			return []string{tx.defaultName()}
		}
		return row.Groups
	}
	own, exists := macRow(all, d.MAC)
	if !exists {
		own = client{Client: d.MAC, Groups: groupsBy(rowsWhere(all, func(c client) bool { return !c.isSubnet() && !c.address().IsValid() }), d.Addresses[0])}
	}
	needsOwn := false
	for _, a := range d.Addresses {
		row, strength := deciding(all, a)
		switch {
		case !a.Asks() && len(d.Addresses) > 1:
		case row.standsFor(d) && strength <= byMAC:
			add(row)
		case d.MAC != "" && (!a.IP.IsValid() || a.MatchedMAC() == d.MAC && strength < byMAC):
			needsOwn = true
		case d.MAC == "":
			if !row.standsFor(d) {
				row = client{Client: a.IP.String(), Groups: groupsBy(all, a)}
			}
			add(row)
			tell := tx.Warnf
			if d.Names() == nil { // the call gave only an address, so this is what it asked for
				tell = tx.Notef
			}
			tell("Pi-hole can tell %s only by its address, since no lease or table gives it a MAC of its own. "+
				"This applies to whichever device has that address, so keep it fixed.", d.Quoted())
		default:
			if !row.standsFor(d) {
				tx.Notef("It is held by its address %s, since %s. The keeper moves that when the address changes.", a.IP, whyNotByMAC(a, row))
				groups := groupsBy(all, a)
				if exists && !row.isSubnet() {
					groups = own.Groups
				}
				row = newPin(a, d.MAC, groups)
			}
			add(row)
			tx.Follow(d.MAC)
			needsOwn = true
		}
	}
	if needsOwn {
		add(own)
	}
	return rows
}

// isPrevious reports whether a row matches an address only because Pi-hole still has it under its previous holder's MAC or name.
func isPrevious(c client, a address) bool {
	strength := c.strength(a)
	return strength == byMAC && a.MatchedMAC() != a.Owner() || strength == byName && !slices.Contains(a.Names, a.Resolved)
}

// hasLeftTo returns a test for an address that has passed from a MAC to a device, or from that device to anyone.
func (tx *listTx) hasLeftTo(d device.Device) func(mac string, ip netip.Addr) bool {
	return func(mac string, ip netip.Addr) bool { return (d.Has(ip) || mac == d.MAC) && tx.known.HasLeft(mac, ip) }
}

// groupCalled returns the group that a client argument names, if it does.
func (tx *listTx) groupCalled(text string) (group, bool) {
	_, literal := canonical(text)
	for _, g := range tx.findGroups(text) {
		if !literal && (g.id == defaultGroup && !isID(strings.TrimSpace(text), g.id) || strings.EqualFold(strings.TrimSpace(g.Name), strings.TrimSpace(text))) {
			return g, true
		}
	}
	return group{}, false
}

// groupMembers returns the client rows of a group, and notes the devices that are in it.
func (tx *listTx) groupMembers(ctx context.Context, clients *change.Table[client], g group) ([]client, error) {
	known, err := tx.devices(ctx)
	if err != nil {
		return nil, err
	}
	members := membersOf(g.Name, clients.All(), []string{tx.defaultName()}, known.All)
	if members.Members == nil {
		tx.Notef("%s is a group, and no known device is in it.", tool.Quote(g.Name))
	} else {
		tx.Notef("%s is a group, with these devices: %s.", tool.Quote(g.Name), device.List(members.Members))
	}
	return clients.Where(func(c client) bool { return slices.Contains(c.Groups, g.Name) }), nil
}

// scopeTo returns the group that a client argument means, and its client rows. A device is put in a group of its own.
func (tx *listTx) scopeTo(ctx context.Context, clients *change.Table[client], text string) (groups []string, rows []client, err error) {
	if g, ok := tx.groupCalled(text); ok {
		_, err := tx.groupMembers(ctx, clients, g)
		return []string{g.Name}, clients.All(), err
	}
	d, err := tx.device(ctx, text)
	if err != nil {
		return nil, nil, err
	}
	g := tx.deviceGroup(d, clients.All())
	tx.groups.Put(g)
	tx.release(clients, tx.hasLeftTo(d))
	rows = tx.rowsFor(d, clients)
	for i := range rows {
		rows[i].Groups = union(rows[i].Groups, g.Name)
		clients.Put(rows[i])
	}
	tx.alignPins(clients)
	tx.followExposed(plannedClients(clients), rows)
	return []string{g.Name}, rows, nil
}

const deviceGroupPrefix = "Only "

var deviceGroupMark = regexp.MustCompile(`^Entries for the device ((?:[0-9a-f]{2}:){5}[0-9a-f]{2}) alone$`)

// deviceMAC returns the MAC of the device that a group was made for, or "".
func (g group) deviceMAC() string {
	if found := deviceGroupMark.FindStringSubmatch(g.Comment); found != nil {
		return found[1]
	}
	return ""
}

// deviceGroupsIn returns those of some groups that were made for one device.
func (tx *listTx) deviceGroupsIn(names []string) (found []string) {
	for _, name := range names {
		if g, _ := tx.groups.Get(name); g.deviceMAC() != "" || strings.HasPrefix(name, deviceGroupPrefix) {
			found = append(found, name)
		}
	}
	return found
}

// deviceGroup returns the group that an earlier call made for the device,
// unless it has since been disabled or given other members, or else a new one.
func (tx *listTx) deviceGroup(d device.Device, rows []client) group {
	for _, g := range tx.groups.All() {
		members := rowsWhere(rows, func(c client) bool { return slices.Contains(c.Groups, g.Name) })
		isOther := func(c client) bool {
			return !c.standsFor(d) && (g.deviceMAC() == "" || !tx.known.HasLeft(d.MAC, c.address()))
		}
		if g.Enabled && g.wasMadeFor(d, members) && !slices.ContainsFunc(members, isOther) {
			return g
		}
	}
	name := deviceGroupPrefix + d.Label()
	g := group{Name: name, Enabled: true, Comment: "Entries for this device alone"}
	if d.MAC != "" {
		g.Comment = "Entries for the device " + d.MAC + " alone"
	}
	for n := 2; tx.findGroups(g.Name) != nil; n++ {
		g.Name = fmt.Sprintf("%s (%d)", name, n)
	}
	return g
}

// wasMadeFor never goes by a name or an address alone, since either can have passed to another device.
func (g group) wasMadeFor(d device.Device, members []client) bool {
	if g.deviceMAC() != "" {
		return g.deviceMAC() == d.MAC
	}
	label, isDeviceGroup := strings.CutPrefix(g.Name, deviceGroupPrefix)
	label, _, _ = strings.Cut(label, " (")
	_, hasMAC := macRow(members, d.MAC)
	return isDeviceGroup && len(members) > 0 && (hasMAC || d.IsCalled(label) || slices.Contains(d.IPs(), label))
}
