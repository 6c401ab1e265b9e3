package opnsense

import (
	"context"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// infrastructure is the addresses that everyone's traffic depends on.
type infrastructure struct {
	firewall []netip.Prefix // its addresses, each with the length of its network
	gateways []netip.Addr
	tunnels  []netip.Prefix // the networks of its VPNs
}

var tunnelDevice = regexp.MustCompile(`^(wg|ovpn|ipsec|tailscale|zt|tinc|wt)`)

func (b *Box) infrastructure(ctx context.Context) (in infrastructure, err error) {
	interfaces, err := b.api.ListInterfaces(ctx, "", opnsense.Grid{})
	if err != nil {
		return in, err
	}
	status, err := b.api.GetGateways(ctx)
	var gateways []string
	for _, g := range status.Items {
		gateways = append(gateways, g.Address)
	}
	for _, i := range interfaces.Rows {
		gateways = append(gateways, i.Gateways...)
		for _, text := range addressesOf(i) {
			address, length, _ := strings.Cut(text, "/")
			if ip := plainAddr(address); ip.IsValid() {
				bits, err := strconv.Atoi(length)
				if err != nil {
					bits = ip.BitLen()
				}
				in.firewall = append(in.firewall, netip.PrefixFrom(ip, bits))
				if tunnelDevice.MatchString(i.Device) {
					in.tunnels = append(in.tunnels, netip.PrefixFrom(ip, bits))
				}
			}
		}
	}
	in.gateways = slices.DeleteFunc(tool.Each(gateways, plainAddr), func(ip netip.Addr) bool { return !ip.IsValid() })
	return in, err
}

func (in infrastructure) isFirewall(ip netip.Addr) bool {
	return slices.ContainsFunc(in.firewall, func(p netip.Prefix) bool { return p.Addr() == ip })
}

// holder says whose address ip is, or returns "" for any other.
func (in infrastructure) holder(ip netip.Addr) string {
	if in.isFirewall(ip) {
		return TheFirewall
	}
	return when(slices.Contains(in.gateways, ip), "a gateway")
}

// plainAddr reads an address without its zone. It is not valid if text is none.
func plainAddr(text string) netip.Addr {
	ip, _ := netip.ParseAddr(text)
	return ip.Unmap().WithZone("")
}
