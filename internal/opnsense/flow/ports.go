package flow

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
)

// A span is a range of ports, both ends included.
type span struct{ low, high uint16 }

var (
	allPorts  = span{0, math.MaxUint16}
	ephemeral = span{1024, math.MaxUint16}
)

func (s span) covers(other span) bool { return s.low <= other.low && other.high <= s.high }

// ports resolves a number, a range, a service or an alias. It returns false if some part is unknown.
func (c *Config) ports(text string, within ...string) (spans []span, known bool) {
	if isAny(text) {
		return []span{allPorts}, true
	}
	if s, ok := parseSpan(text); ok {
		return []span{s}, true
	}
	if alias, ok := c.Aliases[text]; ok {
		known = true
		if alias.Enabled && alias.Type == "port" && !slices.Contains(within, text) {
			for _, entry := range alias.Content {
				more, ok := c.ports(entry, append(within, text)...)
				spans, known = append(spans, more...), known && ok
			}
		}
		return spans, known
	}
	if port, ok := filter.ServicePort(text); ok {
		return []span{{port, port}}, true
	}
	return nil, false
}

func parseSpan(text string) (span, bool) {
	from, to, isRange := strings.Cut(strings.ReplaceAll(text, "-", ":"), ":")
	if !isRange {
		to = from
	}
	low, errLow := strconv.ParseUint(strings.Replace(from, "any", "1", 1), 10, 16)
	high, errHigh := strconv.ParseUint(strings.Replace(to, "any", "65535", 1), 10, 16)
	return span{uint16(low), uint16(high)}, errLow == nil && errHigh == nil
}

func covered(s span, by []span) bool {
	return slices.ContainsFunc(by, func(outer span) bool { return outer.covers(s) })
}

func (w *walk) toPort(text string) bool {
	spans, known := w.ports(text)
	return covered(span{w.Port, w.Port}, spans) || !known && w.askf("%s includes port %d%s", text, w.Port, w.because(Aliases))
}

func (w *walk) fromPort(text string) bool {
	spans, known := w.ports(text)
	if !HasPorts(w.Protocol) {
		return isAny(text)
	}
	if w.SourcePort != 0 {
		return covered(span{w.SourcePort, w.SourcePort}, spans) || !known && w.askf("the source port is in %s", text)
	}
	possible := !known || slices.ContainsFunc(spans, func(s span) bool { return s.high >= ephemeral.low })
	return covered(ephemeral, spans) || possible && w.askf("the source port is in %s", text)
}

// Ports is a set of ports, as ranges in order.
type Ports []span

// Contains reports whether a port is in the set.
func (p Ports) Contains(port uint16) bool { return covered(span{port, port}, p) }

func (p Ports) all() bool { return covered(span{1, math.MaxUint16}, p) }

// with adds a range that starts no earlier than the last one.
func (p Ports) with(s span) Ports {
	if n := len(p); n > 0 && int(p[n-1].high)+1 >= int(s.low) {
		p[n-1].high = max(p[n-1].high, s.high)
		return p
	}
	return append(p, s)
}

// String lists the ports, or those that are left out if the set has both ends.
func (p Ports) String() string {
	if len(p) < 2 || !p.Contains(1) || !p.Contains(math.MaxUint16) {
		return few(p)
	}
	var gaps Ports
	for at, s := range p[1:] {
		gaps = append(gaps, span{p[at].high + 1, s.low - 1})
	}
	return "except " + few(gaps)
}

func (s span) String() string {
	if s.low == s.high {
		return strconv.Itoa(int(s.low))
	}
	return fmt.Sprintf("%d-%d", s.low, s.high)
}
