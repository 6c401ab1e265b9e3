package fleet_test

import (
	"fmt"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// syncs checks that a dry run promises what the sync then does, and that both say each of want.
func (b bed) syncs(changes int, want ...string) {
	b.Helper()
	for _, dry := range []bool{true, false} {
		result := b.OK("pihole_sync", args{"source": "main", "target": "spare", "prune": true, "dry_run": dry}, want...)
		if got := result.Get("changes").Array(); len(got) != changes {
			b.Fatalf("dry_run=%t gives %d changes, want %d: %s", dry, len(got), changes, result.Raw)
		}
	}
	b.OK("pihole_sync", args{"source": "main", "target": "spare", "prune": true}, append(want, `"changed":false`)...)
}

func TestASyncNamesALockedKeyAndCopiesTheRest(t *testing.T) {
	for _, c := range []struct {
		why           string
		lock          func(*ftl.Server)
		changes       int
		hosts, cnames string
	}{
		// tv.lan and old.lan each need both keys to change, so they stay as they are.
		{"FTLCONF_dns_hosts", func(s *ftl.Server) { s.ForceEnv("dns.hosts", s.Config("dns.hosts")) }, 2, "[10.0.0.5 tv.lan]", "[old.lan,tv.lan photos.lan,nas.lan]"},
		{"FTLCONF_dns_cnameRecords", func(s *ftl.Server) { s.ForceEnv("dns.cnameRecords", s.Config("dns.cnameRecords")) }, 2, "[10.0.0.5 tv.lan 10.0.0.1 nas.lan]", "[old.lan,tv.lan]"},
		{"misc.readOnly", func(s *ftl.Server) { s.Configure("misc.readOnly", true) }, 1, "[10.0.0.5 tv.lan]", "[old.lan,tv.lan]"},
		{"app_sudo", func(s *ftl.Server) { s.Configure("webserver.api.app_sudo", false) }, 1, "[10.0.0.5 tv.lan]", "[old.lan,tv.lan]"},
	} {
		t.Run(c.why, func(t *testing.T) {
			b := newBed(t, empty(), ftl.New(ftl.Options{Release: testbed.FTLRelease, Password: "web password", AppPassword: testbed.Password, AppSudo: true}))
			b.main.Sim.Configure("dns.hosts", []string{"10.0.0.1 nas.lan", "10.0.0.2 old.lan"})
			b.main.Sim.Configure("dns.cnameRecords", []string{"photos.lan,nas.lan", "tv.lan,nas.lan"})
			b.main.OK("pihole_block_domain", args{"domains": "a.example"})
			b.spare.Sim.Configure("dns.hosts", []string{"10.0.0.5 tv.lan"})
			b.spare.Sim.Configure("dns.cnameRecords", []string{"old.lan,tv.lan"})
			c.lock(b.spare.Sim)

			b.syncs(c.changes, "cannot be changed on the target", c.why)
			b.blocked(true, true, "10.0.0.9", "a.example")
			b.equal(fmt.Sprint(b.spare.Sim.Config("dns.hosts")), c.hosts)
			b.equal(fmt.Sprint(b.spare.Sim.Config("dns.cnameRecords")), c.cnames)
		})
	}
}

func TestASyncNamesWhatAProxyKeepsItFromEditing(t *testing.T) {
	b := newBed(t, empty(), empty()).spareBehind(testbed.DecodePath)
	b.main.Sim.AddList("block", "http://lists.example/hosts", "one comment")
	b.spare.Sim.AddList("block", "http://lists.example/hosts", "another")
	b.main.OK("pihole_block_domain", args{"domains": `^ad[0-9]+\.foo$`, "regex": true})
	b.syncs(1, "block list 1", "rewrites the paths")
	b.blocked(true, true, "10.0.0.9", "ad7.foo")
	b.equal(b.spare.Rows("pihole_list_lists", nil, "comment"), "another")
}

func TestASyncNamesRowsThatItDoesNotUnderstand(t *testing.T) {
	testbed.OnlyOnFTL(t, ftl.Next)
	b := newBed(t, empty(), empty())
	b.main.OK("pihole_block_domain", args{"domains": "a.example"})
	b.spare.OK("pihole_block_domain", args{"domains": "b.example"})
	b.main.Sim.AddUnknownRows()
	b.syncs(2, "redirect exact a.example", "does not understand")
	b.blocked(true, true, "10.0.0.9", "a.example")
	b.OK("homenet_undo_change", nil)
	b.blocked(false, true, "10.0.0.9", "b.example")
}
