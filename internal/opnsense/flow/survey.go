package flow

import (
	"cmp"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
)

// A Survey judges rules rather than packets. It compares every rule with every
// other, so it remembers what their fields mean, and is not for concurrent use.
type Survey struct {
	*Config
	lanes []lane
	final []bool // for each rule, whether it decides whatever its fields match

	addresses map[bool]func(list string) ([]entry, bool) // by whether they are of IPv4
	spans     func(ports string) ([]span, bool)
}

// A lane is one IP version on one interface, with the indexes of the rules that it meets.
type lane struct {
	on    Interface
	v4    bool
	rules []int
}

// Survey prepares a survey of the configuration as it is now.
func (c *Config) Survey() *Survey {
	s := &Survey{Config: c, spans: remember(func(text string) ([]span, bool) { return c.ports(text) })}
	s.addresses = map[bool]func(string) ([]entry, bool){
		true:  remember(func(list string) ([]entry, bool) { return c.written(list, true) }),
		false: remember(func(list string) ([]entry, bool) { return c.written(list, false) }),
	}
	for at := range c.Rules {
		s.final = append(s.final, c.Rules[at].Quick && conditions(&c.Rules[at]) == "" && c.Rules[at].Unknown == "")
	}
	for _, on := range c.Interfaces {
		if on.Device == "lo0" {
			continue
		}
		for _, v4 := range []bool{true, false} {
			l := lane{on: on, v4: v4}
			for at := range c.Rules {
				if c.meets(&c.Rules[at], on, v4) {
					l.rules = append(l.rules, at)
				}
			}
			s.lanes = append(s.lanes, l)
		}
	}
	return s
}

func remember[T any](resolve func(string) (T, bool)) func(string) (T, bool) {
	type answer struct {
		value T
		ok    bool
	}
	known := map[string]answer{}
	return func(text string) (T, bool) {
		a, found := known[text]
		if !found {
			a.value, a.ok = resolve(text)
			known[text] = a
		}
		return a.value, a.ok
	}
}

// Unpassed reports whether it is certain that the filter passes nothing of a
// port forward. It also returns the rule that stops it, unless that is the default.
func (s *Survey) Unpassed(n *NAT) (by *pf.Rule, unpassed bool) {
	if n.Exempt || n.SkipsFilter || n.Generated || n.Unknown != "" {
		return nil, false
	}
	// The filter sees the packets after translation.
	sent := pf.Rule{
		Enabled: true, Interfaces: n.Interfaces, Direction: "in", Family: n.Family,
		Protocol: strings.ToLower(cmp.Or(n.Protocol, "any")), Source: n.Source, Destination: n.Target,
	}
	sent.Destination.Port = targetPorts(n)
	for _, l := range s.lanes {
		if !s.meets(&sent, l.on, l.v4) || s.isVoid(&sent, l.on, l.v4) {
			continue
		}
		for _, at := range l.rules {
			r := &s.Rules[at]
			if (r.Action == "pass" || r.Unknown != "") && s.overlaps(r, &sent, l.v4) {
				return nil, false
			}
			if r.Action != "pass" && s.final[at] && s.takesAll(r, &sent, l.v4) {
				by = r
				break
			}
		}
		unpassed = true
	}
	return by, unpassed
}

func targetPorts(n *NAT) string { return filter.DeliveredPorts(n.Destination.Port, n.Target.Port) }

// overlaps reports whether r may match some packet that other does.
func (s *Survey) overlaps(r, other *pf.Rule, v4 bool) bool {
	touches := func(a, b pf.Side) bool {
		return isAny(a.Net) || !s.coversNet(pf.Side{Net: a.Net, Not: !a.Not}, b, v4)
	}
	ours, knownOurs := s.spans(r.Destination.Port)
	theirs, knownTheirs := s.spans(other.Destination.Port)
	sharesPort := !HasPorts(r.Protocol) || !knownOurs || !knownTheirs || slices.ContainsFunc(ours, func(a span) bool {
		return slices.ContainsFunc(theirs, func(b span) bool { return a.low <= b.high && b.low <= a.high })
	})
	return r.Direction != "out" && (carries(r.Protocol, other.Protocol) || carries(other.Protocol, r.Protocol)) &&
		sharesPort && touches(r.Source, other.Source) && touches(r.Destination, other.Destination)
}

// Shadow returns an earlier quick rule that keeps the rule at an index from ever deciding, or nil. It reports
// only what it can prove, on every interface and in each family. Of several rules, it prefers one with another action.
func (s *Survey) Shadow(at int) (shadow *pf.Rule) {
	rule := &s.Rules[at]
	if rule.Unknown != "" {
		return nil
	}
	for _, l := range s.lanes {
		if !s.meets(rule, l.on, l.v4) || s.isVoid(rule, l.on, l.v4) {
			continue
		}
		by := s.shadowIn(l, at)
		if by == nil {
			return nil
		}
		if shadow == nil || shadow.Action == rule.Action && by.Action != rule.Action {
			shadow = by
		}
	}
	return shadow
}

func (s *Survey) shadowIn(l lane, at int) *pf.Rule {
	inner := s.Rules[at]
	inner.Source = s.sourceOn(&inner, l.on)
	for _, earlier := range l.rules {
		if earlier >= at {
			break
		}
		if s.final[earlier] && s.takesAll(&s.Rules[earlier], &inner, l.v4) {
			return &s.Rules[earlier]
		}
	}
	return nil
}

func (c *Config) meets(r *pf.Rule, on Interface, v4 bool) bool {
	return r.Enabled && inFamily(r.Family, v4) && (len(r.Interfaces) == 0 ||
		slices.ContainsFunc(r.Interfaces, func(name string) bool { return c.names(name) && c.includes(name, on) != r.NotInterface }))
}

// isVoid reports whether no packet of a family can match.
func (c *Config) isVoid(r *pf.Rule, on Interface, v4 bool) bool {
	return slices.ContainsFunc([]pf.Side{c.sourceOn(r, on), r.Destination}, func(side pf.Side) bool {
		entries, exact := c.written(side.Net, v4)
		return exact && len(entries) == 0 && !side.Not
	})
}

// sourceOn narrows any source to the interface's networks when nothing else is behind it.
func (c *Config) sourceOn(r *pf.Rule, on Interface) pf.Side {
	leadsFurther := func(route Route) bool {
		return route.Device == on.Device && !on.attaches(route.To.Addr()) && route.To.Addr().IsGlobalUnicast()
	}
	if isAny(r.Source.Net) && r.Direction == "in" && !on.Upstream && len(on.Addresses) > 0 && !slices.ContainsFunc(c.Routes, leadsFurther) {
		return pf.Side{Net: on.ID, Port: r.Source.Port}
	}
	return r.Source
}

// takesAll reports whether outer, its further conditions aside, matches every packet that inner does.
func (s *Survey) takesAll(outer, inner *pf.Rule, v4 bool) bool {
	sameOrNone := func(a, b string) bool { return a == "" || a == b }
	return (outer.Direction == "any" || outer.Direction == inner.Direction) &&
		sameOrNone(outer.Row.Sched, inner.Row.Sched) && sameOrNone(outer.Row.Tagged, inner.Row.Tagged) && sameOrNone(receivedOn(outer), receivedOn(inner)) &&
		carries(outer.Protocol, inner.Protocol) && sameOrNone(icmpTypes(outer, v4), icmpTypes(inner, v4)) &&
		s.coversNet(outer.Source, inner.Source, v4) && s.coversNet(outer.Destination, inner.Destination, v4) &&
		(!HasPorts(outer.Protocol) || s.coversPorts(outer.Source.Port, inner.Source.Port) && s.coversPorts(outer.Destination.Port, inner.Destination.Port))
}

func (s *Survey) coversNet(outer, inner pf.Side, v4 bool) bool {
	if isAny(outer.Net) || outer.Net == inner.Net && outer.Not == inner.Not {
		return true
	}
	big, bigExact := s.addresses[v4](outer.Net)
	small, smallExact := s.addresses[v4](inner.Net)
	switch {
	case outer.Not && inner.Not:
		return bigExact && within(big, small)
	case inner.Not || !smallExact:
		return false
	case outer.Not:
		return bigExact && !slices.ContainsFunc(small, func(e entry) bool {
			return slices.ContainsFunc(big, func(b entry) bool { return b.holds(e.first) || e.holds(b.first) })
		})
	}
	return within(small, big)
}

func within(small, big []entry) bool {
	return !slices.ContainsFunc(small, func(s entry) bool {
		return !slices.ContainsFunc(big, func(b entry) bool { return b.holds(s.first) && b.holds(s.last) })
	})
}

func (s *Survey) coversPorts(outer, inner string) bool {
	if isAny(outer) || outer == inner {
		return true
	}
	big, _ := s.spans(outer)
	small, known := s.spans(inner)
	return known && len(small) > 0 && !slices.ContainsFunc(small, func(p span) bool { return !covered(p, big) })
}
