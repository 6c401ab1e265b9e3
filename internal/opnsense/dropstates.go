package opnsense

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A drop is the states to remove. The firewall's own filter is safe only for a
// whole IPv4 address and can spare nothing, so all others go one by one.
type drop struct {
	addresses []netip.Addr
	ids       []string
	matched   int
	spared    int // connections to the API that are, or may be, this host's
}

// dropStates removes the states with an end in networks, apart from this host's
// connections to the API, and returns how many went. It needs "drop states".
func (b *Box) dropStates(ctx context.Context, networks []netip.Prefix) (int, error) {
	d, err := b.planDrop(ctx, networks)
	if err != nil {
		return 0, err
	}
	return b.carryOutDrop(ctx, d)
}

func (b *Box) planDrop(ctx context.Context, networks []netip.Prefix) (d drop, err error) {
	if len(networks) == 0 { // as a filter, that would be every state
		return d, nil
	}
	in, err := b.infrastructure(ctx)
	if err != nil {
		return d, err
	}
	for _, n := range networks {
		if widerThan(n, 8, 16) {
			return d, fmt.Errorf("%s is refused: it could match every connection. Give one device or network", n)
		} else if holder := in.holder(n.Addr()); n.IsSingleIP() && holder != "" {
			return d, fmt.Errorf("%s is refused: it belongs to %s, so everyone's connections would go. Give a device's address", n.Addr(), holder)
		}
	}
	ours, err := b.ownStates(ctx, in)
	if err != nil {
		return d, err
	}
	states, err := b.states(ctx, flowFilter{networks: networks})
	if err != nil {
		return d, err
	}

	// A network may hold the firewall's address, which is in every translated state.
	ends := func(s opnsense.State) []netip.Addr {
		return slices.DeleteFunc(tool.Each([]string{s.SrcAddr, s.DstAddr, s.NATAddr}, plainAddr), func(ip netip.Addr) bool {
			return !within(networks, ip.String()) || in.holder(ip) != ""
		})
	}
	keep := map[netip.Addr]bool{}
	for _, s := range states {
		for _, ip := range ends(s) {
			keep[ip] = keep[ip] || ours(s)
		}
	}
	for _, s := range states {
		matching := ends(s)
		if len(matching) == 0 {
			continue
		} else if ours(s) {
			d.spared++
			continue
		}
		d.matched++
		if i := slices.IndexFunc(matching, func(ip netip.Addr) bool { return ip.Is4() && !keep[ip] }); i >= 0 {
			d.addresses = tool.AppendNew(d.addresses, matching[i])
		} else {
			d.ids = append(d.ids, s.ID)
		}
	}
	return d, nil
}

// widerThan compares a network with the prefix length given for its family.
func widerThan(n netip.Prefix, bits4, bits6 int) bool {
	if n.Addr().Is4() {
		return n.Bits() < bits4
	}
	return n.Bits() < bits6
}

// ownStates returns a test for this host's connections to the API, whichever
// process has them: another may be keeping one open for a rollback.
func (b *Box) ownStates(ctx context.Context, in infrastructure) (func(opnsense.State) bool, error) {
	traced, used := rest.WatchLink(ctx)
	if _, err := b.api.GetGateways(traced); err != nil {
		return nil, err
	}
	l := used()
	self, api, port := l.Local.Addr(), l.Remote.Addr(), strconv.Itoa(int(l.Remote.Port()))
	toAPI := func(s opnsense.State, ports ...string) bool {
		to := plainAddr(s.DstAddr)
		return s.Proto == "tcp" && (to == api || in.isFirewall(to)) && slices.Contains(ports, s.DstPort)
	}
	fromHere := func(s opnsense.State) bool { return plainAddr(s.SrcAddr) == self && toAPI(s, port) }

	states, err := b.states(ctx, flowFilter{networks: []netip.Prefix{netip.PrefixFrom(self, self.BitLen())}, port: port})
	if slices.ContainsFunc(states, fromHere) {
		return fromHere, err
	}
	// Behind NAT or a proxy, as in a container, any connection to the web interface may be ours.
	return func(s opnsense.State) bool { return toAPI(s, port, "443", "80") }, err
}

func (b *Box) carryOutDrop(ctx context.Context, d drop) (dropped int, err error) {
	failed := func(err error) error {
		return fmt.Errorf("%w. %d of %d states had been dropped", err, dropped, d.matched)
	}
	for _, ip := range d.addresses {
		reply, err := b.api.KillStates(ctx, opnsense.KillStatesBody{Filter: ip.String()})
		if err != nil {
			return dropped, failed(err)
		}
		dropped += int(reply.DroppedStates)
	}
	for _, id := range d.ids {
		state, creator, _ := strings.Cut(id, "/")
		reply, err := b.api.DeleteState(ctx, state, creator)
		if err != nil {
			return dropped, failed(err)
		}
		if !strings.Contains(reply.Result, "killed 0") { // it may have ended by itself
			dropped++
		}
	}
	return dropped, nil
}
