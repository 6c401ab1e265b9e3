package legacy

import (
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
)

func TestCopiesDoWhatTheLegacyRuleDoes(t *testing.T) {
	form := NewRuleForm([]byte(`{"rule":{
		"interface":{"lan":{"value":"LAN"},"opt1":{"value":"IOT"}}, "gateway":{"WAN_GW":{"value":"WAN_GW"}}, "sched":[],
		"categories":{"c1":{"value":"Web"}}, "overload":{"a1":{"value":"nas"}}}}`),
		[]opnsense.Alias{{UUID: "a1", Name: "nas", Type: "host"}, {Name: "web", Type: "port"}})
	const rate = "protocol=TCP max-src-conn-rate=5 max-src-conn-rates=1"
	for _, c := range []struct {
		export string
		row    string // what the list says differently, or "-" for a rule that is not listed
		want   string // the fields of each copy, or the reason for which there is none
		remark string
	}{
		{"", "", "source_net=any destination_net=any destination_not=0", ""},
		{"source_net=lan,nas destination_net=opt1ip", "", "source_net=lan,nas destination_net=opt1ip", ""},
		{"source_net=nas,10.0.0.0/8", "", "source_net=nas | source_net=10.0.0.0/8", "becomes 2 rules"},
		{"source_net=nas,lan source_not=1", "", "source_net=nas source_not=1 | source_net=lan source_not=1", "becomes 2 rules"},
		{"source_net=lan source_not=1", "source_not=0", "source_not=0", ""},
		{"interface=lan,opt1 interfacenot=1", "", "interface=lan | interface=opt1", "becomes 2 rules"},
		{"interface=lan,opt9", "", "interface=lan", `interface "opt9"`},
		{"ipprotocol=inet46 destination_net=10.0.0.1", "", "ipprotocol=inet", "IP version"},
		{"", "ipprotocol=", "ipprotocol=inet46", "no IP version"},
		{"protocol=ICMP destination_port=80", "", "destination_port=", "destination_port=80, which had no effect"},
		{"protocol=TCP source_port=1024:any destination_port=80-80", "", "source_port=1024-65535 destination_port=80", ""},
		{"protocol=UDP source_port=domain destination_port=web", "", "source_port=53 destination_port=web", ""},
		{"protocol=ICMP ipprotocol=inet6 icmp6type=128", "icmp6-type=echoreq", "protocol=IPV6-ICMP icmp6type=128", ""},
		{"protocol=TCP", "tcpflags_any=1", "tcpflags_any=1", ""},
		{"action=block statetimeout=60 overload=virusprot", "", "statetimeout= overload=", "statetimeout=60"},
		{"sched=gone", "", "sched=", "sched=gone"},
		{"categories=Web,Gone", "", "categories=c1", `category "Gone"`},
		{rate + " overload=nas", "", "overload=a1", ""},
		{"description=" + strings.Repeat("é", 200), "", "description=" + strings.Repeat("é", 127), "description is cut"},

		{"interface=opt9", "", `interface "opt9" does not exist`, ""},
		{"destination_net=gone", "", `destination "gone" does not exist`, ""},
		{"protocol=TCP destination_port=gone", "", `port "gone"`, ""},
		{"gateway=GONE", "", `gateway "GONE" does not exist`, ""},
		{rate + " overload=gone", "", `overload table "gone"`, ""},
		{"destination_net=2001:db8::1", "", "not of its IP version", ""},
		{"statetimeout=60", "", "statetimeout only for TCP", ""},
		{"protocol=TCP", "os=Linux", "operating system", ""},
		{"protocol=IPV6-ICMP icmp6type=128", "icmp6-type=echoreq,fqdnreq", "ICMPv6 types", ""},
		{"enabled=0 side_net=nas", "-", "does not say which", ""},
	} {
		l := unlisted("id", record(strings.Fields(c.export)...))
		if c.row != "-" {
			l.Rule, l.Listed = listed(pf.ClassInterface, 0, strings.Fields(c.export+" "+c.row)...), true
		}
		copies, adjustments, err := form.Copy(l)
		if err != nil {
			if !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s: %v; want %s", c.export, err, c.want)
			}
			continue
		}
		if said := strings.Join(adjustments, "; "); !strings.Contains(said, c.remark) || c.remark == "" && said != "" {
			t.Errorf("%s: it says %q, want %q", c.export, said, c.remark)
		}
		wanted := strings.Split(c.want, " | ")
		if len(copies) != len(wanted) {
			t.Fatalf("%s: got %v, want %s", c.export, copies, c.want)
		}
		for i, want := range wanted {
			for pair := range strings.FieldsSeq(want) {
				name, value, isPair := strings.Cut(pair, "=")
				if !isPair || copies[i][name] != value {
					t.Errorf("%s: got %v, want %s", c.export, copies[i], pair)
				}
			}
		}
	}
}
