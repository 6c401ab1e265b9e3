package ruleset

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"strconv"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// ownFlows returns this server's flow to the API as the firewall sees it. Behind
// NAT or a proxy it returns every flow that may be it, or none if it cannot tell.
func ownFlows(ctx context.Context, fw *remote.Firewall, s *Saved, l rest.Link) []flow.Packet {
	// Our own port mostly finds it, and spares reading every connection to port 443.
	if few, err := fw.States(ctx, remote.FlowFilter{Port: rest.Text(int64(l.Local.Port())), Protocol: "tcp"}); err == nil {
		few = slices.DeleteFunc(few, func(state opnsense.State) bool {
			p, ok := s.toFirewall(state)
			return !ok || state.SrcPort != rest.Text(int64(l.Local.Port())) || !slices.Contains(s.GUIPorts(l), p.Port)
		})
		if len(few) > 0 {
			return s.ours(few, l)
		}
	}
	parts, errs := gather.Each(s.GUIPorts(l), func(port uint16) (inward []opnsense.State, err error) {
		err = fw.EachState(ctx, remote.FlowFilter{Port: rest.Text(int64(port)), Protocol: "tcp"}, func(state opnsense.State) {
			if _, ok := s.toFirewall(state); ok {
				inward = append(inward, state)
			}
		})
		return inward, err
	})
	if cmp.Or(errs...) != nil { // the other parts could leave out ours
		return s.ours(nil, l)
	}
	return s.ours(slices.Concat(parts...), l)
}

// ours picks the flows that may be this server's. It goes by the states first, since an address behind NAT can look like one of the firewall's networks.
func (s *Saved) ours(states []opnsense.State, l rest.Link) []flow.Packet {
	direct := flow.Packet{Protocol: "tcp", Source: l.Local.Addr(), Destination: l.Remote.Addr(), Port: l.Remote.Port()}
	ports := slice.Each(s.GUIPorts(l), func(port uint16) string { return rest.Text(int64(port)) })
	var toGUI, fromOurPort []flow.Packet
	for _, state := range states {
		p, ok := s.toFirewall(state)
		if !ok || !slices.Contains(ports, state.DstPort) && !slices.Contains(ports, state.NATPort) {
			continue
		}
		toGUI = slice.AppendNew(toGUI, p)
		if state.SrcPort == rest.Text(int64(l.Local.Port())) {
			fromOurPort = slice.AppendNew(fromOurPort, p)
		}
	}
	switch {
	case slices.Contains(toGUI, direct):
		return []flow.Packet{direct}
	case len(fromOurPort) > 0: // NAT mostly keeps the port
		return fromOurPort
	case s.Dialled(l) && s.Inside(direct.Source):
		return append(toGUI, direct)
	}
	return toGUI
}

// Dialled reports whether a link goes to the firewall's own address. Loopback is a tunnel or a proxy.
func (s *Saved) Dialled(l rest.Link) bool {
	return s.Owns(l.Remote.Addr()) && !l.Remote.Addr().IsLoopback()
}

// toFirewall returns the first packet of a state that ends on the firewall, as it was before any port forward.
func (s *Saved) toFirewall(state opnsense.State) (flow.Packet, bool) {
	source, errSource := netip.ParseAddr(state.SrcAddr)
	end, errEnd := netip.ParseAddr(state.DstAddr)
	dialled, err := netip.ParseAddrPort(cmp.Or(phrase.If(state.NATAddr != "", pf.HostPort(state.NATAddr, state.NATPort)),
		pf.HostPort(state.DstAddr, state.DstPort)))
	return flow.Packet{Protocol: "tcp", Source: source, Destination: dialled.Addr(), Port: dialled.Port()},
		cmp.Or(errSource, errEnd, err) == nil && state.Direction == "in" && s.Owns(end)
}

// GUIPorts returns the ports that the API may listen on. The generated rules name them, along with SSH's.
func (s *Saved) GUIPorts(l rest.Link) (ports []uint16) {
	if s.Dialled(l) {
		return []uint16{l.Remote.Port()}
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
func (s *Saved) suspects(after *flow.Config, l rest.Link) (flows []flow.Packet) {
	ports := s.GUIPorts(l)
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
