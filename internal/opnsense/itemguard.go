package opnsense

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/flow"
	schema "github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// guardItems judges the edits to the table's models, those of an undo included. NAT rules are judged with the filter, in [work.guard].
func (w *work) guardItems(ctx context.Context) error {
	// What only returns to the state that is in force needs no judging.
	returns := w.undoesStaged() || w.undo != nil && w.undo.Cause != change.Asked
	for _, t := range w.tables {
		edits := t.Edits()
		if len(edits) == 0 {
			continue
		}
		if err := w.keepStaged(t.model.reconfigure); err != nil {
			return err
		}
		if t.model.form == nil || returns {
			continue
		}
		if err := w.box.refuseClosed(t.model.set); err != nil {
			return err
		}
		for _, e := range edits {
			if err := w.guardItem(ctx, t.model, e); err != nil {
				return err
			}
		}
	}
	return nil
}

// keepStaged refuses to reconfigure a service while edits to it are staged, since that would put them in force with no rollback.
func (w *work) keepStaged(reconfigure *rest.Operation) error {
	loadsStaged := func(c schema.Class) bool {
		return c.Access >= schema.Staged && opnsense.Models.Find(c.Model).Apply == reconfigure
	}
	if !slices.ContainsFunc(opnsense.ModelClasses, loadsStaged) {
		return nil
	}
	s, err := w.box.staged()
	if err != nil {
		return err
	}
	edits, err := editsOf(s.net)
	if slices.ContainsFunc(edits, func(e itemEdit) bool { return e.model.load == reconfigure }) {
		return fmt.Errorf("nothing was changed: this reconfigures %s, which would also load the staged changes %s with no rollback. "+
			"First apply and keep them, or revert them, with opnsense_apply_firewall_changes", moduleOf(reconfigure), tool.Some(s.ids))
	}
	return err
}

func (w *work) guardItem(ctx context.Context, m *model, e change.Edit[item]) error {
	if m.table == opnsense.ModelForwarder && e.Subject().Fields[field.ForwarderType] == "dot" {
		return errors.New("refused, and nothing was changed: this is a DNS over TLS server, which the API would save as an unencrypted one. " +
			"Use Services > Unbound DNS > DNS over TLS")
	}
	if m.onlyDescribes(e) && !m.set.Plugin {
		return nil
	}
	if m.form.Class.Access == schema.Trial {
		w.Riskf("%s", m.form.Class.Reason)
	}
	switch m.table {
	case opnsense.ModelForwarder:
		return w.guardForwarder(e, field.ForwarderDomain)
	case opnsense.ModelDnsmasqDomain:
		return w.guardForwarder(e, field.DnsmasqDomainDomain)
	case opnsense.ModelAccessList:
		return w.guardAccessList(e)
	case opnsense.ModelKea6Reservation:
		return w.box.keepsOwnNames(tool.Each(statesOf(e), func(f fields) string { return f[field.Kea6ReservationHostname] })...)
	case opnsense.ModelRoute:
		return w.guardRouted(ctx, routedNetworks(e, field.RouteNetwork), false)
	case opnsense.ModelPeer:
		return w.guardRouted(ctx, routedNetworks(e, field.PeerTunneladdress), true)
	case opnsense.ModelDnsmasqRange:
		return w.guardLease(ctx, e, field.DnsmasqRangeStartAddr)
	case opnsense.ModelKeaSubnet:
		return w.guardLease(ctx, e, field.KeaSubnetSubnet)
	case opnsense.ModelKea6Subnet:
		return w.guardLease(ctx, e, field.Kea6SubnetSubnet)
	case opnsense.ModelPipe:
		return guardPipe(e.After)
	}
	if isProxy(m.set) {
		return w.guardProxy(ctx, e)
	}
	return nil
}

// judgeableRuleset fails unless the rules and the interfaces could be read.
func (w *work) judgeableRuleset(ctx context.Context) (*ruleset, error) {
	s, err := w.ruleset(ctx)
	if err == nil && s.Blind() != "" {
		err = errors.New(s.Blind())
	}
	if err != nil {
		return nil, fmt.Errorf(uncheckedAccess, err)
	}
	return s, nil
}

// ownSources returns the ruleset, and the addresses that may be this server's as the firewall sees them.
func (w *work) ownSources(ctx context.Context) (*ruleset, []netip.Addr, error) {
	s, err := w.judgeableRuleset(ctx)
	if err != nil {
		return nil, nil, err
	}
	var sources []netip.Addr
	for _, p := range s.own() {
		sources = tool.AppendNew(sources, p.Source)
	}
	return s, sources, nil
}

// guardRouted judges an edit to where the firewall routes some networks. A wrong route
// also ends the connections that a rollback needs, so one that may carry our replies is refused, not tried.
func (w *work) guardRouted(ctx context.Context, networks []netip.Prefix, isPeer bool) error {
	s, sources, err := w.ownSources(ctx)
	if err != nil {
		return err
	}
	if s.Unread[flow.Routes] != "" {
		return fmt.Errorf(uncheckedAccess, errors.New(s.Missing(flow.Routes)))
	}
	for _, network := range networks {
		for _, source := range sources {
			route, known := s.RouteTo(source)
			tunnelled := tunnelDevice.MatchString(route.Device)
			// WireGuard picks a peer by its addresses, whatever the routing table says.
			if network.Contains(source) && (!known || network.Bits() >= route.To.Bits() || isPeer && tunnelled) {
				return fmt.Errorf("refused, and nothing was changed: this would cut this server off from the firewall's API, "+
					"since the replies to its address %s follow the route for %s. Use the web interface from another network", source, network)
			}
			if tunnelled {
				w.Riskf("this server comes through a VPN, whose own packets may follow the route for %s", network)
			}
		}
		if len(sources) == 0 {
			w.Riskf("this may cut this server off from the firewall's API: NAT or a proxy hides its address, which may be in %s", network)
		}
		w.riskDiversion(s, network)
	}
	return nil
}

// routedNetworks returns the networks that an item has before and after an edit, while it is enabled.
func routedNetworks(e change.Edit[item], name string) (networks []netip.Prefix) {
	for _, state := range statesOf(e) {
		for _, text := range list(state[name]) {
			network, ok := parseNetwork(text)
			if ok && state[field.RouteEnabled] != "0" {
				networks = tool.AppendNew(networks, network)
			}
		}
	}
	return networks
}

// riskDiversion asks before a route takes traffic that has a way already: the internet's, or that of one of the firewall's own networks.
func (w *work) riskDiversion(s *ruleset, network netip.Prefix) {
	const widest = 7 // fc00::/7 is the widest private network
	if network.Bits() < widest {
		w.Riskf("the route for %s decides where much of the internet's traffic goes", network)
	}
	for _, i := range s.Interfaces {
		inside := func(own netip.Prefix) bool { return own.Contains(network.Addr()) && network.Bits() >= own.Bits() }
		if !tunnelDevice.MatchString(i.Device) && slices.ContainsFunc(i.Addresses, inside) {
			w.Riskf("%s is part of the network on %s, whose devices it can make unreachable", network, i.Label)
		}
	}
}

// guardLease refuses to stop serving this server's own network. Its lease would run out long after any trial.
func (w *work) guardLease(ctx context.Context, e change.Edit[item], name string) error {
	if e.Before == nil {
		return nil
	}
	s, sources, err := w.ownSources(ctx)
	if err != nil {
		return err
	}
	for _, source := range sources {
		route, _ := s.RouteTo(source)
		serves := func(it *item) bool {
			if it == nil {
				return false
			}
			network, ok := parseNetwork(it.Fields[name])
			return ok && (network.Contains(source) || network.IsSingleIP() && s.Inside(source) && route.To.Contains(network.Addr()))
		}
		if serves(e.Before) && !serves(e.After) {
			return fmt.Errorf("refused, and nothing was changed: this would stop DHCP for the network of this server (%s), "+
				"which may then lose its address. Use the DHCP server's page", source)
		}
	}
	return nil
}

// guardPipe refuses a pipe so narrow that a rollback could not get through it.
func guardPipe(pipe *item) error {
	if pipe == nil {
		return nil
	}
	const leastBits = 64_000
	amount, unit := pipe.Fields[field.PipeBandwidth], pipe.Fields[field.PipeBandwidthMetric]
	bandwidth, err := strconv.ParseFloat(amount, 64)
	if err != nil || bandwidth*map[string]float64{"bit": 1, "Kbit": 1e3, "Mbit": 1e6, "Gbit": 1e9}[unit] < leastBits {
		return fmt.Errorf("refused, and nothing was changed: a pipe of %s %s/s could stall this server's own requests. "+
			"Give at least 64 Kbit/s, with bandwidthMetric as the unit, or use Firewall > Shaper", amount, unit)
	}
	return nil
}

// isProxy reports whether an operation belongs to one of the reverse proxies.
func isProxy(op *rest.Operation) bool { return moduleOf(op) == "caddy" || moduleOf(op) == "haproxy" }

// guardProxy refuses an edit to a reverse proxy that this server may be using, and one that takes the web interface's port.
func (w *work) guardProxy(ctx context.Context, e change.Edit[item]) error {
	var listeners []string
	if e.After != nil && e.After.Fields[field.FrontendEnabled] != "0" {
		listeners = list(e.After.Fields[field.FrontendBind])
		if port := e.After.Fields[field.CaddyDomainFromPort]; port != "" {
			listeners = append(listeners, ":"+port)
		}
	}
	if len(listeners) == 0 && plainAddr(w.box.host).IsLoopback() {
		return nil // a tunnel hides which port it leads to, so the rules would tell nothing
	}
	s, err := w.judgeableRuleset(ctx)
	if err != nil {
		return err
	}
	guiPorts, dialled := s.guiPorts(rest.Link{}), s.link.Remote
	if s.dialled(s.link) && !slices.Contains(guiPorts, dialled.Port()) {
		return fmt.Errorf("refused, and nothing was changed: this server reaches the firewall at port %d, which is not the web interface's, "+
			"so it may depend on this proxy. First set OPNSENSE_URL to the web interface itself", dialled.Port())
	}
	for _, listener := range listeners {
		colon := strings.LastIndexByte(listener, ':')
		host := plainAddr(strings.Trim(listener[:max(colon, 0)], "[]"))
		elsewhere := s.dialled(s.link) && host.IsValid() && !host.IsUnspecified() && host != dialled.Addr()
		if !elsewhere && slices.ContainsFunc(guiPorts, func(port uint16) bool { return inPortRange(listener[colon+1:], port) }) {
			return fmt.Errorf("refused, and nothing was changed: %s is where the web interface and its API listen. "+
				"Choose another port, or first move the web interface under System > Settings > Administration", listener)
		}
	}
	return nil
}

// inPortRange reports whether a port is the one in text, or within its range "first-last".
func inPortRange(text string, port uint16) bool {
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	first, errFirst := strconv.Atoi(from)
	last, errLast := strconv.Atoi(to)
	return errFirst == nil && errLast == nil && first <= int(port) && int(port) <= last
}
