package pihole

import (
	"context"
	"errors"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

type address = device.Address

// device finds a device by address, MAC or host name. An address or a MAC that
// has not been seen is a device all the same.
func (b *Box) device(ctx context.Context, text string) (device.Device, error) {
	own, err := b.Sightings(ctx)
	if err != nil {
		return device.Device{}, err
	}
	d, err := device.Find(ctx, own, b.Peer, text)
	if mac, ok := tool.ParseMAC(strings.TrimSpace(text)); ok && errors.Is(err, device.ErrUnknown) {
		return device.Device{MAC: mac, Addresses: []address{{MAC: mac}}}, nil
	}
	return d, err
}

// Sightings implements [device.Source]. The network table alone is a minute
// behind, and lacks what has never sent a query.
func (b *Box) Sightings(ctx context.Context) (s device.Sightings, err error) {
	const all = 100_000
	var g tool.Gather
	table := tool.Go(&g, "network table", func() (pihole.DevicesReply, error) {
		return b.api.ListDevices(ctx, pihole.ListDevicesParams{MaxDevices: all, MaxAddresses: 100})
	})
	leases := tool.Go(&g, "leases", func() (pihole.LeasesReply, error) { return b.api.ListLeases(ctx) })
	active := tool.Go(&g, "clients", func() (pihole.TopClientsReply, error) {
		return b.api.GetTopClients(ctx, pihole.GetTopClientsParams{Count: all})
	})
	hosts := tool.Go(&g, "local records", func() ([]string, error) { return b.array(ctx, keyHosts) })
	if err := g.Wait(); err != nil {
		return s, err
	}

	for _, c := range active.Clients {
		s.Note(c.IP, address{Names: []string{c.Name}, Resolved: c.Name, Queries: c.Count})
	}
	for _, d := range table.Devices {
		for _, ip := range d.IPs {
			s.Note(ip.IP, address{
				Names: []string{ip.Name}, Resolved: ip.Name, MAC: realMAC(d.HWAddr), Interface: d.Interface,
				Vendor: d.MACVendor, FirstSeen: tool.Time(d.FirstSeen), LastSeen: tool.Time(max(d.LastQuery, ip.LastSeen)),
			})
		}
	}
	for _, l := range leases.Leases {
		s.Note(l.IP, address{Names: []string{l.Name}, LeasedTo: realMAC(l.HWAddr)})
	}
	for _, line := range tool.Each(*hosts, parseHost) {
		s.Note(line.ip, address{Names: line.names})
	}
	return s, nil
}

// realMAC drops FTL's stand-ins: "ip-10.0.0.5" for a routed client, zeros for itself.
func realMAC(text string) string {
	if mac, ok := tool.ParseMAC(text); ok && mac != "00:00:00:00:00:00" {
		return mac
	}
	return ""
}
