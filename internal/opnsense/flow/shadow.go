package flow

import (
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
)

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
