package remote

import (
	"context"
	"errors"
	"math"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// A FlowFilter picks log entries or states by either of their ends.
type FlowFilter struct {
	Networks []netip.Prefix
	Port     string
	Protocol string
}

// NewFlowFilter reads a tool's arguments. The address may also name a device.
func (fw *Firewall) NewFlowFilter(ctx context.Context, address string, port int64, protocol string, about *tool.About) (f FlowFilter, err error) {
	if port > math.MaxUint16 {
		return f, errors.New("port must be at most 65535")
	}
	f.Port, f.Protocol = phrase.If(port > 0, rest.Text(port)), strings.ToLower(strings.TrimSpace(protocol))
	f.Networks, err = fw.NetworksOf(ctx, device.Pick, address, about)
	return f, err
}

// Matches reports whether a flow with these ends passes the filter.
func (f FlowFilter) Matches(protocol string, addresses, ports []string) bool {
	return (f.Protocol == "" || f.Protocol == protocol || f.Protocol == "icmp" && protocol == "ipv6-icmp") &&
		(f.Port == "" || slices.Contains(ports, f.Port)) &&
		(f.Networks == nil || slices.ContainsFunc(addresses, func(text string) bool { return pf.Within(f.Networks, text) }))
}

// EachState visits those that match. The firewall's own search only narrows what
// is read: it also matches gateways and any substring, and before 26.1.3 it
// finds no network or IPv6 address.
func (fw *Firewall) EachState(ctx context.Context, f FlowFilter, visit func(opnsense.State)) error {
	var address string
	if len(f.Networks) == 1 && f.Networks[0].Addr().Is4() && f.Networks[0].IsSingleIP() {
		address = f.Networks[0].Addr().String()
	}
	return opn.SearchStates(ctx, fw.api, phrase.Words(f.Port, f.Protocol), address, func(s opnsense.State) {
		if f.Matches(s.Proto, []string{s.SrcAddr, s.DstAddr, s.NATAddr}, []string{s.SrcPort, s.DstPort, s.NATPort}) {
			visit(s)
		}
	})
}

// States returns those that match, for a filter that few do.
func (fw *Firewall) States(ctx context.Context, f FlowFilter) (states []opnsense.State, err error) {
	err = fw.EachState(ctx, f, func(s opnsense.State) { states = append(states, s) })
	return states, err
}
