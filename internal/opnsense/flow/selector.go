package flow

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
)

// A selector is a filter rule or a NAT rule as a comparison sees it: the packets that it can match.
type selector struct {
	config *Config
	sort   Part
	rule   *pf.Rule // or else
	nat    *NAT

	family, protocol string
	tests            [fields]*test
	generated        bool
	outbound         bool // it can see a packet on its way out, when the source may have been translated
	seesTarget       bool // its destination can match an address that NAT delivers to
	fingerprint      int  // the same for two that do the same, wherever both apply
}

// selectors returns the enabled rules of both configurations, each list in its order.
func (c *comparer) selectors() (all []*selector) {
	add := func(s selector, from, to pf.Side, use usage) {
		var forward *NAT
		if s.sort == Forwards {
			forward = s.nat
		}
		s.protocol = strings.ToLower(cmp.Or(s.protocol, "any"))
		if use.filter && !HasPorts(s.protocol) {
			from.Port, to.Port = "", ""
		}
		s.tests = [fields]*test{
			sourceField: c.addressTest(s.config, from, use), destinationField: c.addressTest(s.config, to, use),
			portField: c.portTest(s.config, to.Port, forward), sourcePortField: c.portTest(s.config, from.Port, nil),
		}
		all = append(all, &s)
	}
	for _, config := range c.configs {
		for _, sort := range []Part{Forwards, OneToOnes, SourceNATs} {
			list := map[Part][]NAT{Forwards: config.Forwards, OneToOnes: config.OneToOnes, SourceNATs: config.SourceNATs}[sort]
			for at := range list {
				n := &list[at]
				s := selector{config: config, sort: sort, nat: n, family: n.Family, protocol: n.Protocol, outbound: sort != Forwards}
				add(s, n.Source, n.Destination, usage{generated: n.Generated})
				if sort == OneToOnes { // on the way in, its ends are the other way round
					add(s, n.Destination, n.Source, usage{})
				}
			}
		}
		for at := range config.Rules {
			if r := &config.Rules[at]; r.Enabled {
				use := usageOf(r)
				add(selector{
					config: config, sort: Rules, rule: r, family: r.Family, protocol: r.Protocol, generated: use.generated, outbound: r.Direction != "in",
				}, r.Source, r.Destination, use)
			}
		}
	}
	return all
}

// describe fills in what can be known only once the classes are.
func (c *comparer) describe(all []*selector) {
	var targets []entry
	for _, s := range all {
		if s.sort == Forwards {
			entries, _ := s.config.mentioned(s.nat.Target.Net)
			targets = append(targets, entries...)
		}
	}
	var delivered []int
	for class, h := range c.hosts {
		if h.mapped || slices.ContainsFunc(targets, func(t entry) bool { return t.isOnly(h.ranges[0].first) }) {
			delivered = append(delivered, class)
		}
	}
	for _, s := range all {
		s.seesTarget = slices.ContainsFunc(delivered, func(class int) bool { return s.tests[destinationField].answers[class] != no })
		meaning := fmt.Sprintln(s.sort, s.behaviour())
		for _, t := range s.tests[sourceField:] {
			meaning += fmt.Sprintln(t.id)
		}
		s.fingerprint = c.fingerprints.of(meaning)
	}
}

// behaviour returns all that the walk reads of a rule, but for what its tests and takes cover.
func (s *selector) behaviour() string {
	if s.nat != nil {
		n := *s.nat
		n.UUID, n.Description = "", ""
		targets, open := s.config.mentioned(n.Target.Net)
		ports, known := s.config.ports(n.Target.Port)
		return fmt.Sprintf("%#v %v %q %v %t", n, targets, open, ports, known)
	}
	r := s.rule
	var on, route string
	if s.outbound || s.config.Unread[Groups] != "" {
		on = fmt.Sprint(r.Interfaces, r.NotInterface)
	}
	if r.Row.Gateway != "" {
		route = fmt.Sprint(r.Row.Gateway, r.Family, s.generated)
	}
	return fmt.Sprintf("%q %t %t", []string{
		r.Action, r.Direction, on, route, r.Row.Tag, r.Row.Tagged, r.Row.Sched, r.Row.DivertTo, conditions(r), limitsOf(r), receivedOn(r), r.Unknown,
	}, r.Quick, r.Row.Statetype == "none")
}

// takes reports whether a rule can match a kind of packet that arrives on an interface.
func (s *selector) takes(in Interface, v4 bool, k kind) bool {
	if !inFamily(s.family, v4) || !carries(s.protocol, k.protocol) {
		return false
	}
	if s.rule == nil {
		return true
	}
	if types := icmpTypeList(s.rule, v4); len(types) > 0 && !slices.Contains(types, k.icmpType) {
		return false
	}
	return s.outbound || in.ID != "" && (s.config.Unread[Groups] != "" || s.config.meets(s.rule, in, v4))
}

// effective returns the fingerprints of one configuration's rules. Of two equal filter rules it
// leaves out the one that can never decide, so a list and that list with a copy of itself are equal.
func effective(left []*selector, config *Config) (fingerprints []int) {
	for _, s := range left {
		if s.config != config {
			continue
		}
		if s.rule != nil && s.rule.Row.Tag == "" && s.rule.Row.Tagged == "" {
			twin := slices.Index(fingerprints, s.fingerprint)
			if twin >= 0 && s.rule.Quick {
				continue
			}
			if twin >= 0 {
				fingerprints = slices.Delete(fingerprints, twin, twin+1)
			}
		}
		fingerprints = append(fingerprints, s.fingerprint)
	}
	return fingerprints
}
