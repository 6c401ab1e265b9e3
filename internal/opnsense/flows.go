package opnsense

import (
	"context"
	"errors"
	"math"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/flow"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A flowFilter picks log entries or states by either of their ends.
type flowFilter struct {
	networks []netip.Prefix
	port     string
	protocol string
}

func (b *Box) flowFilter(ctx context.Context, address string, port int64, protocol string, about *tool.About) (f flowFilter, err error) {
	if port > math.MaxUint16 {
		return f, errors.New("port must be at most 65535")
	}
	f.port, f.protocol = when(port > 0, rest.Text(port)), strings.ToLower(strings.TrimSpace(protocol))
	f.networks, err = b.networksOf(ctx, device.Pick, address, about)
	return f, err
}

func (f flowFilter) matches(protocol string, addresses, ports []string) bool {
	return (f.protocol == "" || f.protocol == protocol || f.protocol == "icmp" && protocol == "ipv6-icmp") &&
		(f.port == "" || slices.Contains(ports, f.port)) &&
		(f.networks == nil || slices.ContainsFunc(addresses, func(text string) bool { return within(f.networks, text) }))
}

func within(networks []netip.Prefix, address string) bool {
	ip, err := netip.ParseAddr(address)
	return err == nil && slices.ContainsFunc(networks, func(n netip.Prefix) bool { return n.Contains(ip.WithZone("")) })
}

// parseNetwork reads an address or a network.
func parseNetwork(text string) (netip.Prefix, bool) { return flow.ParseNetwork(text) }

// networksOf resolves an address, a network, a MAC or a host name. It returns nil for blank text.
func (b *Box) networksOf(ctx context.Context, pick device.Picker, text string, about *tool.About) ([]netip.Prefix, error) {
	if text = strings.TrimSpace(text); text == "" {
		return nil, nil
	}
	if network, ok := parseNetwork(text); ok {
		return []netip.Prefix{network}, nil
	}
	d, err := b.device(ctx, pick, text)
	if err != nil {
		return nil, err
	}
	about.Notef("Device: %s.", d)
	return tool.Each(d.IPs(), func(ip string) netip.Prefix {
		network, _ := parseNetwork(ip)
		return network
	}), nil
}
