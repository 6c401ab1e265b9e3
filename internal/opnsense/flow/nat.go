package flow

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

func (n *NAT) String() string { return named(n.Description, n.UUID) }

func (w *walk) selects(n *NAT) bool {
	return inFamily(n.Family, w.Source.Is4()) && carries(n.Protocol, w.Protocol) && (n.Tagged == "" || n.Tagged == w.tag) &&
		w.between(n.Protocol, n.Source, n.Destination, usage{generated: n.Generated})
}

// receives reports whether a rule takes packets that arrive on an interface: its own, or by reflection.
func (w *walk) receives(n *NAT, sort Part, in Interface, selected func() bool) bool {
	if w.onInterface(n.Interfaces, false, in) {
		return selected()
	}
	if _, addressed := in.address(w.Source); !addressed || in.Upstream || n.Exempt || n.Reflection == "disable" || !selected() {
		return false
	}
	return n.Reflection != "" || w.askf("reflection for %s is on in Firewall > Settings > Advanced, which the API does not show", sort)
}

// translateIn returns the port forward that it used, if any.
func (w *walk) translateIn(in Interface) *NAT {
	exempt := false
	for at := range w.Forwards {
		n := &w.Forwards[at]
		if !w.receives(n, Forwards, in, func() bool { return w.selects(n) }) {
			continue
		}
		if n.Unknown != "" {
			w.stuck = fmt.Sprintf("port forward %s has %s, which this release does not understand", n, n.Unknown)
		}
		exempt = n.Exempt
		if exempt {
			w.stepf("%s exempts it from port forwards.", n)
			break
		}
		w.forward(n)
		return n
	}
	if !exempt {
		w.unseen(Forwards)
	}
	if w.Mapped && in.Upstream && in.owns(w.Destination) && HasPorts(w.Protocol) && w.askf("a device has opened port %d by UPnP", w.Port) {
		w.stuck = "UPnP is running, and its mappings are in no list"
	}

	for at := range w.OneToOnes {
		n := &w.OneToOnes[at]
		inner, outer, ok := n.networks()
		if n.OutboundOnly || !inFamily(n.Family, w.Source.Is4()) {
			continue
		}
		if !ok && w.onInterface(n.Interfaces, false, in) {
			w.stuck = fmt.Sprintf("the networks of translation %s are not written in it", n)
		}
		if ok && w.receives(n, OneToOnes, in, func() bool { return outer.Contains(w.Destination) && w.at(n.Destination, w.Source, usage{}) }) {
			w.Destination, w.via = rebase(w.Destination, inner), n
			w.stepf("One-to-one rule %s changes the destination to %s.", n, w.Destination)
			return nil
		}
	}
	if in.Upstream {
		w.unseen(OneToOnes)
	}
	return nil
}

// unseen allows for a rule in a list that could not be read, which could send the packet anywhere.
func (w *walk) unseen(sort Part) {
	if w.Unread[sort] != "" && w.askf("one of the %s takes it", sort) {
		w.stuck = w.Missing(sort)
	}
}

// targetPort returns the port that a forward sends another to. A range is moved as a whole.
func (c *Config) targetPort(n *NAT, port uint16) (target uint16, known bool) {
	if isAny(n.Target.Port) || n.Target.Port == n.Destination.Port || !HasPorts(strings.ToLower(n.Protocol)) {
		return port, true
	}
	to, known := c.ports(n.Target.Port)
	if !known || len(to) == 0 {
		return port, false
	}
	if from, ok := parseSpan(n.Destination.Port); ok && !isAny(n.Destination.Port) {
		return to[0].low + port - from.low, true
	}
	return to[0].low, true
}

func (w *walk) forward(n *NAT) {
	port, known := w.targetPort(n, w.Port)
	w.Destination, w.Port, w.via = w.target(n, w.Destination), port, n
	if !known {
		w.stuck = fmt.Sprintf("the target port of %s is not known", n)
		return
	}
	w.tag = cmp.Or(n.Tag, w.tag)
	w.stepf("Port forward %s changes the destination to %s.", n, w.end())
}

func (w *walk) end() string {
	if HasPorts(w.Protocol) {
		return netip.AddrPortFrom(w.Destination, w.Port).String()
	}
	return w.Destination.String()
}

// target returns the address that a rule puts in place of another.
func (w *walk) target(n *NAT, old netip.Addr) netip.Addr {
	entries, exact := w.written(n.Target.Net, old.Is4())
	if !exact || len(entries) == 0 || slices.ContainsFunc(entries, func(e entry) bool { return e.first != e.last }) {
		w.stuck = fmt.Sprintf("the target of %s, %s, is not a list of known addresses", n, n.Target.Net)
		return old
	}
	for _, e := range entries[1:] {
		if w.askAboutf("pick "+e.first.String(), "%s picks %s", n, e.first) {
			return e.first
		}
	}
	return entries[0].first
}

func (w *walk) translateOut(out Interface) {
	for at := range w.OneToOnes {
		n := &w.OneToOnes[at]
		if inFamily(n.Family, w.Source.Is4()) && w.onInterface(n.Interfaces, false, out) && w.between("", n.Source, n.Destination, usage{}) {
			_, outer, ok := n.networks()
			if !ok {
				w.stuck = fmt.Sprintf("the networks of translation %s are not written in it", n)
				return
			}
			w.Source = rebase(w.Source, outer)
			w.stepf("One-to-one rule %s changes the source to %s.", n, w.Source)
			return
		}
	}
	own, addressed := out.address(w.Source)
	for at := range w.SourceNATs {
		n := &w.SourceNATs[at]
		if !w.onInterface(n.Interfaces, false, out) || !w.selects(n) {
			continue
		}
		switch {
		case n.Exempt:
			w.stepf("%s exempts it from source NAT.", n)
			return
		case addressed && (n.Target.Net == "" || n.Target.Net == out.ID+"ip"):
			w.Source = own
		default:
			w.Source = w.target(n, w.Source)
		}
		w.tag = cmp.Or(n.Tag, w.tag)
		w.stepf("Source NAT rule %s changes the source to %s.", n, w.Source)
		return
	}
	// The API lists neither the legacy rules nor all of the automatic ones.
	if addressed && own != w.Source && (out.Upstream && own.Is4() || w.Unread[SourceNATs] != "") &&
		w.askf("a source NAT rule that is not listed changes the source to %s%s", own, w.because(SourceNATs)) {
		w.Source = own
	}
}

// networks returns the two sides of a one-to-one rule. The outer one may leave out its length.
func (n *NAT) networks() (inner, outer netip.Prefix, ok bool) {
	inner, okInner := ParseNetwork(n.Source.Net)
	outer, okOuter := ParseNetwork(n.Target.Net)
	if okInner && okOuter && !strings.Contains(n.Target.Net, "/") {
		outer = netip.PrefixFrom(outer.Addr(), inner.Bits())
	}
	return inner, outer, okInner && okOuter && inner.Addr().Is4() == outer.Addr().Is4()
}

// rebase moves an address into a network of its family, keeping its host part.
func rebase(ip netip.Addr, into netip.Prefix) netip.Addr {
	bytes, network := ip.AsSlice(), into.Addr().AsSlice()
	for bit := range into.Bits() {
		mask := byte(0x80 >> (bit % 8))
		bytes[bit/8] = bytes[bit/8]&^mask | network[bit/8]&mask
	}
	moved, _ := netip.AddrFromSlice(bytes)
	return moved
}
