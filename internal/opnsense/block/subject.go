package block

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A subject is the device, or the group of them, that is to be blocked or unblocked.
type subject struct {
	devices []device.Device
	group   *device.Group // nil for one device
	notes   []string
}

func hostsOf(ips []netip.Addr) []netip.Prefix {
	return slice.Each(ips, func(ip netip.Addr) netip.Prefix { return netip.PrefixFrom(ip, ip.BitLen()) })
}

// findSubject finds the devices of a Pi-hole group, or else one device by any of its addresses, its MAC or its whole name.
func (b Blocker) findSubject(ctx context.Context, text string) (s subject, err error) {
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
	if _, isMAC := tool.ParseMAC(text); !isMAC && !pf.Addr(text).IsValid() {
		if s.group, err = device.AskGroup(ctx, peer, text, own); err != nil {
			peer = nil // it is not waited for twice
			own.Unavailable = map[string]string{"Pi-hole's groups and devices": err.Error()}
		}
	}
	if s.group != nil {
		s.devices = slice.Each(s.group.Members, device.Device.Confirmed)
		return s, nil
	}
	d, err := device.Find(ctx, own, peer, device.PickExact, text)
	if errors.Is(err, device.ErrUnknown) {
		d, err = b.absentDevice(text, err)
	}
	if err != nil {
		return s, err
	}
	if ip := pf.Addr(text); !ip.IsValid() || d.Confirmed().Has(ip) {
		d = d.Confirmed()
	}
	s.devices = []device.Device{d}
	return s, nil
}

// absentDevice finds a blocked device that no table has any longer, by the MAC or name that it was blocked under. If there is none it returns unknown.
func (b Blocker) absentDevice(text string, unknown error) (device.Device, error) {
	blocks, err := followedBlocks(b.Firewall)
	if err != nil {
		return device.Device{}, errors.Join(unknown, err)
	}
	var absent []device.Device
	for _, f := range blocks {
		d := device.Unseen(f.owner().MAC)
		d.Addresses[0].Names = slice.AppendNew(nil, f.owner().Name)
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
