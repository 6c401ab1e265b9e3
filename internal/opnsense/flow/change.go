package flow

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
)

// A Change is a set of flows that all had one outcome, and all have another.
type Change struct {
	In                 Interface // that they arrive on; none when the firewall sends them
	From, To           Hosts     // To is as it is dialled, before any port forward
	Protocols          []string  // none means all; an ICMP type follows its protocol, as in "icmp echoreq"
	Ports, SourcePorts Ports     // of TCP and UDP
	Before, After      Outcome
	// If holds the open questions that must be answered yes for it, such as that a schedule is active.
	If      []string
	Example Packet

	comparer *comparer
	group    int // of the findings that it was made from
}

// An Outcome is what one configuration does with the flows of a Change.
type Outcome struct {
	Verdict Verdict
	Rule    Decider    // none when no rule decides
	Via     *NAT       // the port forward or one-to-one rule that translates them, if any
	Target  netip.Addr // where Via sends them
	Ports   Ports      // that they are delivered to
}

func outcomeOf(r Result) Outcome {
	o := Outcome{Verdict: r.Verdict, Rule: *cmp.Or(r.Rule, &Decider{}), Via: r.via}
	if r.via != nil {
		o.Target = r.arrives.Addr()
	}
	return o
}

// key is the same for outcomes that a Change need not tell apart.
func (o Outcome) key() string {
	return fmt.Sprintf("%s %q %p %s", o.Verdict, o.Rule, o.Via, o.Target)
}

// Opens reports whether the flows were blocked, and now are not or may not be.
func (c Change) Opens() bool { return c.Before.Verdict != Pass && c.After.Verdict != Block }

// Closes reports whether the flows were not blocked, or may not have been, and now are.
func (c Change) Closes() bool { return c.After.Verdict == Block }

// Carries reports whether the flows include a protocol.
func (c Change) Carries(protocol string) bool {
	return len(c.Protocols) == 0 || slices.Contains(c.Protocols, protocol)
}

// Flows names the flows, such as "tcp 443 from GUEST to LAN".
func (c Change) Flows() string { return fmt.Sprintf("%s from %s to %s", c.traffic(), c.From, c.To) }

// traffic names the protocols and ports.
func (c Change) traffic() string {
	what := cmp.Or(strings.Join(c.Protocols, ", "), "everything")
	what = strings.NewReplacer("tcp, udp", "tcp/udp", "ipv6-icmp "+ping, "ping", "icmp "+ping, "ping", "icmp "+unnamed, "icmp of other types", unnamed, "other protocols").Replace(what)
	if c.Carries("tcp") || c.Carries("udp") {
		if !c.Ports.all() {
			what += " " + c.Ports.String()
		}
		if !c.SourcePorts.all() {
			what += " (source port " + c.SourcePorts.String() + ")"
		}
	}
	return what
}

// String says all of a change in one line.
func (c Change) String() string {
	version := phrase.Either(c.Example.Source.Is4(), "IPv4", "IPv6")
	text := fmt.Sprintf("%s (%s, on %s): was %s, now %s", c.Flows(), version, cmp.Or(c.In.Label, "the way out"), c.Before, c.After)
	if len(c.If) > 0 {
		text += ", if " + strings.Join(c.If, " and ")
	}
	return text
}

func (o Outcome) String() string {
	text := string(o.Verdict)
	if o.Via != nil && o.Verdict == Pass {
		text += " to " + o.end()
	}
	if o.Rule != (Decider{}) {
		text += " by " + o.Rule.String()
	}
	return text
}

// A finding is a cell whose outcome changes.
type finding struct {
	cell
	example       Packet
	before, after Outcome
	given         []string
	repeats       bool // under fewer conditions, the cell has the same change of verdict by other rules
	group         int  // the same for findings with one key
}

// key is the same for findings that can be joined.
func (f finding) key() string {
	return fmt.Sprintln(f.in.ID, f.v4, f.before.key(), f.after.key(), f.given)
}

func (f finding) hasVerdictsOf(other finding) bool {
	return f.before.Verdict == other.before.Verdict && f.after.Verdict == other.after.Verdict && f.after.Target == other.after.Target
}

func (f finding) hasOutcomesOf(other finding) bool {
	return f.before.key() == other.before.key() && f.after.key() == other.after.key()
}

// changes joins the findings into as few as it readily can.
func (c *comparer) changes(found []finding) (changes []Change) {
	for _, field := range []int{sourcePortField, portField, kindField, destinationField, sourceField, kindField} {
		found = joinBy(found, field)
	}
	for _, f := range found {
		change := Change{
			In: f.in, From: c.hostsOf(f.sets[sourceField], f.v4), To: c.hostsOf(f.sets[destinationField], f.v4),
			Ports: c.portsOf(f.sets[portField]), SourcePorts: c.portsOf(f.sets[sourcePortField]),
			Before: f.before, After: f.after, If: f.given, Example: f.example, comparer: c, group: f.group,
		}
		change.Before.Ports, change.After.Ports = c.configs[0].delivered(f.before.Via, change.Ports), c.configs[1].delivered(f.after.Via, change.Ports)
		if kinds := c.kinds[f.v4]; len(f.sets[kindField]) < len(kinds) {
			for _, at := range f.sets[kindField] {
				change.Protocols = append(change.Protocols, strings.TrimSpace(kinds[at].protocol+" "+kinds[at].icmpType))
			}
		}
		changes = append(changes, change)
	}
	return changes
}

// joinBy makes one finding of those that differ only in one field.
func joinBy(found []finding, field int) (all []finding) {
	seen := numbering{}
	for _, f := range found {
		key := binary.AppendUvarint(nil, uint64(f.group))
		for other, set := range f.sets {
			if other != field {
				key = appendSet(key, set)
			}
		}
		at := seen.of(string(key))
		if at == len(all) {
			all = append(all, f)
			all[at].sets[field] = nil
		}
		all[at].sets[field] = append(all[at].sets[field], f.sets[field]...)
	}
	for at := range all {
		slices.Sort(all[at].sets[field])
		all[at].sets[field] = slices.Compact(all[at].sets[field])
	}
	return all
}

// appendSet writes a sorted set as its runs, since most are a few long ones.
func appendSet(key []byte, set []int) []byte {
	for at, member := range set {
		if at == 0 || set[at-1] != member-1 {
			key = binary.AppendUvarint(key, uint64(member+1))
		}
		if at == len(set)-1 || set[at+1] != member+1 {
			key = binary.AppendUvarint(key, uint64(member+1))
		}
	}
	return append(key, 0)
}

func (s *classes) portsOf(members []int) (ports Ports) {
	for _, class := range members {
		ports = ports.with(s.ports[class])
	}
	return ports
}

// delivered returns the ports that a forward, if there is one, sends others to.
func (c *Config) delivered(via *NAT, ports Ports) (targets Ports) {
	if via == nil {
		return ports
	}
	for _, p := range ports {
		low, _ := c.targetPort(via, p.low) // an unknown target port has made the verdict uncertain
		high, _ := c.targetPort(via, p.high)
		targets = targets.with(span{low, high})
	}
	return targets
}

// Summarise names the flows of some changes of one comparison in few phrases, such as "tcp 443 from
// IOT, GUEST to LAN". It leaves out the deciding rules, and joins what only they kept apart.
func Summarise(changes []Change) (phrases []string) {
	if len(changes) == 0 {
		return nil
	}
	type phrase struct {
		traffic, from, rest string
		v4, v6              bool
	}
	// Those of the two IP versions are joined first, and then those of several sources.
	var all []phrase
	for _, c := range changes[0].comparer.withoutRules(changes) {
		p := phrase{traffic: c.traffic(), from: c.From.String(), rest: c.To.String() + c.delivery()}
		if len(c.If) > 0 {
			p.rest += " if " + strings.Join(c.If, " and ")
		}
		at := slices.IndexFunc(all, func(q phrase) bool { return q.traffic == p.traffic && q.from == p.from && q.rest == p.rest })
		if at < 0 {
			at, all = len(all), append(all, p)
		}
		all[at].v4, all[at].v6 = all[at].v4 || c.Example.Source.Is4(), all[at].v6 || c.Example.Source.Is6()
	}
	var joined []phrase
	for _, p := range all {
		at := slices.IndexFunc(joined, func(q phrase) bool { q.from = p.from; return q == p })
		if at < 0 {
			joined = append(joined, p)
		} else if joined[at].from != p.from {
			joined[at].from += ", " + p.from
		}
	}
	for _, p := range joined {
		text := fmt.Sprintf("%s from %s to %s", p.traffic, p.from, p.rest)
		switch {
		case p.v4 && p.v6:
			text += " (IPv4 and IPv6)"
		case p.v6:
			text += " (IPv6)"
		}
		phrases = append(phrases, text)
	}
	return phrases
}

// withoutRules joins the findings behind some changes again, whatever rules decide them. Those without conditions come first.
func (c *comparer) withoutRules(changes []Change) []Change {
	wanted := map[int]bool{}
	for _, change := range changes {
		wanted[change.group] = true
	}
	found := slices.DeleteFunc(slices.Clone(c.found), func(f finding) bool { return !wanted[f.group] })
	if slices.ContainsFunc(found, func(f finding) bool { return !f.repeats }) {
		found = slices.DeleteFunc(found, func(f finding) bool { return f.repeats })
	}
	groups, regrouped := numbering{}, map[int]int{}
	for at := range found {
		f := &found[at]
		for _, o := range []*Outcome{&f.before, &f.after} {
			if o.Rule = (Decider{}); o.Verdict == Block {
				*o = Outcome{Verdict: Block}
			}
		}
		if _, ok := regrouped[f.group]; !ok {
			regrouped[f.group] = groups.of(f.key())
		}
		f.group = regrouped[f.group]
	}
	joined := c.changes(found)
	slices.SortStableFunc(joined, func(a, b Change) int { return cmp.Compare(len(a.If), len(b.If)) })
	return joined
}

// delivery says where NAT sends the flows, if it does or did.
func (c Change) delivery() string {
	switch now, was := c.After.Via != nil, c.Before.Via != nil; {
	case now && was:
		return fmt.Sprintf(", forwarded to %s instead of %s", c.After.end(), c.Before.end())
	case now:
		return ", forwarded to " + c.After.end()
	case was:
		return ", which was forwarded to " + c.Before.end()
	}
	return ""
}

// end names where a forward delivers.
func (o Outcome) end() string {
	if o.Ports.all() {
		return o.Target.String()
	}
	return o.Target.String() + " port " + o.Ports.String()
}
