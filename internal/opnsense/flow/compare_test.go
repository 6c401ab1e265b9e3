package flow

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
)

func homeWith(rules string) *Config {
	return home(slices.DeleteFunc(strings.Split(rules, ";"), func(rule string) bool { return rule == "" })...)
}

// told returns the changes of a comparison without their rules.
func told(c Comparison) string {
	var lines []string
	for _, change := range c.Changes {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s %s %s", change.After.Verdict, change.Flows(), strings.Join(change.If, ", "))))
	}
	return strings.Join(append(lines, c.Doubts...), "; ")
}

func TestCompareNamesTheFlows(t *testing.T) {
	const web = "interface=opt1 protocol=TCP destination_port=web destination_net=lan"
	for _, c := range []struct{ before, after, want string }{
		{"", web, "pass tcp 80, 8000-8100 from VPN to LAN, the firewall (10.0.1.1)"},
		{"", "interface=opt1", "pass everything from VPN to anywhere"},
		{web, web + ";" + web + " action=block", ""},
		{"interface=lan", "interface=lan action=block source_net=range destination_net=192.0.2.0/24;interface=lan", "block everything from 10.0.1.3-10.0.1.6 in LAN to 192.0.2.0/24"},
		{"", "interface=lan source_net=most protocol=UDP destination_net=lanip", "pass udp from LAN (except 10.0.1.5) to the firewall (10.0.1.1)"},
		{"", "interface=wan protocol=ICMP icmptype=timex destination_net=wanip", "pass icmp timex from the internet to the firewall (203.0.113.10)"},
		{"", "interface=wan protocol=UDP source_port=123 destination_net=wanip", "pass udp (source port 123) from the internet to the firewall (203.0.113.10)"},
		{"", "interface=lan protocol=GRE destination_net=192.0.2.1 sched=day", `pass gre from LAN to 192.0.2.1 schedule "day" is active, whose times the API does not give`},
		{"sched=day source_net=feed tos=lowdelay max=5", "enabled=0;sched=day source_net=feed tos=lowdelay max=5 protocol=TCP;sched=day source_net=feed tos=lowdelay max=5", ""},
	} {
		before, after := homeWith(c.before), homeWith(c.after)
		before.Routes, after.Routes = before.Routes[:1], after.Routes[:1]
		if got := told(Compare(before, after, Ordinary)); got != c.want {
			t.Errorf("from %q to %q:\ngot  %s\nwant %s", c.before, c.after, got, c.want)
		}
	}
}

func TestCompareAsksForNoTable(t *testing.T) {
	before, after := home(), home("source_net=feed")
	after.Tables = func(netip.Addr) ([]string, error) { t.Error("a table was asked for"); return nil, nil }
	if Compare(before, after, Everything).Same() {
		t.Error("a pass for a feed changes nothing")
	}
}

func TestCompareSaysWhenItCannotBeSure(t *testing.T) {
	for _, part := range []Part{Rules, Forwards} {
		before, after := home("action=pass"), home("protocol=TCP destination_port=80", "action=pass")
		before.Unread = map[Part]string{part: "refused"}
		after.Unread = before.Unread
		if got := Compare(before, after, Everything); got.Same() || len(got.Changes) > 0 {
			t.Errorf("without the %s: got %+v", part, got)
		}
	}
}

// A dice makes rules and packets from few enough values that they often meet.
type dice struct{ *rand.Rand }

func (d dice) pick(choices string) string {
	all := strings.Split(choices, "|")
	return all[d.IntN(len(all))]
}

func (d dice) rule() string {
	const nets = "any|any|any|lan|opt1|wanip|(self)|most|range|10.0.1.9|10.0.1.10|10.0.0.0/8|192.0.2.0/24|203.0.113.26|2001:db8:1::/65"
	return fmt.Sprintf("action=%s quick=%s interface=%s direction=%s ipprotocol=%s protocol=%s source_net=%s source_not=%s destination_net=%s destination_port=%s %s",
		d.pick("pass|pass|block"), d.pick("1|1|0"), d.pick("|lan|wan|inside"), d.pick("in|in|in|out|any"), d.pick("inet|inet46"), d.pick("any|TCP|TCP|TCP/UDP|ICMP|ESP"),
		d.pick(nets), d.pick("0|0|0|1"), d.pick(nets), d.pick("||80|web|8050|8040-8060"), d.pick("|||||tag=A|tagged=A|source_port=53|icmptype=unreach|sched=day"))
}

func (d dice) config(rules []string) *Config {
	c := home(rules...)
	c.Reloaded = true
	c.OneToOnes = []NAT{{Interfaces: []string{"wan"}, Source: pf.Side{Net: "10.0.1.8/29"}, Target: pf.Side{Net: "203.0.113.24"}, Reflection: "disable"}}
	c.Forwards = []NAT{d.forward(), d.forward()}
	return c
}

func (d dice) forward() NAT {
	return NAT{
		Interfaces: []string{d.pick("wan|lan")}, Family: "inet", Protocol: "tcp", Reflection: d.pick("disable|purenat"), SkipsFilter: d.IntN(4) == 0,
		Destination: pf.Side{Net: d.pick("wanip|any"), Port: d.pick("9000-9100|80|web")}, Target: pf.Side{Net: d.pick("10.0.1.9|10.0.2.5"), Port: d.pick("|8000|80")},
	}
}

func (d dice) packet() Packet {
	hosts := d.pick("10.0.1.1|10.0.1.4|10.0.1.5|10.0.1.9|10.0.1.10|10.0.1.77|10.0.2.5|10.9.0.1|192.0.2.1|11.0.0.1|203.0.113.10|203.0.113.10|203.0.113.25|203.0.113.26|2001:db8:1::1|2001:db8:1::5|fe80::5")
	p := Packet{Protocol: d.pick("tcp|tcp|tcp|udp|icmp|esp"), In: d.pick("wan|lan|opt1"), Source: netip.MustParseAddr(hosts)}
	p.Destination = netip.MustParseAddr(d.pick("2001:db8:1::1|2001:db8:1:0:ffff::1|2a00::1"))
	if p.Source.Is4() {
		p.Destination = netip.MustParseAddr(d.pick("10.0.1.1|10.0.1.5|10.0.1.9|10.0.2.5|192.0.2.1|203.0.113.10|203.0.113.10|203.0.113.25|203.0.113.26"))
	}
	if HasPorts(p.Protocol) {
		p.Port, p.SourcePort = []uint16{22, 80, 8000, 8050, 8061, 9000, 9039, 9040, 9050, 9100}[d.IntN(10)], []uint16{53, 40000}[d.IntN(2)]
	}
	return p
}

// holds reports whether a packet is among the flows of a change.
func (c Change) holds(p Packet) bool {
	protocol := p.Protocol
	if protocol == "icmp" {
		protocol = map[bool]string{true: "icmp echoreq", false: "ipv6-icmp echoreq"}[p.Source.Is4()]
	}
	return c.In.ID == p.In && c.From.Contains(p.Source) && c.To.Contains(p.Destination) &&
		(c.Carries(protocol) || protocol == "esp" && c.Carries(unnamed)) &&
		(!HasPorts(p.Protocol) || c.Ports.Contains(p.Port) && c.SourcePorts.Contains(p.SourcePort))
}

func TestCompareAgreesWithTracingEachPacket(t *testing.T) {
	d, changed := dice{rand.New(rand.NewPCG(1, 2))}, 0
	for round := range 24 {
		var rules []string
		for range 7 {
			rules = append(rules, d.rule())
		}
		before := d.config(rules)
		after := *before
		switch at := 1 + d.IntN(len(rules)); round % 4 {
		case 0:
			after.Rules = slices.Insert(slices.Clone(before.Rules), at, home(d.rule()).Rules[1])
		case 1:
			after.Rules = append(slices.Delete(slices.Clone(before.Rules), at, at+1), before.Rules[at])
		case 2:
			after.Forwards = []NAT{d.forward(), before.Forwards[1]}
		case 3:
			after.Aliases = maps.Clone(before.Aliases)
			after.Aliases["range"] = Alias{Type: "host", Enabled: true, Content: []string{"10.0.1.5-10.0.1.9"}}
			after.Aliases["high"] = Alias{Type: "port", Enabled: true, Content: []string{"8050:9000"}}
		}
		got := Compare(before, &after, Everything)
		for range 600 {
			p, differs := d.packet(), false
			everyWorld(func(w *world, _ []string) {
				was, is := before.follow(w, p), after.follow(w, p)
				differs = differs || was.Verdict != is.Verdict || is.Verdict == Pass && was.arrives != is.arrives
			})
			listed := slices.ContainsFunc(got.Changes, func(c Change) bool { return c.holds(p) })
			if listed != differs && (differs || p.Protocol != "esp") {
				t.Fatalf("round %d: %+v is listed: %t, differs: %t\n%s", round, p, listed, differs, strings.Join(rules, "\n"))
			}
			if differs {
				changed++
			}
		}
	}
	if changed < 100 {
		t.Errorf("only %d packets changed, which proves little", changed)
	}
}

func manyRules(n int) (rules []string) {
	for i := range n {
		rules = append(rules, fmt.Sprintf("action=%s interface=%s protocol=TCP source_net=%s destination_net=192.0.%d.0/24 destination_port=%d",
			[]string{"pass", "block"}[i%2], []string{"lan", "opt1", "lan"}[i%3], []string{fmt.Sprint("10.0.1.", i%200), "any"}[i%5/4], i%100, 1000+i))
	}
	return rules
}

func TestACopyOfEveryRuleChangesNothing(t *testing.T) {
	rules := manyRules(400)
	if got := Compare(home(rules...), home(slices.Concat(rules, rules)...), Everything); !got.Same() {
		t.Errorf("got %s", told(got))
	}
}

func BenchmarkCompare(b *testing.B) {
	rules := manyRules(500)
	before := home(rules...)
	for name, after := range map[string]*Config{
		"one port":   home(append([]string{"interface=lan protocol=TCP destination_port=443"}, rules...)...),
		"everything": home(append([]string{"interface=lan"}, rules...)...),
		"a copy":     home(slices.Concat(rules, rules)...),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Compare(before, after, Ordinary)
			}
		})
	}
}
