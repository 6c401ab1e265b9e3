package opnsense

import (
	"cmp"
	"context"
	"net"
	"net/http/httptrace"
	"net/netip"
	"slices"
	"strconv"
	"sync"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/flow"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A link is a connection to the API, as this host sees it.
type link struct{ local, remote netip.AddrPort }

// watchLink returns a context for requests, and a function that gives the last connection that they used.
func watchLink(ctx context.Context) (context.Context, func() link) {
	var (
		mu   sync.Mutex
		last link
	)
	end := func(addr net.Addr) netip.AddrPort {
		end, _ := netip.ParseAddrPort(addr.String())
		return netip.AddrPortFrom(end.Addr().Unmap().WithZone(""), end.Port())
	}
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) {
		mu.Lock()
		defer mu.Unlock()
		last = link{end(got.Conn.LocalAddr()), end(got.Conn.RemoteAddr())}
	}})
	return ctx, func() link {
		mu.Lock()
		defer mu.Unlock()
		return last
	}
}

// ownFlows returns this server's flow to the API as the firewall sees it. Behind
// NAT or a proxy it returns every flow that may be it, or none if it cannot tell.
func (b *Box) ownFlows(ctx context.Context, s *ruleset, l link) []flow.Packet {
	from, to := l.local.Addr(), l.remote.Addr()
	if s.Owns(to) && !to.IsLoopback() && s.Inside(from) {
		return []flow.Packet{{Protocol: "tcp", Source: from, Destination: to, Port: l.remote.Port()}}
	}

	var g tool.Gather
	// A state is ours when it has our port, which NAT mostly keeps. Failing that, any to the GUI may be.
	find := func(port uint16, end func(opnsense.State) string) *[]flow.Packet {
		return tool.Go(&g, "states", func() (flows []flow.Packet, err error) {
			states, err := b.states(ctx, flowFilter{port: rest.Text(int64(port)), protocol: "tcp"})
			for _, state := range states {
				if p, ok := s.toFirewall(state); ok && end(state) == rest.Text(int64(port)) {
					flows = append(flows, p)
				}
			}
			return flows, err
		})
	}
	ours := find(l.local.Port(), func(state opnsense.State) string { return state.SrcPort })
	others := tool.Each(s.guiPorts(l), func(port uint16) *[]flow.Packet {
		return find(port, func(state opnsense.State) string { return state.DstPort })
	})
	if err := g.Wait(); err != nil || len(*ours) > 0 {
		return *ours
	}
	var flows []flow.Packet
	for _, found := range others {
		for _, p := range *found {
			if !slices.Contains(flows, p) {
				flows = append(flows, p)
			}
		}
	}
	return flows
}

// toFirewall returns the first packet of a state that ends on the firewall, as it was before any port forward.
func (s *ruleset) toFirewall(state opnsense.State) (flow.Packet, bool) {
	source, errSource := netip.ParseAddr(state.SrcAddr)
	end, errEnd := netip.ParseAddr(state.DstAddr)
	dialled, err := netip.ParseAddrPort(cmp.Or(when(state.NATAddr != "", hostPort(state.NATAddr, state.NATPort)), hostPort(state.DstAddr, state.DstPort)))
	return flow.Packet{Protocol: "tcp", Source: source, Destination: dialled.Addr(), Port: dialled.Port()},
		cmp.Or(errSource, errEnd, err) == nil && state.Direction == "in" && s.Owns(end)
}

// guiPorts returns the ports that the API may listen on. The generated rules name them, along with SSH's.
func (s *ruleset) guiPorts(l link) (ports []uint16) {
	if to := l.remote.Addr(); s.Owns(to) && !to.IsLoopback() {
		return []uint16{l.remote.Port()}
	}
	const ssh, https = 22, 443
	for _, r := range s.Rules {
		port, err := strconv.ParseUint(r.Destination.Port, 10, 16)
		if err == nil && port != ssh && (isAntiLockout(r) || r.Source.Net == "sshlockout") && !slices.Contains(ports, uint16(port)) {
			ports = append(ports, uint16(port))
		}
	}
	if len(ports) == 0 {
		return []uint16{https}
	}
	return ports
}

// suspects returns flows that stand for all those that could be ours.
func (s *ruleset) suspects(after *flow.Config, l link) (flows []flow.Packet) {
	ports := s.guiPorts(l)
	for _, source := range after.Suspects() {
		for _, i := range s.Interfaces {
			for _, own := range i.Addresses {
				for _, port := range ports {
					if to := own.Addr(); to.Is4() == source.Is4() && to.IsGlobalUnicast() {
						flows = append(flows, flow.Packet{Protocol: "tcp", Source: source, Destination: to, Port: port})
					}
				}
			}
		}
	}
	return flows
}
