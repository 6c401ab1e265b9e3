// Package ruleset reads the saved rules, NAT, aliases and interfaces into the flow evaluator's input, with or without proposed edits.
package ruleset

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
)

// A Saved is the saved configuration as the evaluator takes it, and the rows that edits start from.
type Saved struct {
	flow.Config
	Labels    pf.Interfaces
	ErrRules  error                // why the filter rules could not be read
	Link      rest.Link            // that it was read over
	OwnFlows  func() []flow.Packet // see ownFlows
	groups    []opnsense.InterfaceGroup
	AliasRows []opnsense.Alias
	forwards  []NATRule
	NATRules  []NATRule // of every sort, disabled ones too
}

// Read fails only when no part of it can be read.
func Read(ctx context.Context, b *remote.Firewall) (*Saved, error) {
	ctx, used := rest.WatchLink(ctx)
	var (
		g        tool.Gather
		labels   pf.Interfaces
		errRules error
	)
	rules := tool.Go(&g, string(flow.Rules), func() (rules []pf.Rule, err error) {
		rules, labels, errRules = filter.Rules(ctx, b.API())
		return rules, errRules
	})
	interfaces := tool.Go(&g, string(flow.Interfaces), func() (opnsense.InterfacesReply, error) { return b.API().ListInterfaces(ctx, "", opnsense.Grid{}) })
	groups := remote.Grid(ctx, &g, string(flow.Groups), b.API().ListInterfaceGroups)
	routes := tool.Get(ctx, &g, string(flow.Routes), b.API().ListRoutes)
	aliases := remote.Grid(ctx, &g, string(flow.Aliases), b.API().ListAliases)
	nat := ReadNAT(ctx, b, &g, "", &tool.About{})
	unavailable, err := g.Partial()
	if err != nil {
		return nil, err
	}

	s := &Saved{Labels: labels, ErrRules: errRules, Link: used(), groups: groups.Rows, AliasRows: aliases.Rows, Config: flow.Config{
		Rules: *rules, Routes: routesOf(*routes), Tables: tables(ctx, b),
		Groups: map[string][]string{}, Aliases: map[string]flow.Alias{}, Unread: map[flow.Part]string{},
	}}
	s.OwnFlows = sync.OnceValue(func() []flow.Packet { return ownFlows(ctx, b, s, s.Link) })
	for name, why := range unavailable {
		part := map[string]flow.Part{portForward: flow.Forwards, SourceNAT: flow.SourceNATs, OneToOne: flow.OneToOnes, NPT: flow.OneToOnes}[name]
		s.Unread[cmp.Or(part, flow.Part(name))] = why
	}
	for _, i := range interfaces.Rows {
		if addresses := prefixesOf(remote.AddressesOf(i)); i.Identifier != "" && i.Enabled || len(addresses) > 0 {
			s.Interfaces = append(s.Interfaces, flow.Interface{
				ID: cmp.Or(i.Identifier, i.Device), Device: i.Device, Label: cmp.Or(phrase.If(i.Identifier != "", i.Description), i.Device),
				Addresses: addresses, Upstream: len(i.Gateways) > 0,
			})
		}
	}
	for _, group := range s.groups {
		// The groups of WireGuard, OpenVPN and IPsec are always listed, but pf has rules for one only while its service is on.
		if _, exists := labels[group.Ifname]; exists || errRules != nil {
			s.Groups[group.Ifname] = pf.List(group.Members)
		}
	}
	for _, a := range s.AliasRows {
		s.Aliases[a.Name] = AliasOf(a)
	}
	all := nat()
	s.NATRules = all
	s.forwards = slices.DeleteFunc(slices.Clone(all), func(r NATRule) bool { return r.Sort != portForward })
	s.OneToOnes, s.SourceNATs = translations(all, OneToOne, NPT), translations(all, SourceNAT)
	if s.Unread[flow.Forwards] != "" {
		s.Forwards = s.lockoutExemptions()
	} else {
		setForwards(&s.Config, s.forwards)
	}
	return s, nil
}

// prefixesOf keeps the host part of each address.
func prefixesOf(addresses []string) (prefixes []netip.Prefix) {
	for _, text := range addresses {
		address, bits, _ := strings.Cut(text, "/")
		address, _, _ = strings.Cut(address, "%")
		if p, err := netip.ParsePrefix(address + "/" + bits); err == nil {
			prefixes = append(prefixes, p)
		} else if p, ok := flow.ParseNetwork(address); ok {
			prefixes = append(prefixes, p)
		}
	}
	return prefixes
}

func routesOf(rows []opnsense.Route) (routes []flow.Route) {
	for _, r := range rows {
		if r.Destination == "default" {
			r.Destination = cmp.Or(phrase.If(r.Proto == "ipv6", "::/0"), "0.0.0.0/0")
		}
		if to, ok := flow.ParseNetwork(r.Destination); ok {
			routes = append(routes, flow.Route{To: to, Device: r.Netif, Discard: strings.ContainsAny(r.Flags, "BR")})
		}
	}
	return routes
}

func isAntiLockout(r pf.Rule) bool {
	return r.Origin == pf.OriginAutomatic && r.Description == "anti-lockout rule" && len(r.Interfaces) == 1
}

// lockoutExemptions are the port forwards that are known without their list: each anti-lockout rule comes with one.
func (s *Saved) lockoutExemptions() (exemptions []flow.NAT) {
	for _, r := range s.Rules {
		if isAntiLockout(r) {
			exemptions = append(exemptions, flow.NAT{
				Description: r.Description, Interfaces: r.Interfaces, Protocol: r.Protocol, Exempt: true,
				Destination: pf.Side{Net: r.Interfaces[0] + "ip", Port: r.Destination.Port},
			})
		}
	}
	return exemptions
}
