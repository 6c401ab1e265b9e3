package opnsense

import (
	"context"
	"net/netip"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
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
	return netip.AddrPortFrom(plainAddr(text), 0)
}

// Connections returns those that are open now, each once.
func (b *Box) Connections(ctx context.Context) (all []Connection, err error) {
	states, err := b.states(ctx, flowFilter{})
	for _, s := range states {
		if row := stateRowOf(s); s.Direction == "in" {
			all = append(all, Connection{
				Protocol: s.Proto, Source: plainAddr(s.SrcAddr), Destination: endpoint(row.Destination),
				Redirected: s.NATAddr != "" && s.NATAddr != s.DstAddr, Rule: row.Rule, RuleID: s.Label, Bytes: row.Bytes,
			})
		}
	}
	return all, err
}

// Logged returns the packets that were logged as passed or blocked since a time, newest first.
func (b *Box) Logged(ctx context.Context, since time.Time) (all []Connection, err error) {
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

// Holders returns a function that says "the firewall" or "a gateway" for their addresses, and "" for any other.
func (b *Box) Holders(ctx context.Context) (func(netip.Addr) string, error) {
	in, err := b.infrastructure(ctx)
	return in.holder, err
}
