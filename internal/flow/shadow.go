package flow

import (
	"cmp"
	"slices"

	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// Shadow returns an earlier quick rule that keeps a rule from ever deciding, or
// nil. It reports only what it can prove, on every interface and in each family.
func (c *Config) Shadow(uuid string) (shadow *Decider) {
	at := slices.IndexFunc(c.Rules, func(r opn.Rule) bool { return r.UUID == uuid })
	if at < 0 || !c.Rules[at].Enabled {
		return nil
	}
	rule, earlier := &c.Rules[at], c.Rules[:at]
	for _, on := range c.Interfaces {
		for _, v4 := range []bool{true, false} {
			if on.Device == "lo0" || !c.meets(rule, on, v4) || c.isVoid(rule, on, v4) {
				continue
			}
			by := slices.IndexFunc(earlier, func(r opn.Rule) bool { return c.meets(&r, on, v4) && c.takesAll(&r, rule, on, v4) })
			if by < 0 {
				return nil
			}
			shadow = cmp.Or(shadow, deciderOf(&earlier[by]))
		}
	}
	return shadow
}

func (c *Config) meets(r *opn.Rule, on Interface, v4 bool) bool {
	return r.Enabled && inFamily(r.Family, v4) && (len(r.Interfaces) == 0 ||
		slices.ContainsFunc(r.Interfaces, func(name string) bool { return c.names(name) && c.includes(name, on) != r.NotInterface }))
}

// isVoid reports whether no packet of a family can match.
func (c *Config) isVoid(r *opn.Rule, on Interface, v4 bool) bool {
	return slices.ContainsFunc([]opn.Side{c.sourceOn(r, on), r.Destination}, func(side opn.Side) bool {
		entries, exact := c.written(side.Net, v4)
		return exact && len(entries) == 0 && !side.Not
	})
}

// sourceOn narrows any source to the interface's networks when nothing else is behind it.
func (c *Config) sourceOn(r *opn.Rule, on Interface) opn.Side {
	leadsFurther := func(route Route) bool {
		return route.Device == on.Device && !on.attaches(route.To.Addr()) && route.To.Addr().IsGlobalUnicast()
	}
	if isAny(r.Source.Net) && r.Direction == "in" && !on.Upstream && len(on.Addresses) > 0 && !slices.ContainsFunc(c.Routes, leadsFurther) {
		return opn.Side{Net: on.ID, Port: r.Source.Port}
	}
	return r.Source
}

// takesAll reports whether outer decides every packet that inner matches.
func (c *Config) takesAll(outer, inner *opn.Rule, on Interface, v4 bool) bool {
	sameOrNone := func(a, b string) bool { return a == "" || a == b }
	return outer.Quick && conditions(outer) == "" && (outer.Direction == "any" || outer.Direction == inner.Direction) &&
		sameOrNone(outer.Row.Sched, inner.Row.Sched) && sameOrNone(outer.Row.Tagged, inner.Row.Tagged) &&
		carries(outer.Protocol, inner.Protocol) && sameOrNone(icmpTypes(outer, v4), icmpTypes(inner, v4)) &&
		c.coversNet(outer.Source, c.sourceOn(inner, on), v4) && c.coversNet(outer.Destination, inner.Destination, v4) &&
		(!HasPorts(outer.Protocol) || c.coversPorts(outer.Source.Port, inner.Source.Port) && c.coversPorts(outer.Destination.Port, inner.Destination.Port))
}

func (c *Config) coversNet(outer, inner opn.Side, v4 bool) bool {
	if isAny(outer.Net) || outer.Net == inner.Net && outer.Not == inner.Not {
		return true
	}
	big, bigExact := c.written(outer.Net, v4)
	small, smallExact := c.written(inner.Net, v4)
	switch {
	case outer.Not && inner.Not:
		return bigExact && within(big, small)
	case inner.Not || !smallExact:
		return false
	case outer.Not:
		return bigExact && !slices.ContainsFunc(small, func(s entry) bool {
			return slices.ContainsFunc(big, func(b entry) bool { return b.holds(s.first) || s.holds(b.first) })
		})
	}
	return within(small, big)
}

func within(small, big []entry) bool {
	return !slices.ContainsFunc(small, func(s entry) bool {
		return !slices.ContainsFunc(big, func(b entry) bool { return b.holds(s.first) && b.holds(s.last) })
	})
}

func (c *Config) coversPorts(outer, inner string) bool {
	big, _ := c.ports(outer)
	small, known := c.ports(inner)
	return isAny(outer) || outer == inner || known && len(small) > 0 && !slices.ContainsFunc(small, func(s span) bool { return !covered(s, big) })
}
