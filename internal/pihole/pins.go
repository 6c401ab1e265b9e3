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
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A device's groups are in the client row of its MAC. That row does not decide for an address
// in a subnet that has a row, nor where FTL cannot see the MAC. Such an address gets a pin: a
// row of its own whose comment names the MAC. The keeper moves pins along with their devices.

var pinMark = regexp.MustCompile(`(?:^C|; c)urrent address of ((?:[0-9a-f]{2}:){5}[0-9a-f]{2})$`)

func newPin(a address, mac string, groups []string) client {
	return client{Client: a.IP.String(), Groups: groups, Comment: "Current address of " + mac}
}

// pinOf returns the MAC that a row is a pin for, or "".
func (c client) pinOf() string {
	if found := pinMark.FindStringSubmatch(c.Comment); found != nil && c.address().IsValid() {
		return found[1]
	}
	return ""
}

// setComment replaces the comment if the argument was given. A pin stays one.
func (c *client) setComment(comment *string) {
	mac := c.pinOf()
	override(&c.Comment, comment)
	switch {
	case mac == "" || c.pinOf() == mac:
	case c.Comment == "":
		c.Comment = "Current address of " + mac
	default:
		c.Comment += "; current address of " + mac
	}
}

// plannedClients returns the rows as they will be after the edits so far.
func plannedClients(clients *change.Table[client]) []client {
	rows := slices.Clone(clients.All())
	newest := int64(0)
	for _, c := range rows {
		newest = max(newest, c.id)
	}
	for _, e := range clients.Edits() {
		rows = slices.DeleteFunc(rows, func(c client) bool { return c.Key() == e.Subject().Key() })
		switch {
		case e.After == nil:
		case e.Before == nil:
			newest++
			rows = append(rows, *e.After)
			rows[len(rows)-1].id = newest
		default:
			rows = append(rows, *e.After)
		}
	}
	return rows
}

func rowsWhere(rows []client, matches func(client) bool) []client {
	return slices.DeleteFunc(slices.Clone(rows), func(c client) bool { return !matches(c) })
}

// macRow returns the row of a MAC.
func macRow(rows []client, mac string) (client, bool) {
	if i := slices.IndexFunc(rows, func(c client) bool { return strings.EqualFold(c.Client, mac) }); i >= 0 {
		return rows[i], true
	}
	return client{}, false
}

// pinGroups returns the groups for a pin of a device's own row. A device that has
// only entries of its own, and is otherwise in Default, goes by its subnet's row for the rest.
func (tx *listTx) pinGroups(rows []client, own client, ip netip.Addr) []string {
	subnet, strength := deciding(rowsWhere(rows, client.isSubnet), address{IP: ip})
	personal := tx.deviceGroupsIn(own.Groups)
	if strength > noMatch && personal != nil && slices.Equal(ftl.Missing(own.Groups, personal), []string{tx.defaultName()}) {
		return union(subnet.Groups, personal...)
	}
	return own.Groups
}

// alignPins plans what the edits to MAC rows and subnet rows mean for the pins that depend on them.
func (tx *listTx) alignPins(clients *change.Table[client]) {
	before, after := clients.All(), plannedClients(clients)
	edits := clients.Edits()
	for _, pin := range rowsWhere(after, func(c client) bool { return c.pinOf() != "" }) {
		was, had := macRow(before, pin.pinOf())
		is, has := macRow(after, pin.pinOf())
		switch {
		case had && !has:
			clients.Delete(pin.Key())
		case slices.ContainsFunc(edits, func(e change.Edit[client]) bool { return e.Subject().Key() == pin.Key() }):
		case had && slices.Equal(pin.Groups, tx.pinGroups(before, was, pin.address())):
			pin.Groups = tx.pinGroups(after, is, pin.address())
			clients.Put(pin)
		case had:
			pin.Groups = union(ftl.Missing(pin.Groups, ftl.Missing(was.Groups, is.Groups)), ftl.Missing(is.Groups, was.Groups)...)
			clients.Put(pin)
		}
	}
	tx.followPins(clients)
}

// followPins has the keeper move the pins that the change writes.
func (tx *listTx) followPins(clients *change.Table[client]) {
	for _, e := range clients.Edits() {
		if e.After != nil && e.After.pinOf() != "" {
			tx.Follow(e.After.pinOf())
		}
	}
}

// holdDevices completes a change to client rows, so that no subnet row takes a device out of its own groups.
// The rows in regrouped have just been given groups, and are made to apply even if they did not before.
func (tx *listTx) holdDevices(ctx context.Context, clients *change.Table[client], regrouped []client) error {
	tx.alignPins(clients)
	var subnets []netip.Prefix
	for _, e := range clients.Edits() {
		if subnet, _ := e.Subject().subnet(); e.Subject().isSubnet() {
			subnets = append(subnets, subnet)
		}
	}
	if subnets == nil && !slices.ContainsFunc(regrouped, client.isMAC) {
		return nil
	}
	known, err := tx.devices(ctx)
	if err != nil {
		return err
	}
	inSubnets := func(a address) bool {
		return slices.ContainsFunc(subnets, func(subnet netip.Prefix) bool { return subnet.Contains(a.IP) })
	}
	var held []device.Device
	before := indexClients(clients.All())
	for _, d := range known.All {
		d = d.Current()
		if _, named := macRow(regrouped, d.MAC); !named {
			d.Addresses = slices.DeleteFunc(slices.Clone(d.Addresses), func(a address) bool {
				row, _ := deciding(before(a), a)
				return !inSubnets(a) || !row.standsFor(d) || row.pinOf() == "" && slices.Equal(row.Groups, []string{tx.defaultName()})
			})
		}
		if d.MAC != "" && !d.Fronts && len(d.Addresses) > 0 && tx.pinDevice(clients, d) {
			held = append(held, d)
		}
	}
	if held != nil {
		tx.Notef("So that their own groups apply, these devices get a row for each address that needs one, which the keeper moves when the address changes: %s.", device.List(held))
	}
	rows := plannedClients(clients)
	tx.followExposed(rows, regrouped)
	if subnets != nil {
		tx.followExposed(rows, rowsWhere(rows, func(c client) bool { return tx.isHeld(rows, c) }))
	}
	return nil
}

// isHeld reports whether a row puts a MAC in groups of its own, and no other row has outranked it so far.
func (tx *listTx) isHeld(rows []client, c client) bool {
	if !c.isMAC() || slices.Equal(c.Groups, []string{tx.defaultName()}) {
		return false
	}
	d, _ := tx.known.WithMAC(device.ParseMAC(c.Client))
	return !slices.ContainsFunc(d.Current().Addresses, func(a address) bool {
		row, strength := deciding(rows, a)
		return a.Asks() && strength > byMAC && !row.standsFor(d)
	})
}

// followExposed has the keeper watch the devices of some rows if they could come to need a pin. Any can while
// a subnet has a row: it may be away, or have an IPv6 address that Pi-hole's table does not show yet.
func (tx *listTx) followExposed(rows, own []client) {
	if tx.known.own.IgnoresMACs || slices.ContainsFunc(rows, client.isSubnet) {
		for _, c := range rowsWhere(own, client.isMAC) {
			tx.Follow(device.ParseMAC(c.Client))
		}
	}
}

// pinDevice gives a device the pins that it needs, and takes away those that it does not. It reports whether it added any.
func (tx *listTx) pinDevice(clients *change.Table[client], d device.Device) (added bool) {
	rows := plannedClients(clients)
	unpinned := rowsWhere(rows, func(c client) bool { return c.pinOf() != d.MAC })
	for _, a := range d.Addresses {
		own, exists := macRow(rows, d.MAC)
		if !exists { // it has gone by its name so far
			byItsName, _ := deciding(rowsWhere(rows, func(c client) bool { return c.strength(a) == byName }), a)
			own = client{Client: d.MAC, Groups: byItsName.Groups}
		}
		row, _ := deciding(rows, a)
		without, _ := deciding(unpinned, a)
		switch {
		case !a.IP.IsValid() || !a.Asks() || own.Groups == nil:
		case row.pinOf() == d.MAC && without.Key() == own.Key() && slices.Equal(row.Groups, own.Groups):
			clients.Delete(row.Key())
		case !row.standsFor(d) || exists && row.strength(a) == byName:
			clients.Put(newPin(a, d.MAC, tx.groupsAfterMove(clients, rows, own, a.IP)))
			clients.Put(own)
			tx.Follow(d.MAC)
			added = true
		}
	}
	return added
}

// groupsAfterMove returns the groups for a new pin. They are those of a pin that the device had under the same subnet row, if there was one.
func (tx *listTx) groupsAfterMove(clients *change.Table[client], rows []client, own client, ip netip.Addr) []string {
	subnetOf := func(ip netip.Addr) string {
		subnet, _ := deciding(rowsWhere(rows, client.isSubnet), address{IP: ip})
		return subnet.Client
	}
	was, _ := clients.Get(own.Key())
	for _, pin := range clients.Where(func(c client) bool { return strings.EqualFold(c.pinOf(), own.Client) }) {
		if subnetOf(pin.address()) == subnetOf(ip) && slices.Equal(was.Groups, own.Groups) {
			return pin.Groups
		}
	}
	return tx.pinGroups(rows, own, ip)
}

// release takes from the rows of single addresses what was meant for a device that has left them:
// a pin goes, and a row that the owner made loses that device's group.
func (tx *listTx) release(clients *change.Table[client], hasLeft func(mac string, ip netip.Addr) bool) {
	for _, c := range plannedClients(clients) {
		ip := c.address()
		if mac := c.pinOf(); mac != "" && hasLeft(mac, ip) {
			clients.Delete(c.Key())
			continue
		}
		stay := slices.DeleteFunc(slices.Clone(c.Groups), func(name string) bool {
			g, _ := tx.groups.Get(name)
			return ip.IsValid() && g.deviceMAC() != "" && hasLeft(g.deviceMAC(), ip)
		})
		if len(stay) == 0 && len(c.Groups) > 0 {
			stay = []string{tx.defaultName()}
		}
		if !slices.Equal(stay, c.Groups) {
			c.Groups = stay
			clients.Put(c)
		}
	}
}

// Follow implements [keeper.Follower].
func (b *Box) Follow(ctx context.Context) (moved bool, err error) {
	known, err := b.knownDevices(ctx, device.KeeperPatience) // before the lock, so that a slow box holds up no write
	if err != nil {
		return false, err
	}
	if known.othersErr != nil { // Pi-hole's table alone can name an address's previous holder
		return false, fmt.Errorf("it is not known who has which address: %w", known.othersErr)
	}
	result, err := b.editLists(ctx, func(tx *listTx) error {
		tx.Moves()
		open, err := b.journal.AllOpen()
		if err != nil {
			return err
		}
		var macs []string
		for _, e := range open.Where(journal.Entry.Following) {
			macs = union(macs, e.Follows...)
		}
		clients, err := tx.clients(ctx)
		if err != nil {
			return err
		}
		tx.release(clients, known.HasLeft)
		for _, mac := range macs {
			tx.followDevice(clients, known, mac)
		}
		return nil
	})
	r, _ := result.(change.Result)
	return r.Changed, err
}

// followDevice pins a device where it is now. The keeper stops looking once its row is gone, or decides by itself wherever it goes.
func (tx *listTx) followDevice(clients *change.Table[client], known *knownDevices, mac string) {
	if _, exists := macRow(clients.All(), mac); !exists {
		tx.Unfollow(mac)
		return
	}
	d, seen := known.WithMAC(mac)
	if !d.Fronts {
		tx.pinDevice(clients, d.Current())
	}
	if seen && !slices.ContainsFunc(plannedClients(clients), func(c client) bool { return c.isSubnet() || d.Has(c.address()) || c.pinOf() == mac }) {
		tx.Unfollow(mac)
	}
}

// whyNotByMAC says why a row by MAC does not decide for an address, given the row that does.
func whyNotByMAC(a address, deciding client) string {
	switch {
	case deciding.isSubnet():
		return "the row for " + deciding.Client + " outranks one by MAC"
	case a.IgnoresMACs:
		return "resolver.macNames is off, so Pi-hole ignores MACs"
	case a.MatchedMAC() == "":
		return "Pi-hole cannot see the MAC of that address"
	}
	return "Pi-hole has that address under another MAC"
}
