package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/flow"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// A ruleset is the saved configuration as the evaluator takes it, and the rows that edits start from.
type ruleset struct {
	flow.Config
	labels   opn.Interfaces
	errRules error                // why the filter rules could not be read
	link     rest.Link            // that it was read over
	own      func() []flow.Packet // see ownFlows
	groups   []opnsense.InterfaceGroup
	aliases  []opnsense.Alias
	forwards []natRule
	nat      []natRule // of every sort, disabled ones too
}

// ruleset returns the configuration as it was saved before the work. Only the first call reads it.
func (w *work) ruleset(ctx context.Context) (_ *ruleset, err error) {
	if w.saved == nil {
		w.saved, err = w.box.readRuleset(ctx)
	}
	return w.saved, err
}

// savedRules returns the filter rules of the work's ruleset, and what rules can be on.
func (w *work) savedRules(ctx context.Context) ([]opn.Rule, opn.Interfaces, error) {
	s, err := w.ruleset(ctx)
	if err != nil {
		return nil, nil, err
	}
	return s.Rules, s.labels, s.errRules
}

// readRuleset fails only when no part of it can be read.
func (b *Box) readRuleset(ctx context.Context) (*ruleset, error) {
	ctx, used := rest.WatchLink(ctx)
	var (
		g        tool.Gather
		labels   opn.Interfaces
		errRules error
	)
	rules := tool.Go(&g, string(flow.Rules), func() (rules []opn.Rule, err error) {
		rules, labels, errRules = opn.Rules(ctx, b.api)
		return rules, errRules
	})
	interfaces := tool.Go(&g, string(flow.Interfaces), func() (opnsense.InterfacesReply, error) { return b.api.ListInterfaces(ctx, "", opnsense.Grid{}) })
	groups := grid(ctx, &g, string(flow.Groups), b.api.ListInterfaceGroups)
	routes := tool.Get(ctx, &g, string(flow.Routes), b.api.ListRoutes)
	aliases := grid(ctx, &g, string(flow.Aliases), b.api.ListAliases)
	nat := b.readNAT(ctx, &g, "", &tool.About{})
	unavailable, err := g.Partial()
	if err != nil {
		return nil, err
	}

	s := &ruleset{labels: labels, errRules: errRules, link: used(), groups: groups.Rows, aliases: aliases.Rows, Config: flow.Config{
		Rules: *rules, Routes: routesOf(*routes), Tables: b.tables(ctx),
		Groups: map[string][]string{}, Aliases: map[string]flow.Alias{}, Unread: map[flow.Part]string{},
	}}
	s.own = sync.OnceValue(func() []flow.Packet { return b.ownFlows(ctx, s, s.link) })
	for name, why := range unavailable {
		part := map[string]flow.Part{portForward: flow.Forwards, sourceNAT: flow.SourceNATs, oneToOne: flow.OneToOnes, npt: flow.OneToOnes}[name]
		s.Unread[cmp.Or(part, flow.Part(name))] = why
	}
	for _, i := range interfaces.Rows {
		if addresses := prefixesOf(addressesOf(i)); i.Identifier != "" && i.Enabled || len(addresses) > 0 {
			s.Interfaces = append(s.Interfaces, flow.Interface{
				ID: cmp.Or(i.Identifier, i.Device), Device: i.Device, Label: cmp.Or(when(i.Identifier != "", i.Description), i.Device),
				Addresses: addresses, Upstream: len(i.Gateways) > 0,
			})
		}
	}
	for _, group := range s.groups {
		// The groups of WireGuard, OpenVPN and IPsec are always listed, but pf has rules for one only while its service is on.
		if _, exists := labels[group.Ifname]; exists || errRules != nil {
			s.Groups[group.Ifname] = list(group.Members)
		}
	}
	for _, a := range s.aliases {
		s.Aliases[a.Name] = aliasOf(a)
	}
	all := nat()
	s.nat = all
	s.forwards = slices.DeleteFunc(slices.Clone(all), func(r natRule) bool { return r.sort != portForward })
	s.OneToOnes, s.SourceNATs = translations(all, oneToOne, npt), translations(all, sourceNAT)
	if s.Unread[flow.Forwards] != "" {
		s.Forwards = s.lockoutExemptions()
	} else {
		setForwards(&s.Config, s.forwards)
	}
	return s, nil
}

func aliasOf(a opnsense.Alias) flow.Alias {
	return flow.Alias{Type: a.Type, Enabled: a.Enabled, Content: contentOf(a), Table: a.Name}
}

// prefixesOf keeps the host part of each address.
func prefixesOf(addresses []string) (prefixes []netip.Prefix) {
	for _, text := range addresses {
		address, bits, _ := strings.Cut(text, "/")
		address, _, _ = strings.Cut(address, "%")
		if p, err := netip.ParsePrefix(address + "/" + bits); err == nil {
			prefixes = append(prefixes, p)
		} else if p, ok := parseNetwork(address); ok {
			prefixes = append(prefixes, p)
		}
	}
	return prefixes
}

func routesOf(rows []opnsense.Route) (routes []flow.Route) {
	for _, r := range rows {
		if r.Destination == "default" {
			r.Destination = cmp.Or(when(r.Proto == "ipv6", "::/0"), "0.0.0.0/0")
		}
		if to, ok := parseNetwork(r.Destination); ok {
			routes = append(routes, flow.Route{To: to, Device: r.Netif, Discard: strings.ContainsAny(r.Flags, "BR")})
		}
	}
	return routes
}

// translations returns the rules of some sorts that pf loads, in its order.
func translations(rules []natRule, sorts ...string) (loaded []flow.NAT) {
	for _, r := range inNATOrder(rules) {
		aimless := r.sort == portForward && r.target.Net == "" && !r.behaviour.Exempt
		if r.enabled && !aimless && slices.Contains(sorts, r.sort) {
			n := r.behaviour
			n.UUID, n.Description, n.Interfaces, n.Family, n.Protocol = r.uuid, r.description, list(r.on), r.family, r.protocol
			n.Source, n.Destination, n.Target, n.Generated = r.source, r.destination, r.target, r.automatic
			loaded = append(loaded, n)
		}
	}
	return loaded
}

// inNATOrder sorts rules by sequence. Generated port forwards come first, and other generated rules last.
func inNATOrder(rules []natRule) []natRule {
	class := func(r natRule) int {
		switch {
		case !r.automatic:
			return 0
		case r.sort == portForward:
			return -1
		}
		return 1
	}
	return slices.SortedStableFunc(slices.Values(rules), func(a, b natRule) int {
		if a.automatic || b.automatic {
			return cmp.Compare(class(a), class(b))
		}
		return opn.CompareSequences(a.sequence, a.uuid, b.sequence, b.uuid)
	})
}

// setForwards gives a configuration its port forwards, and the pass rules that they generate.
func setForwards(c *flow.Config, forwards []natRule) {
	c.Forwards = translations(forwards, portForward)
	c.Rules = opn.WithForwardRules(c.Rules, tool.Each(inNATOrder(forwards), func(r natRule) opnsense.PortForward { return r.forward }))
}

func isAntiLockout(r opn.Rule) bool {
	return r.Origin == opn.OriginAutomatic && r.Description == "anti-lockout rule" && len(r.Interfaces) == 1
}

// lockoutExemptions are the port forwards that are known without their list: each anti-lockout rule comes with one.
func (s *ruleset) lockoutExemptions() (exemptions []flow.NAT) {
	for _, r := range s.Rules {
		if isAntiLockout(r) {
			exemptions = append(exemptions, flow.NAT{
				Description: r.Description, Interfaces: r.Interfaces, Protocol: r.Protocol, Exempt: true,
				Destination: opn.Side{Net: r.Interfaces[0] + "ip", Port: r.Destination.Port},
			})
		}
	}
	return exemptions
}

// tables returns a function that asks once for each address which tables hold it.
func (b *Box) tables(ctx context.Context) func(netip.Addr) ([]string, error) {
	var (
		mu    sync.Mutex
		asked = map[netip.Addr]func() ([]string, error){}
	)
	return func(ip netip.Addr) ([]string, error) {
		mu.Lock()
		if asked[ip] == nil {
			asked[ip] = sync.OnceValues(func() ([]string, error) { return b.tablesHolding(ctx, ip) })
		}
		answer := asked[ip]
		mu.Unlock()
		return answer()
	}
}

func (b *Box) tablesHolding(ctx context.Context, ip netip.Addr) ([]string, error) {
	reply, err := b.api.FindTables(ctx, opnsense.FindTablesBody{IP: ip.String()})
	if err == nil && reply.Status != "ok" {
		err = fmt.Errorf("the firewall could not search its tables: %s", tool.Quote(reply.Status))
	}
	return reply.Matches, err
}

// lookUp asks about the ends of packets all at once, where the evaluator would ask in turn.
func (s *ruleset) lookUp(packets ...flow.Packet) {
	var g tool.Gather
	for _, p := range packets {
		for _, ip := range []netip.Addr{p.Source, p.Destination} {
			tool.Go(&g, ip.String(), func() ([]string, error) { return s.Tables(ip) })
		}
	}
	_ = g.Wait() // the evaluator gets each failure when it asks
}
