package network_test

import (
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/keeper"
	"github.com/homenetmcp/homenet-mcp/internal/server"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// An address is a URL at which one box after another can answer.
type address struct {
	url string
	box atomic.Pointer[http.Handler]
}

func addressOf(t *testing.T, box http.Handler) *address {
	a := &address{}
	a.leadTo(box)
	a.url = testbed.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*a.box.Load()).ServeHTTP(w, r) }))
	return a
}

func (a *address) leadTo(box http.Handler) { a.box.Store(&box) }

var nothing = http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })

// installed returns a Pi-hole whose database was made some days ago.
func installed(t *testing.T, daysAgo int, mac string) *ftl.Server {
	made := time.Now().Truncate(24*time.Hour).AddDate(0, 0, -daysAgo)
	var running atomic.Bool
	sim := ftl.New(ftl.Options{Password: testbed.Password, MAC: mac, Now: func() time.Time {
		if running.Load() {
			return time.Now()
		}
		return made
	}})
	running.Store(true)
	t.Cleanup(sim.Close)
	return sim
}

func envFor(stateDir string, urls ...string) config.Env {
	env := config.Env{"HOMENET_STATE_DIR": stateDir, "PIHOLE_URL": urls[0], "PIHOLE_PASSWORD": testbed.Password}
	if len(urls) > 1 {
		maps.Copy(env, config.Env{"PIHOLE_NAME": "a", "PIHOLE_2_NAME": "b", "PIHOLE_2_URL": urls[1], "PIHOLE_2_PASSWORD": testbed.Password})
	}
	return env
}

// once makes a change in a process that then ends.
func once(t *testing.T, env config.Env, name string, arguments args) args {
	t.Helper()
	c, catalog := testbed.Open(t, env)
	defer catalog.Close()
	return made(c.OK(name, arguments))
}

// tomorrow opens a process in which every timed change is due.
func tomorrow(t *testing.T, env config.Env) (testbed.Caller, *server.Catalog) {
	c, catalog := testbed.Open(t, env)
	for _, k := range catalog.Network.Keepers {
		k.Journal().Now = func() time.Time { return time.Now().Add(24 * time.Hour) }
	}
	return c, catalog
}

func denied(sim *ftl.Server, name string) bool {
	return strings.Contains(sim.Snapshot(), name)
}

func TestUndoAndDeadlinesFollowARespelledURL(t *testing.T) {
	sim, dir := installed(t, 1, ""), t.TempDir()
	first := addressOf(t, sim)
	lasting := once(t, envFor(dir, first.url), block, args{"domains": "lasting.example"})
	timed := once(t, envFor(dir, first.url), block, args{"domains": "timed.example", "duration": "1h"})
	first.leadTo(nothing)

	second := addressOf(t, sim)
	c, catalog := testbed.Open(t, envFor(dir, second.url))
	c.Text("homenet_list_changes", nil, "lasting.example", "timed.example")
	c.OK("homenet_undo_change", lasting, `"changed":true`)
	catalog.Close()

	second.leadTo(nothing)
	c, _ = testbed.Open(t, envFor(dir, second.url))
	c.Text("homenet_list_changes", nil, "timed.example")

	c, catalog = tomorrow(t, envFor(dir, addressOf(t, sim).url))
	catalog.Resume()
	eventually(t, "ended", func() bool { return !denied(sim, "timed.example") })
	settled(c, timed, "expired")
	if denied(sim, "lasting.example") {
		t.Error("the undo left the entry")
	}
}

func TestASessionStaysWithItsURL(t *testing.T) {
	sim, dir := installed(t, 1, ""), t.TempDir()
	var sids [2]atomic.Value
	for i := range sids {
		url := testbed.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			sid := r.Header.Get("X-FTL-SID")
			if sid != "" && sid == sids[1-i].Load() {
				t.Error("a session id went to another address")
			} else if sid != "" {
				sids[i].Store(sid)
			}
			sim.ServeHTTP(w, r)
		}))
		once(t, envFor(dir, url), block, args{"domains": "a.example"})
		once(t, envFor(dir, url), block, args{"domains": "b.example"})
	}
}

func TestAnUnidentifiedJournalIsMergedWithTheBoxsOther(t *testing.T) {
	sim, dir := installed(t, 1, ""), t.TempDir()
	old, respelled := envFor(dir, addressOf(t, sim).url), envFor(dir, addressOf(t, sim).url)
	once(t, old, block, args{"domains": "old.example", "duration": "1h"})
	testbed.Must(t, state.For(dir, old["PIHOLE_URL"]).Remove("identity"))
	once(t, respelled, block, args{"domains": "new.example", "duration": "1h"})
	for _, env := range []config.Env{old, respelled} {
		c, catalog := testbed.Open(t, env)
		c.Text("homenet_list_changes", args{"pending": true}, "old.example", "new.example")
		catalog.Close()
	}
}

func TestADeadlineWaitsForItsOwnBox(t *testing.T) {
	home, away, dir := installed(t, 1, ""), installed(t, 2, ""), t.TempDir()
	at := addressOf(t, home)
	env := envFor(dir, at.url)
	once(t, envFor(t.TempDir(), addressOf(t, away).url), block, args{"domains": "a.example"})
	change := once(t, env, block, args{"domains": "a.example", "duration": "1h"})

	at.leadTo(away)
	c, catalog := tomorrow(t, env)
	done := catalog.Network.Keepers[0].Once(t.Context())
	if len(done) == 0 || !errors.Is(done[0].Err, state.ErrAnotherBox) {
		t.Errorf("the keeper reports %v", done)
	}
	c.Fails("homenet_undo_change", change, "another box answers")
	if log, err := keeper.LogIn(dir).Since(time.Time{}); err != nil || !strings.Contains(strings.Join(log, ""), "another box answers") {
		t.Errorf("the log has %q, %v", log, err)
	}
	c.OK(block, args{"domains": "b.example"})
	if text := c.Text("homenet_list_changes", nil, "b.example"); strings.Contains(text, "a.example") || !denied(away, "a.example") {
		t.Errorf("the boxes were confused: %s", text)
	}
	catalog.Close()

	at.leadTo(home)
	_, catalog = tomorrow(t, env)
	catalog.Resume()
	eventually(t, "ended", func() bool { return !denied(home, "a.example") })
}

func TestANewContainerAtTheSameURLIsTheSameBox(t *testing.T) {
	at := addressOf(t, installed(t, 1, ""))
	env := envFor(t.TempDir(), at.url)
	once(t, env, block, args{"domains": "a.example"})
	at.leadTo(installed(t, 1, ""))
	c, _ := testbed.Open(t, env)
	c.OK(block, args{"domains": "b.example"})
	c.Text("homenet_list_changes", nil, "a.example", "b.example")
}

func TestPiholesThatSwapAddressesKeepTheirChanges(t *testing.T) {
	one, other := installed(t, 1, ""), installed(t, 1, "") // as after a Teleporter copy
	a, b := addressOf(t, one), addressOf(t, other)
	env := envFor(t.TempDir(), a.url, b.url)
	change := once(t, env, block, args{"domains": "a.example", "instance": "a"})
	once(t, env, block, args{"domains": "a.example", "instance": "b"})
	a.leadTo(other)
	b.leadTo(one)
	once(t, env, "homenet_undo_change", change)
	if denied(one, "a.example") || !denied(other, "a.example") {
		t.Error("the undo went to the wrong Pi-hole")
	}
}

func TestClonesStayApart(t *testing.T) {
	const mac = "dc:a6:32:00:00:01"
	original, clone := installed(t, 1, mac), installed(t, 1, mac)
	clone.Restart()
	clone.Wait()
	a, b := addressOf(t, original).url, addressOf(t, clone).url

	t.Run("side by side", func(t *testing.T) {
		env := envFor(t.TempDir(), a, b)
		once(t, env, block, args{"domains": "a.example", "instance": "a"})
		once(t, env, block, args{"domains": "b.example", "instance": "b"})
		if dir := env["HOMENET_STATE_DIR"]; state.For(dir, a).Path("") == state.For(dir, b).Path("") {
			t.Error("they share a directory")
		}
	})
	t.Run("running at the same time", func(t *testing.T) {
		dir := t.TempDir()
		change := once(t, envFor(dir, b), block, args{"domains": "c.example"})
		c, _ := testbed.Open(t, envFor(dir, a))
		c.Fails("homenet_undo_change", change, "there is no change")
	})
}

func TestOnePiholeConfiguredTwiceIsRefused(t *testing.T) {
	sim := installed(t, 1, "")
	c, _ := testbed.Open(t, envFor(t.TempDir(), addressOf(t, sim).url, addressOf(t, sim).url))
	c.OK(block, args{"domains": "a.example", "instance": "a"})
	c.Fails(block, args{"domains": "b.example", "instance": "b"}, "PIHOLE_URL and PIHOLE_2_URL lead to the same box")
}

func TestStagedRulesFollowTheFirewall(t *testing.T) {
	for name, forbidden := range map[string][]string{"all traits": nil, "only the key": {"diagnostics/system", "get_interface_statistics"}} {
		t.Run(name, func(t *testing.T) {
			sim := testbed.NewFirewall(t, firewall.R267)
			limited := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if slices.ContainsFunc(forbidden, func(part string) bool { return strings.Contains(r.URL.Path, part) }) {
					http.Error(w, `{"status":403,"message":"Forbidden"}`, http.StatusForbidden)
					return
				}
				sim.ServeHTTP(w, r)
			})
			env := testbed.FirewallEnv(t, limited)
			env["OPNSENSE_ALLOW_WRITE"] = "true"
			once(t, env, toggle, args{"uuid": id(114), "enabled": true})

			env["OPNSENSE_URL"] = testbed.Serve(t, limited)
			c, _ := testbed.Open(t, env)
			c.Fails("opnsense_block_device", args{"device": "10.20.30.21"}, "staged changes")
			c.OK(apply, args{"mode": "revert"}, "Staged changes discarded: 1")
		})
	}
}

func TestAnotherFirewallAtTheSameURLIsLeftAlone(t *testing.T) {
	other := testbed.NewFirewall(t, firewall.R267)
	other.BecomeAnother()
	at := addressOf(t, testbed.NewFirewall(t, firewall.R267))
	env := testbed.FirewallEnv(t, nothing)
	env["OPNSENSE_URL"], env["OPNSENSE_ALLOW_WRITE"] = at.url, "true"
	change := once(t, env, toggle, args{"uuid": id(114), "enabled": true})
	at.leadTo(other)
	c, _ := testbed.Open(t, env)
	c.Fails("homenet_undo_change", change, "another box answers")
}
