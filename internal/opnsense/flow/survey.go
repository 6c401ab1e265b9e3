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
