package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A subject is the device, or the group of them, that is to be blocked or unblocked.
type subject struct {
	devices []device.Device
	group   *device.Group // nil for one device
	notes   []string
}

// deviceIPs returns the addresses that a device has now.
func deviceIPs(devices ...device.Device) (ips []netip.Addr) {
	for _, d := range devices {
		for _, a := range d.Addresses {
			ips = tool.AppendNew(ips, a.IP)
		}
	}
	return ips
}

func hostsOf(ips []netip.Addr) []netip.Prefix {
	return tool.Each(ips, func(ip netip.Addr) netip.Prefix { return netip.PrefixFrom(ip, ip.BitLen()) })
}

// findSubject finds the devices of a Pi-hole group, or else one device by any of its addresses, its MAC or its whole name.
func (b *Box) findSubject(ctx context.Context, text string) (s subject, err error) {
	text = strings.TrimSpace(text)
	if _, err := netip.ParsePrefix(text); err == nil {
		return s, fmt.Errorf("%s is a network. Give one device, or use opnsense_set_firewall_rule", tool.Quote(text))
	}
	own, err := b.Sightings(ctx)
	if err != nil {
		return s, err
	}
	if unread := slices.Sorted(maps.Keys(own.Unavailable)); unread != nil {
		s.notes = append(s.notes, "It may have other addresses, since these could not be read: "+strings.Join(unread, ", ")+".")
	}
	peer := b.Peer
	if _, isMAC := tool.ParseMAC(text); !isMAC && !plainAddr(text).IsValid() {
		if s.group, err = device.AskGroup(ctx, peer, text, own); err != nil {
			peer = nil // it is not waited for twice
			own.Unavailable = map[string]string{"Pi-hole's groups and devices": err.Error()}
		}
	}
	if s.group != nil {
		s.devices = tool.Each(s.group.Members, device.Device.Confirmed)
		return s, nil
	}
	d, err := device.Find(ctx, own, peer, device.PickExact, text)
	if errors.Is(err, device.ErrUnknown) {
		d, err = b.absentDevice(text, err)
	}
	if err != nil {
		return s, err
	}
	if ip := plainAddr(text); !ip.IsValid() || d.Confirmed().Has(ip) {
		d = d.Confirmed()
	}
	s.devices = []device.Device{d}
	return s, nil
}

// absentDevice finds a blocked device that no table has any longer, by the MAC or name that it was blocked under. If there is none it returns unknown.
func (b *Box) absentDevice(text string, unknown error) (device.Device, error) {
	blocks, err := b.followedBlocks()
	if err != nil {
		return device.Device{}, errors.Join(unknown, err)
	}
	var absent []device.Device
	for _, f := range blocks {
		d := device.Unseen(f.owner().MAC)
		d.Addresses[0].Names = tool.AppendNew(nil, f.owner().Name)
		if !slices.ContainsFunc(absent, func(other device.Device) bool { return other.MAC == d.MAC }) {
			absent = append(absent, d)
		}
	}
	d, err := device.PickExact(absent, text)
	if errors.Is(err, device.ErrUnknown) {
		return d, unknown
	}
	return d, err
}

// spareEssential refuses to block what the network, or this server, depends on. From a group it leaves those out.
func (b *Box) spareEssential(ctx context.Context, s *subject) error {
	essential, err := b.essentials(ctx, s.devices)
	if err != nil {
		return err
	}
	var blockable []device.Device
	for _, d := range s.devices {
		switch err := cmp.Or(tool.Each(deviceIPs(d), essential.check)...); {
		case err == nil:
			blockable = append(blockable, d)
		case s.group == nil:
			return fmt.Errorf("refused, and nothing was changed: %w", err)
		default:
			s.notes = append(s.notes, fmt.Sprintf("%s is left out: %v.", tool.Quote(d.Label()), err))
		}
	}
	s.devices = blockable
	if essential.unresolved != nil {
		return change.Confirm(ctx, b.journal, fmt.Sprintf("%v, so the device to block, %s, may be the Pi-hole", essential.unresolved, tool.Some(tool.Each(deviceIPs(blockable...), netip.Addr.String))))
	}
	return nil
}

// essentials are the addresses that are never blocked.
type essentials struct {
	infrastructure
	piholes    []netip.Addr
	local      []net.Addr
	unresolved error // why piholes may lack some
}

// essentials reads those addresses.
func (b *Box) essentials(ctx context.Context, among []device.Device) (e essentials, err error) {
	if e.infrastructure, err = b.infrastructure(ctx); err != nil {
		return e, err
	}
	e.local, _ = net.InterfaceAddrs() // without them, the guard against a lock-out still knows our address
	e.piholes, e.unresolved = b.piholeAddresses(ctx, among)
	return e, nil
}

// piholeAddresses returns the configured Pi-holes' addresses, which are a device's if that has the name of one.
// With an error, it still returns those of the names that resolve.
func (b *Box) piholeAddresses(ctx context.Context, among []device.Device) (all []netip.Addr, unresolved error) {
	lookup, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	for _, host := range b.piholes {
		if i := slices.IndexFunc(among, func(d device.Device) bool { return d.IsCalled(host) }); i >= 0 {
			all = append(all, deviceIPs(among[i])...)
			continue
		}
		addresses, err := net.DefaultResolver.LookupHost(lookup, host)
		if err != nil {
			unresolved = fmt.Errorf("the Pi-hole's name %s does not resolve", host)
		}
		all = append(all, tool.Each(addresses, plainAddr)...)
	}
	return all, unresolved
}

// check says why an address must not be blocked, or returns nil.
func (e essentials) check(ip netip.Addr) error {
	isLocal := slices.ContainsFunc(e.local, func(a net.Addr) bool { return strings.HasPrefix(a.String(), ip.String()+"/") })
	holder := cmp.Or(e.holder(ip), when(slices.Contains(e.piholes, ip), "the Pi-hole"), when(isLocal || ip.IsLoopback(), "the host that this server runs on"))
	switch {
	case holder != "":
		return fmt.Errorf("%s belongs to %s, which is never blocked", ip, holder)
	case !ip.IsGlobalUnicast() && !ip.IsLinkLocalUnicast():
		return fmt.Errorf("%s is not the address of a device", ip)
	}
	return nil
}
