package status

import (
	"context"
	"net/netip"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A Connection is an open one or a logged packet, as it came into the firewall.
type Connection struct {
	Protocol    string
	Source      netip.Addr
	Destination netip.AddrPort // after any redirect; the port is 0 where the protocol has none
	Redirected  bool           // known only for an open one
	Blocked     bool
	Rule        string
	RuleID      string
	Bytes       int64
}

// endpoint reads an address with or without a port.
func endpoint(text string) netip.AddrPort {
	if end, err := netip.ParseAddrPort(text); err == nil {
		return netip.AddrPortFrom(end.Addr().WithZone(""), end.Port())
	}
	return netip.AddrPortFrom(pf.Addr(text), 0)
}

// EachConnection visits those that are open now, each once. With addresses, it
// may leave out the connections of others.
func (b Reader) EachConnection(ctx context.Context, of []device.Address, visit func(Connection)) error {
	var filter remote.FlowFilter
	for _, a := range of {
		filter.Networks = append(filter.Networks, netip.PrefixFrom(a.IP, a.IP.BitLen()))
	}
	return b.EachState(ctx, filter, func(s opnsense.State) {
		if s.Direction == "in" {
			visit(Connection{
				Protocol: s.Proto, Source: pf.Addr(s.SrcAddr), Destination: endpoint(pf.HostPort(s.DstAddr, s.DstPort)),
				Redirected: s.NATAddr != "" && s.NATAddr != s.DstAddr, Rule: ruleOf(s), RuleID: s.Label, Bytes: bytesOf(s),
			})
		}
	})
}

// Logged returns the packets that were logged as passed or blocked since a time, newest first.
func (b Reader) Logged(ctx context.Context, since time.Time) (all []Connection, err error) {
	page, err := b.FirewallLog(ctx, tools.OPNsenseGetFirewallLogArgs{Since: since, Paging: tool.Paging{Limit: maxWindow}})
	for _, e := range page.Rows {
		if e.Direction == "in" && (e.Action == "pass" || e.Action == "block") {
			all = append(all, Connection{
				Protocol: e.Protocol, Source: endpoint(e.Source).Addr(), Destination: endpoint(e.Destination),
				Blocked: e.Action == "block", Rule: e.Rule, RuleID: e.RuleID,
			})
		}
	}
	return all, err
}
