//go:build live

package live

import (
	"errors"
	"maps"
	"net/netip"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/net/dns/dnsmessage"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

const kid, teen, parent = "127.78.0.2", "127.78.0.3", "127.78.0.4"

// A family is two real Pi-holes on loopback, with kid in a group, and a server for both.
type family struct {
	testbed.Caller
	piholes []pihole
	env     config.Env
	kids    string
}

func startFamily(t *testing.T) family {
	f := family{env: liveEnv(t, "PIHOLE_2"), piholes: []pihole{startBox(t, "PIHOLE"), startBox(t, "PIHOLE_2")}, kids: label + " kids"}
	maps.Copy(f.env, liveEnv(t, "PIHOLE"))
	for _, p := range f.piholes {
		if !netip.MustParseAddr(p.self()).IsLoopback() {
			t.Skip("the Pi-holes are not on loopback, where a test can ask from any address")
		}
		p.lend("add_group", args{"name": f.kids})
		p.lend("add_client", args{"client": kid, "groups": []string{f.kids, "Default"}})
		p.lend("block_domain", args{"domains": "ads." + zone})
		before := p.PiholeSnapshot()
		t.Cleanup(func() {
			if after := p.PiholeSnapshot(); after != before {
				t.Errorf("something is left:\n%s", testbed.Difference(before, after))
			}
		})
	}
	f.Caller, _ = start(t, f.env, nil)
	return f
}

// blockedFor checks on both Pi-holes that a name is blocked for these addresses and no other.
func (f family) blockedFor(name string, want ...string) {
	f.Helper()
	for _, p := range f.piholes {
		for _, from := range []string{kid, teen, parent} {
			p.blocked(strings.Contains(strings.Join(want, " "), from), name, from)
		}
	}
}

// restrictions is the part of TestPihole that needs neither loopback nor a second Pi-hole.
func restrictions(p pihole) {
	name := "restricted." + zone
	p.Changes("homenet_restrict", args{"who": p.self(), "domains": name, "name": label})
	p.blocked(true, name, "")
	p.Text("homenet_list_restrictions", nil, label, "in force")
	p.Changes("homenet_lift_restriction", args{"name": label})
	p.blocked(false, name, "")
}

func TestFamily(t *testing.T) {
	f := startFamily(t)
	f.Changes("homenet_restrict", args{"who": []string{f.kids, teen}, "services": "social", "domains": "games." + zone, "name": label})
	f.Changes("homenet_restrict", args{"who": f.kids, "safesearch": true})
	f.blockedFor("www.tiktok.com", kid, teen)
	f.blockedFor("a.games."+zone, kid, teen)
	f.blockedFor("www." + zone)
	isSafe := func() {
		t.Helper()
		for _, p := range f.piholes {
			for name, host := range map[string]string{
				"www.google.co.uk": "forcesafesearch.google.com", "www.bing.com": "strict.bing.com", "duckduckgo.com": "safe.duckduckgo.com",
			} {
				for _, qtype := range []dnsmessage.Type{dnsmessage.TypeA, dnsmessage.TypeAAAA} {
					safe := p.ask(host, parent, qtype)
					if got := p.ask(name, kid, qtype); got != safe || safe != "" && p.ask(name, parent, qtype) == safe {
						t.Fatalf("%s %s is %q for the child, and the safe host is %q", name, qtype, got, safe)
					}
				}
				if got := p.ask(name, kid, dnsmessage.TypeHTTPS); got != "" {
					t.Fatalf("%s has an HTTPS record for the child", name)
				}
			}
		}
	}
	isSafe()

	f.OK("pihole_block_domain", args{"instance": "all", "services": "youtube", "groups": f.kids})
	f.blockedFor("m.youtube.com", kid) // although SafeSearch has the older regex for it
	f.OK("homenet_undo_change", nil)

	f.OK("pihole_set_blocking", args{"instance": "all", "enabled": false, "client": kid})
	f.blockedFor("ads."+zone, teen, parent)
	f.blockedFor("www.tiktok.com", kid, teen)
	isSafe()
	f.Changes("homenet_restrict", args{"who": f.kids, "internet": true, "name": label + " off"})
	f.blockedFor("www."+zone, kid)
	f.blockedFor("www.bing.com", kid) // which it has had the safe address for
	f.blockedFor("printer.lan")
	f.OK("pihole_add_client", args{"instance": "all", "client": parent, "groups": []string{f.kids, "Default"}})
	f.blockedFor("www."+zone, kid, parent)
	f.OK("homenet_undo_change", nil)
	f.Changes("homenet_lift_restriction", args{"name": label + " off"})
	f.OK("pihole_set_blocking", args{"instance": "all", "enabled": true, "client": kid})
	f.blockedFor("ads."+zone, kid, teen, parent)

	f.Text("homenet_list_restrictions", args{"who": teen}, label, "in force")
	f.Changes("homenet_lift_restriction", args{"who": []string{f.kids, teen}})
	f.blockedFor("www.tiktok.com")

	// FTL crashes if it gets these in one request.
	f.OK("pihole_block_domain", args{"instance": "all", "regex": true, "domains": []string{"^a." + zone + ";querytype=A", "^b." + zone + ";querytype=A"}})
	f.blockedFor("b."+zone, kid, teen, parent)
	f.OK("homenet_undo_change", nil)
}

// TestBedtime has a server set up a schedule and quit. A keeper with a state directory of its own then begins and ends it.
// With LIVE_OPNSENSE_FAMILY_MAC, the MAC of a device that the firewall knows, the firewall takes part.
func TestBedtime(t *testing.T) {
	f := startFamily(t)
	walled := func(bool) {}
	if mac := os.Getenv("LIVE_OPNSENSE_FAMILY_MAC"); mac != "" {
		maps.Copy(f.env, liveEnv(t, "OPNSENSE"))
		for _, p := range f.piholes {
			p.lend("add_client", args{"client": mac, "groups": []string{f.kids, "Default"}})
		}
		f.Caller, _ = start(t, f.env, nil)
		walled = f.firewallCheck(mac)
	}
	keeperEnv := maps.Clone(f.env)
	keeperEnv["HOMENET_STATE_DIR"], keeperEnv["TZ"] = testbed.StateDir(t), "Asia/Tokyo"
	keeper := exec.Command(testbed.Build(t), "keep")
	keeper.Env, keeper.Stderr = testbed.Environ(keeperEnv), os.Stderr
	if err := keeper.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(keeper.Process.Signal(syscall.SIGTERM), keeper.Wait()); err != nil {
			t.Error(err)
		}
	})

	begins := time.Now().UTC().Add(time.Minute).Truncate(time.Second)
	ends := begins.Add(30 * time.Second)
	laptop, session := start(t, f.env, nil)
	laptop.OK("homenet_restrict", args{
		"who": f.kids, "internet": true, "name": label, "schedule": "daily " + begins.Format(time.TimeOnly) + "-" + ends.Format(time.TimeOnly) + " UTC",
	}, "waiting for its schedule")
	if err := session.Close(); err != nil {
		t.Fatal(err)
	}
	f.blockedFor("www." + zone)
	for _, step := range []struct {
		at time.Time
		on bool
	}{{begins, true}, {ends, false}} {
		time.Sleep(time.Until(step.at))
		for _, p := range f.piholes {
			eventually(t, func() bool { return (p.ask("www."+zone, kid, dnsmessage.TypeA) == "0.0.0.0") == step.on })
			p.blocked(false, "www."+zone, parent)
		}
		t.Logf("on = %t: the Pi-holes followed within %s", step.on, time.Since(step.at))
		walled(step.on)
		t.Logf("on = %t: every box followed within %s", step.on, time.Since(step.at))
	}
	f.OK("homenet_lift_restriction", args{"name": label}, `"state":"ended"`)
}

// firewallCheck returns a function that waits until the firewall blocks a device, or no longer does.
// At the test's end the loaded rules must be as they were.
func (f family) firewallCheck(mac string) func(on bool) {
	rules := func() string {
		text, err := os.ReadFile(os.Getenv("LIVE_OPNSENSE_RULES_DEBUG"))
		if err != nil {
			f.Fatal("LIVE_OPNSENSE_RULES_DEBUG: ", err)
		}
		return string(text)
	}
	before := rules()
	f.Cleanup(func() {
		if after := rules(); after != before {
			f.Errorf("the rules are not as they were:\n%s", testbed.Difference(before, after))
		}
	})
	addresses := f.Page("homenet_list_devices", args{"search": mac}).Get("items.0.addresses").Array()
	return func(on bool) {
		rule := regexp.MustCompile(`(?m)^block in log quick inet from \{?\$(homenet_restrict_\w+)\}? to \{?any`).FindStringSubmatch(rules())
		if rule == nil || addresses == nil {
			f.Fatalf("the device has the addresses %v, and the rules are:\n%s", addresses, rules())
		}
		eventually(f, func() bool {
			table := f.Text("opnsense_get_alias_contents", args{"alias": rule[1]})
			return !slices.ContainsFunc(addresses, func(ip gjson.Result) bool { return strings.Contains(table, ip.Str) != on })
		})
	}
}

func eventually(t testing.TB, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(25 * time.Second); !holds(); time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the state has not changed")
		}
	}
}
