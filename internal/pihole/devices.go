package pihole

import (
	"context"
	"errors"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

type address = device.Address

// device finds a device for a read, by address, MAC or host name.
func (b *Box) device(ctx context.Context, text string) (device.Device, error) {
	own, err := b.Sightings(ctx)
	if err != nil {
		return device.Device{}, err
	}
	d, err := device.Find(ctx, own, b.Peer, device.Pick, text)
	return orUnseen(d, err, text, own)
}

// orUnseen makes a device of a MAC that no table has.
func orUnseen(d device.Device, err error, text string, own device.Sightings) (device.Device, error) {
	mac, ok := tool.ParseMAC(strings.TrimSpace(text))
	if !ok || !errors.Is(err, device.ErrUnknown) {
		return d, err
	}
	d = device.Unseen(mac)
	d.Addresses[0].IgnoresMACs = own.IgnoresMACs
	return d, nil
}

// knownDevices is what this Pi-hole and the other boxes know together.
type knownDevices struct {
	device.Directory
	own, others device.Sightings
	othersErr   error
}

// knownDevices always asks the other boxes too, since their leases can be newer than Pi-hole's table.
func (b *Box) knownDevices(ctx context.Context, patience time.Duration) (*knownDevices, error) {
	var g tool.Gather
	own := tool.Get(ctx, &g, "devices", b.Sightings)
	others, othersErr := device.AskPeer(ctx, b.Peer, patience)
	if err := g.Wait(); err != nil {
		return nil, err
	}
	return &knownDevices{device.NewDirectory(*own, others), *own, others, othersErr}, nil
}

// devices reads the devices once for a change.
func (tx *listTx) devices(ctx context.Context) (_ *knownDevices, err error) {
	if tx.known == nil {
		tx.known, err = tx.box.knownDevices(ctx, device.WritePatience)
	}
	return tx.known, err
}

// device finds the device that a write names, and names it in the result. It never guesses.
func (tx *listTx) device(ctx context.Context, text string) (device.Device, error) {
	known, err := tx.devices(ctx)
	if err != nil {
		return device.Device{}, err
	}
	d, err := device.PickExact(known.All, text)
	if ip, _ := netip.ParseAddr(strings.TrimSpace(text)); !d.Has(ip) || d.Current().Has(ip) {
		d = d.Current()
	}
	d, err = orUnseen(d, device.NoteUnread(err, known.own, known.others), text, known.own)
	if err == nil {
		tx.Notef("Device: %s.", d)
	}
	if unread := slices.Sorted(maps.Keys(known.others.Unavailable)); err == nil && unread != nil {
		tx.Notef("Its addresses may be out of date, since these could not be read: %s.", strings.Join(unread, ", "))
	}
	return d, err
}

// Sightings returns the addresses that this Pi-hole knows. The network table
// alone is a minute behind, and lacks what has never sent a query.
func (b *Box) Sightings(ctx context.Context) (s device.Sightings, err error) {
	const all = 100_000
	var g, optional tool.Gather
	table := tool.Go(&g, "network table", func() (pihole.DevicesReply, error) {
		return b.api.ListDevices(ctx, pihole.ListDevicesParams{MaxDevices: all, MaxAddresses: 100})
	})
	leases := tool.Go(&g, "leases", func() (pihole.LeasesReply, error) { return b.api.ListLeases(ctx) })
	active := tool.Go(&g, "clients", func() (pihole.TopClientsReply, error) {
		return b.api.GetTopClients(ctx, pihole.GetTopClientsParams{Count: all})
	})
	hosts := tool.Go(&g, "local records", func() ([]string, error) { return b.array(ctx, pihole.KeyDNSHosts) })
	resolver := tool.Go(&g, "resolver settings", func() (gjson.Result, error) { return ftl.ReadConfig(ctx, b.api, "resolver", false) })
	links := tool.Get(ctx, &optional, "interfaces", b.links)
	if err := optional.Wait(); err != nil { // without them, a device is held by its address as well
		s.Unavailable = map[string]string{"Pi-hole's interfaces": err.Error()}
	}
	if err := g.Wait(); err != nil {
		return s, err
	}

	s.Links, s.IgnoresMACs = *links, ftl.IgnoresMACs(*resolver)
	for _, c := range active.Clients {
		s.Note(c.IP, address{Names: []string{c.Name}, Resolved: c.Name, Queries: c.Count})
	}
	for _, d := range table.Devices {
		for _, ip := range d.IPs {
			s.Note(ip.IP, address{
				Names: []string{ip.Name}, Resolved: ip.Name, MAC: device.ParseMAC(d.HWAddr), Interface: d.Interface,
				Vendor: d.MACVendor, FirstSeen: tool.Time(d.FirstSeen), LastSeen: tool.Time(max(d.LastQuery, ip.LastSeen)),
			})
		}
	}
	for _, l := range leases.Leases {
		if l.Expires == 0 || l.Expires > time.Now().Unix() { // the file stays as it is once DHCP is switched off
			s.Note(l.IP, address{Names: []string{l.Name}, LeasedTo: device.ParseMAC(l.HWAddr)})
		}
	}
	for _, line := range tool.Each(*hosts, parseHost) {
		s.Note(line.ip, address{Names: line.names})
	}
	return s, nil
}

// links returns the subnets in which Pi-hole can see MACs. A tunnel's and the loopback's have none.
func (b *Box) links(ctx context.Context) (subnets []netip.Prefix, err error) {
	interfaces, err := ftl.ReadInterfaces(ctx, b.api)
	for _, link := range interfaces {
		for _, network := range link.Networks {
			if network.Addr().IsGlobalUnicast() && device.ParseMAC(link.MAC) != "" {
				subnets = append(subnets, network.Masked())
			}
		}
	}
	return subnets, err
}
