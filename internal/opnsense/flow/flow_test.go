package flow

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
)

// home has a default deny, and then rules written as name=value pairs, which are described by their number.
func home(rules ...string) *Config {
	c := &Config{
		Interfaces: []Interface{
			{ID: "wan", Device: "em0", Label: "WAN", Addresses: prefixes("203.0.113.10/24"), Upstream: true},
			{ID: "lan", Device: "em1", Label: "LAN", Addresses: prefixes("10.0.1.1/24 2001:db8:1::1/64")},
			{ID: "opt1", Device: "wg0", Label: "VPN", Addresses: prefixes("10.0.2.1/24")},
		},
		Groups: map[string][]string{"inside": {"lan", "opt1"}, "wireguard": nil},
		Routes: []Route{{To: prefixes("0.0.0.0/0")[0], Device: "em0"}, {To: prefixes("10.9.0.0/16")[0], Device: "lo0", Discard: true}},
		Aliases: map[string]Alias{
			"empty":  {Type: "host", Enabled: true},
			"off":    {Type: "network", Content: []string{"10.0.0.0/8"}},
			"most":   {Type: "network", Enabled: true, Content: []string{"10.0.1.0/24", "!10.0.1.5"}},
			"range":  {Type: "host", Enabled: true, Content: []string{"10.0.1.3-10.0.1.6"}},
			"loop":   {Type: "host", Enabled: true, Content: []string{"loop", "range"}},
			"feed":   {Type: "urltable", Enabled: true},
			"web":    {Type: "port", Enabled: true, Content: []string{"80", "high"}},
			"high":   {Type: "port", Enabled: true, Content: []string{"8000:8100"}},
			"noport": {Type: "port", Enabled: true},
		},
		SourceNATs: []NAT{{Interfaces: []string{"wan"}, Source: pf.Side{Net: "lan"}}},
	}
	for i, text := range append([]string{"action=block quick=0 ipprotocol=inet46"}, rules...) {
		fields := map[string]string{"description": fmt.Sprint(i)}
		for pair := range strings.FieldsSeq(text) {
			name, value, _ := strings.Cut(pair, "=")
			fields[name] = value
		}
		r := filter.WithRule(nil, fmt.Sprint(i), fields, []opnsense.InterfaceGroup{})
		c.Rules = append(c.Rules, r...)
	}
	return c
}

// packet reads "tcp 10.0.1.5 192.0.2.1:80", and an interface after that.
func packet(text string) Packet {
	parts := append(strings.Fields(text), "")
	to := netip.MustParseAddrPort(parts[2])
	return Packet{Protocol: parts[0], Source: netip.MustParseAddr(parts[1]), Destination: to.Addr(), Port: to.Port(), In: parts[3]}
}

func outcome(r Result) string {
	if r.Rule == nil {
		return string(r.Verdict)
	}
	return string(r.Verdict) + " " + r.Rule.Description
}

const out = "tcp 10.0.1.5 192.0.2.1:80"

func TestRules(t *testing.T) {
	for _, c := range []struct{ packet, rules, want string }{
		{out, "action=pass; action=block", "pass 1"},
		{out, "action=pass quick=0; action=reject quick=0", "block 2"},
		{out, "enabled=0; direction=out; ipprotocol=inet6; protocol=UDP; interface=opt1; interface=gone interfacenot=1", "block 0"},
		{out, "interface=inside", "pass 1"},
		{out, "interface=lan interfacenot=1; interface=wan interfacenot=1", "pass 2"},
		{"tcp 10.0.2.5 10.0.2.6:80", "interface=wireguard", "pass 1"},
		{out, "source_net=empty; source_net=off; source_net=most; source_net=gone source_not=1; source_net=empty source_not=1", "pass 5"},
		{out, "source_net=lanip; source_net=192.0.2.0/24,loop", "pass 2"},
		{"tcp 10.0.1.5 192.0.2.1:8050", "protocol=TCP destination_port=noport; protocol=TCP destination_port=0; protocol=TCP/UDP destination_port=web", "pass 3"},
		{out, "protocol=TCP source_port=68; protocol=TCP source_port=1024-65535", "pass 2"},
		{"icmp 10.0.1.5 10.0.1.1:0", "protocol=ICMP icmptype=unreach; protocol=ICMP icmptype=unreach,echoreq", "pass 2"},
		{"tcp 2001:db8:1::5 [2001:db8:1::1]:80", "source_net=lan; ipprotocol=inet6 source_net=lan destination_net=(self)", "pass 2"},
		{"tcp fe80::5 [2001:db8:1::1]:80 lan", "ipprotocol=inet6 source_net=lan", "pass 1"},
		{out, "tagged=A; action=block quick=0 tag=A; tagged=A", "pass 3"},
		{out, "tag=A; action=block direction=out tagged=A", "block 2"},
		{out, "action=pass; action=block direction=out source_net=lan", "pass 1"},
		{out, "action=pass; action=block direction=out source_net=wanip", "block 2"},
		{"tcp 10.0.1.5 10.9.0.1:80", "action=pass", "block"},
		{"tcp 10.0.1.5 10.0.1.6:80", "action=block", "pass"},
		{"tcp 10.0.1.1 192.0.2.1:80", "action=block", "pass"},
		{out, "action=pass; action=block direction=out received-on=opt1", "pass 1"},
		{out, "action=pass; action=block direction=out received-on=inside", "block 2"},
		{out, "received-on=lan received-on-not=1; received-on=wan received-on-not=1", "pass 2"},
		{out, "source_net=web source_not=1; protocol=TCP destination_port=most", "block 0"},

		// An unknown counts only where it could change the verdict.
		{out, "sched=day", "uncertain"},
		{out, "sched=day; action=pass", "pass 2"},
		{out, "action=block sched=day destination_net=lan; action=pass", "pass 2"},
		{out, "sched=day; action=block sched=day; action=pass", "pass 3"},
		{out, "source_net=feed", "uncertain"},
		{out, "source_net=feed; source_net=feed source_not=1", "pass 2"},
		{out, "protocol=TCP source_port=40000", "uncertain"},
		{out, "tos=lowdelay", "uncertain"},
		{out, "realm=staff; action=pass", "uncertain"},
		{out, "action=match; action=pass", "uncertain"},
		{out, "direction=both", "uncertain"},
		{out, "realm=staff interface=wan; realm= audit.updated.time=17", "pass 2"},
		{out, "max-src-conn=5", "uncertain"},
		{out, "gateway=GW", "pass 1"},
		{"tcp 10.0.1.5 10.0.2.5:80", "gateway=GW", "uncertain"},
		{"tcp 10.0.2.5 192.0.2.1:80", "action=pass; action=block direction=out source_net=opt1", "uncertain"},
	} {
		got := home(strings.Split(c.rules, ";")...).Trace(packet(c.packet))
		if outcome(got) != c.want || (got.Verdict == Uncertain) != (len(got.Why) > 0) {
			t.Errorf("%s under %s: got %+v, want %s", c.packet, c.rules, got, c.want)
		}
	}
}

func TestServicesThatActOutsideTheRules(t *testing.T) {
	c := home("interface=lan")
	c.Inspected, c.Mapped = true, true
	for text, want := range map[string]Verdict{out: Uncertain, "udp 192.0.2.1 203.0.113.10:3074": Uncertain, "tcp 10.0.2.5 10.0.1.5:80": Block} {
		if got := c.Trace(packet(text)); got.Verdict != want {
			t.Errorf("%s: got %+v, want %s", text, got, want)
		}
	}
}

func TestWhyNamesOnlyWhatMatters(t *testing.T) {
	got := home("quick=0 sched=idle", "action=block sched=night", "action=pass").Trace(packet(out))
	if len(got.Why) != 1 || !strings.Contains(got.Why[0], `"night"`) {
		t.Errorf("got %q", got.Why)
	}
}

func TestTooManyUnknownsEndInUncertain(t *testing.T) {
	var rules []string
	for i := range 40 {
		rules = append(rules, fmt.Sprintf("quick=0 sched=s%d", i))
	}
	if got := home(rules...).Trace(packet(out)); got.Verdict != Uncertain || len(got.Why) == 0 {
		t.Errorf("got %+v", got)
	}
}

func TestAntiSpoofingDecidesOnlyWhenNothingElseMatches(t *testing.T) {
	c, spoofed := home(), packet("tcp 10.0.1.5 10.0.2.5:80 wan")
	c.Rules = nil
	if got := outcome(c.Trace(spoofed)); got != "block Anti-spoofing" {
		t.Errorf("got %s", got)
	}
	if got := outcome(home("action=pass").Trace(spoofed)); got != "pass 1" {
		t.Errorf("got %s", got)
	}
}

func TestTheLiveTableCountsUntilAReload(t *testing.T) {
	c := home("source_net=empty")
	c.Tables = func(netip.Addr) ([]string, error) { return []string{"empty"}, nil }
	live := outcome(c.Trace(packet(out)))
	c.Reloaded = true
	if reloaded := outcome(c.Trace(packet(out))); live != "pass 1" || reloaded != "block 0" {
		t.Errorf("got %s, then %s", live, reloaded)
	}
}

func TestInboundTranslation(t *testing.T) {
	wan := []string{"wan"}
	forward := func(edit func(*NAT)) NAT {
		n := NAT{Description: "F", Interfaces: wan, Protocol: "tcp", Destination: pf.Side{Net: "wanip", Port: "9000-9100"}, Target: pf.Side{Net: "10.0.1.9", Port: "8000"}}
		edit(&n)
		return n
	}
	const outside, inside = "tcp 192.0.2.1 203.0.113.10:9050", "tcp 10.0.2.5 203.0.113.10:9050"
	for name, c := range map[string]struct {
		packet, want string
		edit         func(*NAT)
	}{
		"a range moves":       {outside, "pass 1", func(*NAT) {}},
		"no filter":           {outside, "pass F", func(n *NAT) { n.SkipsFilter, n.Target.Port = true, "22" }},
		"exempt":              {outside, "block 0", func(n *NAT) { n.Exempt = true }},
		"an unknown target":   {outside, "uncertain", func(n *NAT) { n.Target.Net = "feed" }},
		"an unknown field":    {outside, "uncertain", func(n *NAT) { n.Unknown = "realm=staff" }},
		"from a table":        {outside, "uncertain", func(n *NAT) { n.Generated, n.Source = true, pf.Side{Net: "portal", Not: true} }},
		"reflected":           {inside, "pass 1", func(n *NAT) { n.Reflection = "purenat" }},
		"not reflected":       {inside, "block 0", func(n *NAT) { n.Reflection = "disable" }},
		"reflected, or not":   {inside, "uncertain", func(*NAT) {}},
		"one-to-one":          {"tcp 192.0.2.1 203.0.113.25:8050", "pass 1", func(*NAT) {}},
		"one-to-one, another": {"tcp 192.0.2.1 203.0.113.26:8050", "block 0", func(*NAT) {}},
	} {
		config := home("protocol=TCP destination_net=10.0.1.9 destination_port=8050")
		config.Forwards = []NAT{forward(c.edit)}
		config.OneToOnes = []NAT{{Interfaces: wan, Source: pf.Side{Net: "10.0.1.8/29"}, Target: pf.Side{Net: "203.0.113.24"}}}
		if got := config.Trace(packet(c.packet)); outcome(got) != c.want {
			t.Errorf("%s: got %+v, want %s", name, got, c.want)
		}
	}
}
