package remote

import (
	"context"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// TheFirewall is the holder of the firewall's own addresses.
const TheFirewall = "the firewall"

// Infrastructure is the addresses that everyone's traffic depends on.
type Infrastructure struct {
	Firewall []netip.Prefix // its addresses, each with the length of its network
	gateways []netip.Addr
	Tunnels  []netip.Prefix // the networks of its VPNs
}

var TunnelDevice = regexp.MustCompile(`^(wg|ovpn|ipsec|tailscale|zt|tinc|wt)`)

func (b *Firewall) ReadInfrastructure(ctx context.Context) (in Infrastructure, err error) {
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
		for _, text := range AddressesOf(i) {
			address, length, _ := strings.Cut(text, "/")
			if ip := pf.Addr(address); ip.IsValid() {
				bits, err := strconv.Atoi(length)
				if err != nil {
					bits = ip.BitLen()
				}
				in.Firewall = append(in.Firewall, netip.PrefixFrom(ip, bits))
				if TunnelDevice.MatchString(i.Device) {
					in.Tunnels = append(in.Tunnels, netip.PrefixFrom(ip, bits))
				}
			}
		}
	}
	in.gateways = slices.DeleteFunc(tool.Each(gateways, pf.Addr), func(ip netip.Addr) bool { return !ip.IsValid() })
	return in, err
}

func (in Infrastructure) IsFirewall(ip netip.Addr) bool {
	return slices.ContainsFunc(in.Firewall, func(p netip.Prefix) bool { return p.Addr() == ip })
}

// Holder says whose address ip is, or returns "" for any other.
func (in Infrastructure) Holder(ip netip.Addr) string {
	if in.IsFirewall(ip) {
		return TheFirewall
	}
	return phrase.If(slices.Contains(in.gateways, ip), "a gateway")
}

// Holders returns a function that says [TheFirewall] or "a gateway" for their addresses, and "" for any other.
func (b *Firewall) Holders(ctx context.Context) (func(netip.Addr) string, error) {
	in, err := b.ReadInfrastructure(ctx)
	return in.Holder, err
}

func AddressesOf(i opnsense.Interface) []string {
	return slices.Concat(
		tool.Each(i.IPv4, func(a opnsense.InterfaceIPv4Item) string { return a.Ipaddr }),
		tool.Each(i.IPv6, func(a opnsense.InterfaceIPv6Item) string { return a.Ipaddr }))
}
