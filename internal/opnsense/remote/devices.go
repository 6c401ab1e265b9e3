package remote

import (
	"context"
	"net/netip"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Sightings returns the addresses in the leases and the neighbour tables.
func (fw *Firewall) Sightings(ctx context.Context) (s device.Sightings, err error) {
	var g gather.Group
	leases, neighbors := fw.ReadLeases(ctx, &g), fw.ReadNeighbors(ctx, &g, "")
	s.Unavailable, err = g.Partial()
	for _, l := range leases() {
		s.Note(l.IP, device.Address{Names: []string{l.Hostname}, Holder: device.ParseMAC(l.MAC), Network: l.Interface, Vendor: l.Vendor})
	}
	for _, n := range neighbors() {
		s.Note(n.IP, device.Address{Names: []string{n.Hostname}, Holder: device.ParseMAC(n.MAC), Network: n.Interface, Vendor: n.Vendor, Present: true})
	}
	return s, err
}

// FindDevice finds a device by MAC, host name or address. An unknown address is a device of its own.
func (fw *Firewall) FindDevice(ctx context.Context, pick device.Picker, text string) (device.Device, error) {
	own, err := fw.Sightings(ctx)
	if err != nil {
		return device.Device{}, err
	}
	return device.Find(ctx, own, fw.Peer, pick, text)
}

// NetworksOf resolves an address, a network, a MAC or a host name. It returns nil for blank text.
func (fw *Firewall) NetworksOf(ctx context.Context, pick device.Picker, text string, about *tool.About) ([]netip.Prefix, error) {
	if text = strings.TrimSpace(text); text == "" {
		return nil, nil
	}
	if network, ok := flow.ParseNetwork(text); ok {
		return []netip.Prefix{network}, nil
	}
	d, err := fw.FindDevice(ctx, pick, text)
	if err != nil {
		return nil, err
	}
	about.Notef("Device: %s.", d)
	return slice.Each(d.IPs(), func(ip string) netip.Prefix {
		network, _ := flow.ParseNetwork(ip)
		return network
	}), nil
}

// DeviceIPs returns the addresses that a device has now.
func DeviceIPs(devices ...device.Device) (ips []netip.Addr) {
	for _, d := range devices {
		for _, a := range d.Addresses {
			ips = slice.AppendNew(ips, a.IP)
		}
	}
	return ips
}
