package opnsense_test

import (
	"maps"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/flow"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

func bareBox(t *testing.T, api http.Handler) *remote.Firewall {
	address, err := url.Parse(testbed.Serve(t, api))
	if err != nil {
		t.Fatal(err)
	}
	b := remote.New(opn.Options{
		Endpoint: rest.Endpoint{Box: "the firewall", Env: "OPNSENSE", URL: address, Timeout: time.Minute},
		Key:      testbed.Key, Secret: testbed.Secret, Redactor: redact.New(), State: state.For("", ""),
	})
	t.Cleanup(func() { b.Close(t.Context()) })
	return b
}

// fieldsOf reads name=value pairs.
func fieldsOf(text string) map[string]string {
	fields := map[string]string{}
	for pair := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(pair, "=")
		fields[name] = value
	}
	return fields
}

// edits are the fields of items, by uuid.
type edits = map[string]map[string]string

// propose reads the saved rules, and returns them with the configuration that p leads to.
func propose(t *testing.T, fw *remote.Firewall, p ruleset.Proposal) (*ruleset.Saved, *flow.Config) {
	ctx := rest.WithPermit(t.Context(), rest.Permit{Uses: opnsense.Operations})
	saved, err := ruleset.Read(ctx, fw)
	if err != nil {
		t.Fatal(err)
	}
	return saved, ruleset.Propose(ctx, fw, saved, p)
}

func accessAfter(t *testing.T, fw *remote.Firewall, p ruleset.Proposal) (doubt string, err error) {
	saved, after := propose(t, fw, p)
	return saved.AccessIn(after, p)
}

func newItem(text string) edits { return edits{id(900): fieldsOf(text)} }

func TestLockOut(t *testing.T) {
	type (
		proposal = ruleset.Proposal
		entries  = map[string][]string
	)
	const lan, vpn = "10.20.1.101", "10.20.99.2"
	const admin = "sequence=5000 interface=opt3 action=pass protocol=TCP destination_net=(self) destination_port=443 description=Admin"
	// Edits under these keys stand for the uuids of the admin rule and of an alias.
	const theRule, aliasPrefix = "admin", "alias:"
	rule := func(text string) proposal { return proposal{Rules: newItem(text)} }
	alias := func(name, text string) proposal {
		return proposal{Aliases: edits{aliasPrefix + name: fieldsOf(text)}}
	}
	hide, forwards, rules := []string{"/api/diagnostics/firewall/query_states"}, []string{"/api/firewall/d_nat"}, []string{"/api/firewall/filter/search"}

	for name, c := range map[string]struct {
		from     string
		saved    []string
		denied   []string
		proposal proposal
		want     string // the start of the outcome, and after a colon a part of the reason
	}{
		"the saved configuration":        {from: vpn, want: "safe"},
		"a saved cut-off":                {from: vpn, saved: []string{"action=block description=Staged"}, want: "refused:Staged"},
		"an edit beside a saved cut-off": {from: vpn, saved: []string{"action=block"}, proposal: rule("action=pass interface=lan"), want: "doubt:with or without"},
		"a reload of a saved cut-off":    {from: vpn, saved: []string{"action=block"}, proposal: alias("cameras", "content=10.20.30.9"), want: "refused"},
		"a repair":                       {from: vpn, saved: []string{"action=block sequence=50"}, proposal: rule("action=pass sequence=40"), want: "safe"},
		"anti-lockout covers the LAN":    {from: lan, proposal: rule("action=block"), want: "safe"},
		"and no other interface":         {from: vpn, proposal: rule("action=block description=All"), want: "refused:All"},
		"a block after our pass":         {from: vpn, proposal: rule("action=block interface=opt3"), want: "safe"},
		"a block before it":              {from: vpn, proposal: rule("action=block interface=opt3 sequence=1"), want: "refused"},
		"a block on all but the LAN":     {from: vpn, proposal: rule("action=block interface=lan interfacenot=1"), want: "refused"},
		"deleting our pass":              {from: vpn, proposal: proposal{Rules: edits{theRule: nil}}, want: "refused:Default deny"},
		"disabling it":                   {from: vpn, proposal: proposal{Rules: edits{theRule: {"enabled": "0"}}}, want: "refused"},
		"scheduling it":                  {from: vpn, proposal: proposal{Rules: edits{theRule: {"sched": "work"}}}, want: "doubt:schedule"},
		"routing it elsewhere":           {from: vpn, proposal: proposal{Rules: edits{theRule: {"gateway": "WAN_GW"}}}, want: "doubt:WAN_GW"},
		"an old schedule":                {from: vpn, saved: []string{"action=block sched=night"}, proposal: rule("action=pass interface=lan"), want: "safe"},
		"a negated empty alias":          {from: vpn, proposal: rule("action=block source_net=quarantine source_not=1"), want: "refused"},
		"emptying a negated alias": {
			from: vpn, saved: []string{"action=block source_net=private_nets source_not=1"}, proposal: alias("private_nets", "enabled=0"), want: "refused",
		},
		"renaming it": {
			from: vpn, saved: []string{"action=block source_net=private_nets source_not=1"}, proposal: alias("private_nets", "name=inside"), want: "safe",
		},
		"removing our entry": {
			from: vpn, saved: []string{"action=block source_net=private_nets source_not=1"}, proposal: proposal{Removed: entries{"private_nets": {"10.0.0.0/8"}}}, want: "refused",
		},
		"us in a nested alias":       {from: vpn, saved: []string{"action=block source_net=servers"}, proposal: alias("nas", "content="+vpn), want: "refused"},
		"a host name in a block":     {from: vpn, proposal: alias("blocked_hosts", "content=who.example"), want: "doubt:refreshed"},
		"our port in a port alias":   {from: vpn, saved: []string{"action=block protocol=TCP destination_port=web_ports"}, proposal: alias("web_ports", "content=1:500"), want: "refused"},
		"us in a table":              {from: vpn, proposal: proposal{Added: entries{"quarantine": {"10.20.99.0/24"}}}, want: "refused:Quarantine"},
		"another in a table":         {from: vpn, proposal: proposal{Added: entries{"quarantine": {"10.20.99.3"}}}, want: "safe"},
		"a forward of the GUI":       {from: vpn, proposal: proposal{Forwards: newItem("interface=opt3 protocol=tcp destination.port=443 target=nas")}, want: "refused:10.20.1.10:443"},
		"the same on the LAN":        {from: lan, proposal: proposal{Forwards: newItem("interface=lan protocol=tcp destination.port=443 target=nas")}, want: "safe"},
		"unread forwards":            {from: vpn, denied: forwards, proposal: rule("action=pass interface=lan"), want: "safe"},
		"unread forwards on the LAN": {from: lan, denied: forwards, want: "safe"},
		"unread rules":               {from: vpn, denied: rules, proposal: alias("nas", "content=10.20.1.9"), want: "doubt:filter rules could not be read"},
		"unread rules, another host": {from: vpn, denied: rules, proposal: proposal{Added: entries{"quarantine": {"10.20.30.9"}}}, want: "safe"},
		"hidden, the saved rules":    {from: vpn, denied: hide, want: "doubt:hides"},
		"hidden, a pass":             {from: vpn, denied: hide, proposal: rule("action=pass interface=opt1"), want: "safe"},
		"hidden, one device":         {from: vpn, denied: hide, proposal: rule("action=block source_net=10.20.99.7"), want: "safe"},
		"hidden, another port":       {from: vpn, denied: hide, proposal: rule("action=block protocol=TCP destination_port=25"), want: "safe"},
		"hidden, a network":          {from: vpn, denied: hide, proposal: rule("action=block source_net=10.20.99.0/28"), want: "doubt:hides"},
		"hidden, deleting a pass":    {from: vpn, denied: hide, proposal: proposal{Rules: edits{theRule: nil}}, want: "doubt:hides"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sim := testbed.NewFirewall(t, firewall.R267)
			gui := map[string]string{lan: "10.20.1.1:443", vpn: "10.20.99.1:443"}[c.from]
			sim.PlaceClient(netip.MustParseAddr(c.from), netip.MustParseAddrPort(gui))
			adminID := sim.AddRule(fieldsOf(admin))
			for _, text := range c.saved {
				sim.AddRule(fieldsOf(text))
			}
			if fields, ok := c.proposal.Rules[theRule]; ok {
				c.proposal.Rules = edits{adminID: fields}
			}
			for key, fields := range maps.Clone(c.proposal.Aliases) {
				rows := against(t, sim).Page("search_aliases", nil).Get(`items.#(name=="` + strings.TrimPrefix(key, aliasPrefix) + `").uuid`)
				c.proposal.Aliases = edits{rows.Str: fields}
			}

			sim.Forbid(c.denied...)
			got, err := accessAfter(t, bareBox(t, sim), c.proposal)
			switch {
			case err != nil:
				got = err.Error()
			case got == "":
				got = "safe"
			default:
				got = "doubt: " + got
			}
			if outcome, reason, _ := strings.Cut(c.want, ":"); !strings.HasPrefix(got, outcome) || !strings.Contains(got, reason) {
				t.Errorf("got %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestACutOffOfOneOfSeveralClientsBehindAProxyIsOnlyADoubt(t *testing.T) {
	sim := testbed.NewFirewall(t, firewall.R267)
	sim.AddRule(fieldsOf("interface=opt3 action=pass"))
	sim.AddState(firewall.State{Source: netip.MustParseAddrPort("10.20.99.2:1025"), Destination: netip.MustParseAddrPort("10.20.99.1:443")})
	doubt, err := accessAfter(t, bareBox(t, sim), ruleset.Proposal{Rules: newItem("action=block")})
	if err != nil || !strings.Contains(doubt, "from 10.20.99.2") {
		t.Errorf("got %q, %v", doubt, err)
	}
}

func TestShadows(t *testing.T) {
	b := bareBox(t, testbed.NewFirewall(t, firewall.R267))
	for rule, want := range map[string]string{
		"action=block interface=lan source_net=10.20.1.50":                                         "Default allow LAN to any",
		"action=block interface=lan ipprotocol=inet46 protocol=TCP destination_port=23":            "Default allow LAN to any",
		"action=pass interface=opt1 source_net=cameras destination_net=servers":                    "IoT isolation",
		"action=pass interface=opt2 protocol=TCP destination_net=opt2ip destination_port=443":      "No GUI from untrusted",
		"action=block interface=opt2 protocol=TCP destination_net=192.0.2.1 destination_port=http": "Guest web only",
		"action=block interface=opt2 protocol=TCP destination_net=192.0.2.1 destination_port=1-80": "",
		"action=block interface=lan source_net=10.20.1.50 sequence=1":                              "",
		"action=block source_net=10.20.1.50":                                                       "",
		"action=block interface=lan direction=out":                                                 "",
		"action=block interface=lan enabled=0":                                                     "",
		"action=pass interface=opt3":                                                               "",
		"action=pass interface=wan protocol=TCP destination_port=22":                               "",
	} {
		_, after := propose(t, b, ruleset.Proposal{Rules: newItem(rule)})
		got := ""
		if by := after.Survey().Shadow(after.RuleAt(id(900))); by != nil {
			got = by.Description
		}
		if !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q, want %q", rule, got, want)
		}
	}
}
