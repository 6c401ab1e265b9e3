package pihole

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A device is one machine, with all the addresses that Pi-hole knows it by.
type device struct {
	mac       string // empty when unknown, or shared with other machines
	addresses []address
}

type address struct {
	ip       netip.Addr // invalid for a MAC that has not been seen
	mac      string     // as in FTL's network table, which is what a MAC row is matched against
	leasedTo string
	iface    string
	resolved string   // the name that FTL found for it
	names    []string // that one, and those from leases and local records
}

func (d device) Names() (names []string) {
	for _, a := range d.addresses {
		for _, name := range a.names {
			names = tool.AppendNew(names, name)
		}
	}
	return names
}

func (d device) ips() (ips []string) {
	for _, a := range d.addresses {
		if a.ip.IsValid() {
			ips = append(ips, a.ip.String())
		}
	}
	return ips
}

func (d device) label() string { return cmp.Or(slices.Concat(d.Names(), []string{d.mac}, d.ips())...) }

func (d device) String() string { return d.label() + " (" + strings.Join(d.ips(), ", ") + ")" }

var errNoDevice = errors.New("the Pi-hole knows no device")

// device finds a device by address, MAC or host name. An address or a MAC that
// Pi-hole has not seen is a device all the same.
func (b *Box) device(ctx context.Context, text string) (device, error) {
	all, err := b.devices(ctx)
	if err != nil {
		return device{}, err
	}
	want, _ := canonical(strings.TrimSuffix(strings.TrimSpace(text), "."))
	ip, _ := netip.ParseAddr(want)
	mac, isMAC := tool.ParseMAC(want)
	found := tool.ByName(all, text)
	if ip.IsValid() || isMAC {
		found = slices.DeleteFunc(slices.Clone(all), func(d device) bool {
			return !slices.ContainsFunc(d.addresses, func(a address) bool { return a.ip == ip || isMAC && cmp.Or(a.leasedTo, a.mac) == mac })
		})
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return device{}, fmt.Errorf("%s matches several devices: %s. Give one's address", tool.Quote(text), tool.Some(tool.Each(found, device.String)))
	case ip.IsValid():
		return device{addresses: []address{{ip: ip}}}, nil
	case isMAC:
		return device{mac: mac, addresses: []address{{mac: mac}}}, nil
	}
	return device{}, fmt.Errorf("%w %s. Give an address or a MAC, or one of: %s", errNoDevice, tool.Quote(text), tool.Some(tool.Each(all, device.label)))
}

// devices joins everything that Pi-hole knows of addresses. The network table
// alone is a minute behind, and lacks what has never sent a query.
func (b *Box) devices(ctx context.Context) ([]device, error) {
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
		return nil, err
	}

	book := addressBook{}
	for _, c := range active.Clients {
		book.note(c.IP, c.Name).resolved = strings.ToLower(c.Name)
	}
	for _, d := range table.Devices {
		for _, ip := range d.IPs {
			a := book.note(ip.IP, ip.Name)
			a.mac, a.iface, a.resolved = realMAC(d.HWAddr), d.Interface, cmp.Or(a.resolved, strings.ToLower(ip.Name))
		}
	}
	for _, l := range leases.Leases {
		book.note(l.IP, l.Name).leasedTo = realMAC(l.HWAddr)
	}
	for _, line := range tool.Each(*hosts, parseHost) {
		for _, name := range line.names {
			book.note(line.ip, name)
		}
	}
	return book.join(), nil
}

// realMAC drops FTL's stand-ins: "ip-10.0.0.5" for a routed client, zeros for itself.
func realMAC(text string) string {
	if mac, ok := tool.ParseMAC(text); ok && mac != "00:00:00:00:00:00" {
		return mac
	}
	return ""
}

type addressBook map[netip.Addr]*address

func (book addressBook) note(text, name string) *address {
	ip, err := netip.ParseAddr(text)
	if err != nil || ip.IsUnspecified() {
		return &address{}
	}
	if book[ip] == nil {
		book[ip] = &address{ip: ip}
	}
	if name != "*" { // a lease without a name
		book[ip].names = tool.AppendNew(book[ip].names, strings.ToLower(name))
	}
	return book[ip]
}

// join makes one device of the addresses that have the same MAC or, without
// one, the same name. A MAC that answers for differently named machines is a
// Wi-Fi extender's or a container host's, and joins nothing.
func (book addressBook) join() (devices []device) {
	labels, macOfName := map[string][]string{}, map[string]string{}
	for _, a := range book {
		labels[a.mac] = tool.AppendNew(labels[a.mac], tool.FirstLabel(a.resolved))
	}
	ips := slices.SortedFunc(maps.Keys(book), netip.Addr.Compare)
	macOf := func(a *address) string {
		if len(labels[a.mac]) > 1 {
			return a.leasedTo
		}
		return cmp.Or(a.leasedTo, a.mac)
	}
	for _, ip := range ips {
		if a := book[ip]; macOf(a) != "" {
			for _, name := range a.names {
				macOfName[name] = macOf(a)
			}
		}
	}
	at := map[string]int{}
	for _, ip := range ips {
		a := book[ip]
		name := cmp.Or(a.names...)
		mac := cmp.Or(macOf(a), macOfName[name])
		key := cmp.Or(mac, name, ip.String())
		if _, ok := at[key]; !ok {
			at[key] = len(devices)
			devices = append(devices, device{mac: mac})
		}
		devices[at[key]].addresses = append(devices[at[key]].addresses, *a)
	}
	return devices
}
