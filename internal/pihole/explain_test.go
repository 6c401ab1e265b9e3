package pihole_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

type explanation struct {
	Summary, Status string
	Blocked         bool
	Fix             *report.Fix
}

func demo(t *testing.T) bed {
	t.Parallel()
	return newBed(t, ftl.Household(ftl.Options{Release: testbed.FTLRelease, Password: testbed.Password}), nil)
}

func (b bed) decode(text []byte, into any) {
	b.Helper()
	if err := json.Unmarshal(text, into); err != nil {
		b.Fatalf("%v: %s", err, text)
	}
}

// answer calls a tool that must lead with a summary and stay small.
func (b bed) answer(name string, a args, into any) {
	b.Helper()
	text := b.Text(name, a)
	if len(text) >= 4096 || !strings.HasPrefix(text, `{"summary":`) {
		b.Fatalf("%d bytes: %s", len(text), text)
	}
	b.decode([]byte(text), into)
}

func (b bed) apply(fix *report.Fix) {
	b.Helper()
	text, _ := json.Marshal(fix.Arguments)
	var a args
	b.decode(text, &a)
	b.OK(strings.TrimPrefix(fix.Tool, "pihole_"), a, `"changed":true`)
}

func TestExplainAgreesWithRecordedVerdicts(t *testing.T) {
	b := fresh(t)
	file, err := os.ReadFile("../sim/ftl/testdata/verdicts.jsonl")
	testbed.Must(t, err)
	first, rest, _ := bytes.Cut(file, []byte("\n"))
	var setup struct {
		Groups, Clients, Domains, Lists []struct {
			Name, Client, Domain, Address, Type, Kind string
			Enabled                                   bool
			Groups                                    []int
			Entries                                   []string
		}
	}
	b.decode(first, &setup)
	// The simulator's helpers put what has no group in Default, so a disabled one stands in.
	orNone := func(groups []int) []int {
		if len(groups) == 0 {
			return []int{3}
		}
		return groups
	}
	for _, g := range setup.Groups[1:] {
		b.Sim.AddGroup(g.Name, "")
	}
	for _, g := range setup.Groups {
		b.OK("update_group", args{"name": g.Name, "enabled": g.Enabled})
	}
	for _, c := range setup.Clients {
		b.Sim.AddClient(c.Client, "", orNone(c.Groups)...)
	}
	for _, d := range setup.Domains {
		id := b.Sim.AddDomain(d.Type, d.Kind, d.Domain, "", orNone(d.Groups)...)
		if !d.Enabled {
			b.OK("update_domain", args{"domain": id, "enabled": false})
		}
	}
	for _, l := range setup.Lists {
		b.Sim.ServeList(l.Address, l.Entries...)
		b.Sim.AddList(l.Type, l.Address, "", l.Groups...)
	}
	b.Sim.RunGravity()
	for _, l := range setup.Lists {
		b.OK("update_list", args{"url": l.Address, "enabled": l.Enabled})
	}
	for _, name := range []string{"metrics.shop.example", "metrics.bank.example"} {
		b.Sim.ServeCNAME(name, "cloak.tracker.example")
		b.Sim.Lookup("127.0.0.99", name, "A") // only a logged query reveals the target
	}

	checked := 0
	for line := range bytes.Lines(rest) {
		var want struct {
			Client, Domain, Type, Status string
			Blocked                      bool
		}
		b.decode(line, &want)
		var got explanation
		b.answer("explain_domain", args{"domain": want.Domain, "client": want.Client, "type": want.Type}, &got)
		if got.Blocked != want.Blocked || strings.Replace(got.Status, "LOCAL", "FORWARDED", 1) != strings.Replace(want.Status, "CACHE", "FORWARDED", 1) {
			t.Errorf("%s: %s %s", line, got.Status, got.Summary)
		}
		checked++
	}
	if checked != 96 {
		t.Errorf("checked %d cases", checked)
	}
}

func TestExplainsFixTurnsTheVerdictRoundForThatDeviceOnly(t *testing.T) {
	b := demo(t)
	const tv, laptop = "10.20.1.202", "10.20.1.101"
	b.OK("update_domain", args{"domain": b.Sim.AddDomain("allow", "exact", "tracker.example", ""), "enabled": false})
	for name, blocked := range map[string]bool{"ads.example.com": true, "tracker.example": true, "metrics.shop.example": true, "click.shop.example": false, "new.example": false} {
		b.Sim.Lookup(tv, name, "A")
		var e explanation
		b.answer("explain_domain", args{"domain": name, "client": "living-room-tv"}, &e)
		b.apply(e.Fix)
		b.Blocked(!blocked, tv, name)
		b.Blocked(blocked, laptop, name)
	}
	b.OK("update_domain", args{"domain": "click.shop.example", "enabled": false})
	b.OK("explain_domain", args{"domain": "click.shop.example", "client": "laptop"}, `"tool":"pihole_remove_domains"`)

	var e explanation
	b.answer("explain_domain", args{"domain": "license.stream.example"}, &e)
	b.apply(e.Fix)
	b.Blocked(true, tv, "license.stream.example")
}

func TestExplainSaysWhatItCannotSee(t *testing.T) {
	b := demo(t)
	alias := args{"domain": "alias.example", "client": "laptop"}
	b.Sim.ServeCNAME("alias.example", "tracker.example")
	b.OK("explain_domain", alias, `"blocked":false`, "shows no CNAME")
	b.Sim.Lookup("10.20.1.202", "alias.example", "A")
	b.OK("explain_domain", alias, "GRAVITY_CNAME", `"cname_chain":["alias.example","tracker.example"]`)

	b.OK("block_domain", args{"domains": "nas.home.arpa"})
	b.Sim.Lookup("10.20.1.202", "files.home.arpa", "A")
	b.OK("explain_domain", args{"domain": "files.home.arpa"}, "DENYLIST_CNAME")
	b.OK("explain_domain", args{"domain": "files.home.arpa", "type": "txt"}, `"blocked":false`, `local alias of \"nas.home.arpa\"`)

	withoutLog := b.behind(testbed.Answer("/api/queries", http.StatusBadGateway, ""))
	withoutLog.OK("explain_domain", args{"domain": "a.games.example", "client": "tablet"}, `"status":"REGEX"`, `"via_groups":["Kids"]`, `"unavailable":{"query log"`)

	b.Fails("explain_domain", args{"domain": "a.example", "type": "AA"}, "AAAA")
	b.Fails("explain_domain", args{"domain": "a.example", "client": "toaster"}, "knows no device")
	b.OK("set_blocking", args{"enabled": false})
	b.OK("explain_domain", args{"domain": "ads.example.com"}, `"blocked":false`, "blocking is off", "pihole_set_blocking")
}

func TestExplainKnowsWhatIsAnsweredLocally(t *testing.T) {
	b := fresh(t)
	b.Sim.Configure("dns.hosts", []string{"10.0.0.1 nas.example"})
	b.Sim.Configure("dns.cnameRecords", []string{"files.example,nas.example", "out.example,far.example"})
	b.Sim.Configure("dhcp.active", true)
	b.Sim.AddLease(ftl.Lease{IP: "10.20.1.210", MAC: "aa:bb:cc:00:00:07", Name: "radio"})
	for name, want := range map[string]string{
		"nas.example": "10.0.0.1", "files.example": "alias of the local name", "out.example": "no address", "radio.lan": "10.20.1.210", "none.lan": "never forwards",
	} {
		b.OK("explain_domain", args{"domain": name}, `"status":"LOCAL"`, want)
	}
	b.OK("explain_domain", args{"domain": "nas.example", "type": "AAAA"}, `"status":"FORWARDED"`)
	b.Sim.Configure("dns.revServers", []string{"true,10.0.0.0/24,10.0.0.1,lan"})
	b.OK("explain_domain", args{"domain": "none.lan"}, `"status":"FORWARDED"`)
	b.Sim.AddDomain("deny", "exact", "nas.example", "")
	b.OK("explain_domain", args{"domain": "nas.example"}, `"status":"DENYLIST"`)
}
