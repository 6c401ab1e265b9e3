package pihole_test

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// on returns a bed for a test of one release's own behaviour.
func on(t *testing.T, opts ftl.Options) bed {
	testbed.OnlyOnFTL(t, opts.Release)
	t.Parallel()
	if opts.Password = testbed.Password; opts.AppPassword != "" {
		opts.Password = "web password"
	}
	return newBed(t, ftl.New(opts), nil)
}

func TestGravityAndListWritesWaitForARunBegunElsewhere(t *testing.T) {
	b := on(t, ftl.Options{Release: ftl.V68, GravityTime: time.Second})
	asked := make(chan struct{})
	var once sync.Once
	b = b.behind(func(_ http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/api/action/gravity" {
			once.Do(func() { // the web interface gets in just ahead
				b.startGravity(r)
				close(asked)
			})
		}
		return false
	})
	report := make(chan string)
	go func() {
		text, _ := b.Do("refresh_gravity", nil)
		report <- text
	}()
	<-asked
	b.process().OK("block_domain", args{"domains": "a.example"})
	if text := <-report; !strings.Contains(text, `"waited_for_another_run":true`) {
		t.Error(text)
	}
	b.Sim.Wait()
	b.Blocked(true, anyone, "a.example")
}

func TestAFailedGravityRunIsAnErrorAndHoldsNothingUp(t *testing.T) {
	b := on(t, ftl.Options{Release: ftl.V68})
	b.Sim.SetTrouble(ftl.Trouble{GravityFails: true})
	b.Fails("refresh_gravity", nil, "stopped early", "Gravity failed")
	b.OK("block_domain", args{"domains": "a.example"})
}

func TestNoTimerEndsWithBlockingOffUnlessItWasOff(t *testing.T) {
	t.Parallel()
	var ahead atomic.Int64
	now := func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) }
	b := newBed(t, ftl.New(ftl.Options{Release: testbed.FTLRelease, Password: testbed.Password, Now: now}), nil)
	b.Fails("set_blocking", args{"enabled": true, "duration": "1h"}, "Leave duration out")
	b.OK("set_blocking", args{"enabled": false, "duration": "1m"})
	b.Fails("set_blocking", args{"enabled": true, "duration": "1h"}, "Leave duration out")
	b.OK("set_blocking", args{"enabled": false, "duration": "2m"})
	b.OK("restart_ftl", nil, "still ends at")
	ahead.Store(int64(3 * time.Minute))
	b.OK("overview", nil, `"blocking":"enabled"`)
}

func TestAWriteIsReadBackThroughASecondOutage(t *testing.T) {
	b := on(t, ftl.Options{Release: ftl.V69, Relapse: 300 * time.Millisecond})
	b.OK("set_cname_record", args{"alias": "a.lan", "target": "b.lan"}, `"changed":true`)
	b.OK("restart_ftl", nil)
	b.OK("block_domain", args{"domains": "a.example"})
}

func TestAnOldCNAMEThatIsNoLongerValid(t *testing.T) {
	const old = "bad!name,nas.lan"
	seeded := func(t *testing.T) bed {
		b := on(t, ftl.Options{Release: ftl.V69})
		b.Sim.Configure("dns.cnameRecords", []string{"a.lan,b.lan,nas.lan", old, "c.lan,nas.lan"})
		return b
	}
	t.Run("lets others be removed, and is named when it stops a new one", func(t *testing.T) {
		b := seeded(t)
		b.Changes("remove_cname_record", args{"alias": "c.lan"})
		b.Fails("set_cname_record", args{"alias": "a.lan", "target": "tv.lan"}, old, "pihole_remove_config_array_item", "Nothing was changed")
		b.config("dns.cnameRecords", `["a.lan,b.lan,nas.lan" "bad!name,nas.lan"]`)
		b.OK("remove_config_array_item", args{"key": "dns.cnameRecords", "value": old})
		b.Changes("set_cname_record", args{"alias": "a.lan", "target": "tv.lan"})
	})
	t.Run("stops nothing if FTL validates only the item that is added", func(t *testing.T) {
		b := seeded(t)
		b = b.behind(func(w http.ResponseWriter, r *http.Request) bool {
			if r.Method != http.MethodPut {
				return false
			}
			items, _ := b.Sim.Config("dns.cnameRecords").([]string)
			b.Sim.Configure("dns.cnameRecords", slices.DeleteFunc(items, func(item string) bool { return item == old }))
			b.Sim.ServeHTTP(w, r)
			items, _ = b.Sim.Config("dns.cnameRecords").([]string)
			b.Sim.Configure("dns.cnameRecords", append(items, old))
			return true
		})
		b.Changes("set_cname_record", args{"alias": "a.lan", "target": "tv.lan"})
		b.config("dns.cnameRecords", `["c.lan,nas.lan" "b.lan,nas.lan" "a.lan,tv.lan" "bad!name,nas.lan"]`)
		if n := b.Sim.Restarts(); n != 1 {
			t.Errorf("%d restarts", n)
		}
	})
}

func TestAnAppPasswordThatIsNotShownTheSessionsStillWorks(t *testing.T) {
	b := on(t, ftl.Options{Release: ftl.V69, AppPassword: testbed.Password})
	b.Fails("sessions", nil, "shows its sessions only to")
	b.Changes("block_domain", args{"domains": "a.example"})
}

func TestADryRunOfALockedSettingFailsAsTheWriteDoes(t *testing.T) {
	t.Parallel()
	for want, lock := range map[string]func(*ftl.Server){
		"FTLCONF_dns_hosts":              func(s *ftl.Server) { s.ForceEnv("dns.hosts", []string{}) },
		"misc.readOnly":                  func(s *ftl.Server) { s.Configure("misc.readOnly", true) },
		"Turn on webserver.api.app_sudo": func(s *ftl.Server) { s.Configure("webserver.api.app_sudo", false) },
	} {
		b := newBed(t, ftl.New(ftl.Options{Release: testbed.FTLRelease, Password: "web password", AppPassword: testbed.Password, AppSudo: true}), nil)
		lock(b.Sim)
		b.Fails("set_dns_record", args{"hostname": "a.lan", "ip": "10.0.0.1", "dry_run": true}, want)
		b.Fails("set_dns_record", args{"hostname": "a.lan", "ip": "10.0.0.1"}, "Nothing was changed")
	}
}

func TestALeaseThatTheResolverDeletesLateIsDeleted(t *testing.T) {
	b := on(t, ftl.Options{Release: ftl.V69})
	b.Sim.Configure("dhcp.active", true)
	b.Sim.AddLease(ftl.Lease{IP: "10.0.0.9", MAC: "00:00:5e:00:53:09"})
	b.Sim.SetTrouble(ftl.Trouble{ResolverLag: 200 * time.Millisecond})
	b.Changes("remove_dhcp_lease", args{"ip": "10.0.0.9"})
}

func TestSystemInfoNamesAnUnreadableLoadAndGivesTheRest(t *testing.T) {
	b := on(t, ftl.Options{Release: ftl.V69})
	b.Sim.SetTrouble(ftl.Trouble{NoLoad: true})
	b.OK("system_info", nil, `"ftl":"v6.9"`, `"unavailable":{"system":`)
}

func TestAPartialSearchShowsTheListLinesThatCoverAName(t *testing.T) {
	b := on(t, ftl.Options{Release: ftl.V69})
	b.Sim.ServeList("http://lists.example/abp", "||ads.example^", "x.ads.example.net")
	b.Sim.AddList("block", "http://lists.example/abp", "")
	b.Sim.RunGravity()
	b.Equal(b.Rows("search_domain", args{"domain": "x.ads.example", "partial": true}, "match"), "||ads.example^ x.ads.example.net")
}

func TestARegexWhoseMeaningDependsOnTheReleaseNeedsConfirm(t *testing.T) {
	b := fresh(t)
	for _, regex := range []string{`^a{,3}`, `^(a+)\1*$`} {
		b.Fails("block_domain", args{"domains": regex, "regex": true}, "could not be checked", "confirm=true")
	}
	b.WroteNothing()
}
