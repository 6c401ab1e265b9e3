package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A subject is a device that is to be blocked or unblocked.
type subject struct {
	foundDevice
	ips    []netip.Addr
	caveat string // why it may have more addresses
}

func (s subject) has(ip netip.Addr) bool { return slices.Contains(s.ips, ip) }

func (s subject) hosts() []netip.Prefix {
	return tool.Each(s.ips, func(ip netip.Addr) netip.Prefix { return netip.PrefixFrom(ip, ip.BitLen()) })
}

// findSubject finds all the addresses of a device from any one of them, its MAC or its name.
func (b *Box) findSubject(ctx context.Context, text string) (s subject, err error) {
	text = strings.TrimSpace(text)
	if _, err := netip.ParsePrefix(text); err == nil {
		return s, fmt.Errorf("%s is a network. Give one device, or use opnsense_set_firewall_rule", tool.Quote(text))
	}
	if s.foundDevice, err = b.device(ctx, text); err != nil {
		return s, err
	}
	for _, address := range s.IPs() {
		s.ips = tool.AppendNew(s.ips, plainAddr(address))
	}
	switch {
	case s.ips == nil:
		return s, fmt.Errorf("the firewall knows no address of %s", tool.Quote(text))
	case s.unread != nil:
		s.caveat = "It may have other addresses, since these could not be read: " + strings.Join(s.unread, ", ") + "."
	case s.MAC == "":
		s.caveat = "No lease or neighbour gives this address a MAC, so any other addresses of the device are not covered."
	}
	return s, nil
}

// refuseEssential refuses to block what the network, or this server, depends on.
func (b *Box) refuseEssential(ctx context.Context, s subject) error {
	in, err := b.infrastructure(ctx)
	if err != nil {
		return err
	}
	piholes, unresolved := b.piholeAddresses(ctx, s)
	local, _ := net.InterfaceAddrs() // without them, the guard against a lock-out still knows our address
	for _, ip := range s.ips {
		isLocal := slices.ContainsFunc(local, func(a net.Addr) bool { return strings.HasPrefix(a.String(), ip.String()+"/") })
		holder := cmp.Or(in.holder(ip), when(slices.Contains(piholes, ip), "the Pi-hole"), when(isLocal || ip.IsLoopback(), "the host that this server runs on"))
		if holder != "" {
			return fmt.Errorf("refused, and nothing was changed: %s belongs to %s, which is never blocked", ip, holder)
		}
		if !ip.IsGlobalUnicast() && !ip.IsLinkLocalUnicast() {
			return fmt.Errorf("%s is not the address of a device", ip)
		}
	}
	if unresolved != nil {
		return change.Confirm(ctx, b.journal, fmt.Sprintf("%v, so the device to block, %s, may be the Pi-hole", unresolved, tool.Some(tool.Each(s.ips, netip.Addr.String))))
	}
	return nil
}

// piholeAddresses returns the configured Pi-holes' addresses, which are the subject's if that has the name of one.
// With an error, it still returns those of the names that resolve.
func (b *Box) piholeAddresses(ctx context.Context, s subject) (all []netip.Addr, unresolved error) {
	lookup, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	for _, host := range b.piholes {
		if len(device.ByName([]device.Device{s.Device}, host)) > 0 {
			return s.ips, nil
		}
		addresses, err := net.DefaultResolver.LookupHost(lookup, host)
		if err != nil {
			unresolved = fmt.Errorf("the Pi-hole's name %s does not resolve", host)
		}
		all = append(all, tool.Each(addresses, plainAddr)...)
	}
	return all, unresolved
}
