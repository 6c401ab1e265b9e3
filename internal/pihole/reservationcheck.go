package pihole

import (
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// FTL checks only the syntax of reservations, and only while its DHCP server is on.

var (
	trailingComment = regexp.MustCompile(`(^|\s)#.*`)
	everyMAC        = regexp.MustCompile(`^(\w+-)?\*(:\*){5}$`)
)

// asDnsmasqReads parses an item without the quotes and the comment that dnsmasq drops.
func asDnsmasqReads(item string) reservation {
	return parseReservation(trailingComment.ReplaceAllString(strings.ReplaceAll(item, `"`, ""), ""))
}

func (r reservation) addresses() (all []netip.Addr) {
	for _, field := range r.all(fieldIPv4, fieldIPv6) {
		text, _, _ := strings.Cut(strings.Trim(field, "[]"), "/")
		if ip, err := netip.ParseAddr(text); err == nil {
			all = append(all, ip)
		}
	}
	return all
}

// isFor reports whether the reservation names the device with this MAC.
func (r reservation) isFor(mac string) bool {
	mac = device.ParseMAC(mac)
	return mac != "" && slices.ContainsFunc(r, isMAC(mac))
}

// gives reports whether the reservation gives an address to the device that other is for.
func (r reservation) gives(ip netip.Addr, other reservation) bool {
	sameDevice := slices.ContainsFunc(other.all(fieldMAC), r.isFor) || len(r.all(fieldMAC))+len(other.all(fieldMAC)) == 0
	return sameDevice && slices.Contains(r.addresses(), ip)
}

// hasWildcard reports whether a MAC stands for many. "id:*" only turns client ids off.
func (r reservation) hasWildcard() bool {
	return slices.ContainsFunc(r, func(field string) bool { return strings.Contains(field, "*") && !strings.EqualFold(field, "id:*") })
}

// checkReservations judges the reservations that an edit adds or removes, or that it puts in another network.
func (tx *configTx) checkReservations(e change.Edit[setting], after ftl.Config) error {
	switch e.After.Name {
	case pihole.KeyDHCPHosts:
		return tx.checkEditedReservations(e, after)
	case pihole.KeyDHCPActive, pihole.KeyDHCPStart, pihole.KeyDHCPNetmask, pihole.KeyDHCPRouter:
		if after[pihole.KeyDHCPActive].Bool() {
			tx.recheckReservations(after)
		}
	}
	return nil
}

func (tx *configTx) checkEditedReservations(e change.Edit[setting], after ftl.Config) error {
	old, all := tool.Each(e.Before.items(), asDnsmasqReads), tool.Each(e.After.items(), asDnsmasqReads)
	for i, item := range e.After.items() {
		if slices.Contains(e.Before.items(), item) {
			continue
		}
		r := all[i]
		switch ignores := slices.Contains(r, "ignore"); {
		case ignores && slices.ContainsFunc(r, everyMAC.MatchString):
			return fmt.Errorf("the reservation %s is refused: no device would get an address, this machine included", tool.Quote(item))
		case ignores:
			tx.Riskf("the devices that %s matches would get no address, and lose the network when their leases end", tool.Quote(item))
		case r.hasWildcard():
			tx.Riskf("the reservation %s has a wildcard, so many devices would compete for it", tool.Quote(item))
		}
		for _, ip := range r.addresses() {
			if slices.ContainsFunc(old, func(o reservation) bool { return o.gives(ip, r) }) {
				continue
			}
			for j, other := range all {
				if j != i && slices.Contains(other.addresses(), ip) {
					return fmt.Errorf("%s is already reserved, as %s. Change or remove that reservation first", ip, tool.Quote(other.String()))
				}
			}
			if err := tx.checkReservable(ip, r, after); err != nil {
				return err
			}
		}
	}
	for _, o := range old {
		for _, ip := range o.addresses() {
			if tx.isBoxAddress(ip) && !slices.ContainsFunc(all, func(r reservation) bool { return r.gives(ip, o) }) {
				tx.Riskf("this server reaches a box at %s, and without its reservation that box may move to another address", ip)
			}
		}
	}
	return nil
}

// recheckReservations declares the risk of reservations that the DHCP server is about to hand out, and must not.
func (tx *configTx) recheckReservations(after ftl.Config) {
	for _, r := range tool.Each(after.Items(pihole.KeyDHCPHosts), asDnsmasqReads) {
		for _, ip := range r.addresses() {
			if what := tx.unreservable(ip, r, after); what != "" {
				tx.Riskf("the reservation %s would hand out %s", tool.Quote(r.String()), what)
			}
		}
	}
}

// checkReservable judges an address that is newly given to a device.
func (tx *configTx) checkReservable(ip netip.Addr, r reservation, after ftl.Config) error {
	if what := tx.unreservable(ip, r, after); what != "" {
		return fmt.Errorf("reserving %s is refused: it is %s. Choose another address", ip, what)
	}
	if !ip.Is4() {
		return nil // an IPv6 reservation may be a bare suffix, and its lease shows no MAC
	}
	leases, err := tx.leases()
	if err != nil {
		return err
	}
	holdsIt := tx.machine.Has(ip)
	for _, l := range leases {
		if l.IP == ip.String() && !r.isFor(l.HWAddr) {
			return fmt.Errorf("%s is leased to %s (%s). Choose another address, or first use pihole_remove_dhcp_lease", ip, tool.Quote(l.Name), l.HWAddr)
		}
		holdsIt = holdsIt || l.IP == ip.String()
	}
	if tx.isBoxAddress(ip) && !holdsIt {
		tx.Riskf("this server reaches a box at %s, and would lose it if the reservation is for another device", ip)
	}
	subnets := dhcpSubnets(after, tx.machine)
	if len(subnets) > 0 && !slices.ContainsFunc(subnets, func(n netip.Prefix) bool { return n.Contains(ip) }) {
		tx.Riskf("%s is outside the subnet %s, so the device would not get it there", ip, strings.Join(tool.Each(subnets, netip.Prefix.String), " and "))
	}
	return nil
}

// unreservable says what an address is if the reservation's device cannot have it, and is otherwise "".
func (tx *configTx) unreservable(ip netip.Addr, r reservation, c ftl.Config) string {
	if own, found := tx.machine.Holder(ip); found && !r.isFor(own.MAC) {
		return "the Pi-hole's own address"
	}
	if ip.String() == c[pihole.KeyDHCPRouter].Str || slices.Contains(tx.machine.Gateways, ip) {
		return "the router's address"
	}
	if !ip.Is4() {
		return ""
	}
	if !ip.IsGlobalUnicast() {
		return "an address that no device can have"
	}
	for _, n := range dhcpSubnets(c, tx.machine) {
		if n.Contains(ip) && (!n.Contains(ip.Prev()) || !n.Contains(ip.Next())) {
			return "the network or broadcast address of " + n.String()
		}
	}
	return ""
}

func (tx *configTx) isBoxAddress(ip netip.Addr) bool {
	return slices.Contains(tx.box.Hosts, ip.String()) || tx.machine.Has(ip)
}

// dhcpSubnets returns the subnet of the DHCP range, or the Pi-hole's own IPv4 subnets if it has no range yet.
func dhcpSubnets(c ftl.Config, m ftl.Machine) []netip.Prefix {
	own := slices.DeleteFunc(m.Subnets(), func(n netip.Prefix) bool { return !n.Addr().Is4() || n.Bits() > 30 })
	start, err := netip.ParseAddr(c[pihole.KeyDHCPStart].Str)
	if err != nil || !start.Is4() || start.IsUnspecified() {
		return own
	}
	// Without a netmask dnsmasq takes that of its interface, or behind a relay that of the address's class.
	bits, _ := net.IPMask(net.ParseIP(c[pihole.KeyDHCPNetmask].Str).To4()).Size()
	if i := slices.IndexFunc(own, func(n netip.Prefix) bool { return n.Contains(start) }); bits == 0 && i >= 0 {
		bits = own[i].Bits()
	} else if bits == 0 {
		bits, _ = net.IP(start.AsSlice()).DefaultMask().Size()
	}
	return []netip.Prefix{netip.PrefixFrom(start, bits).Masked()}
}
