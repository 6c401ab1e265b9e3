package pihole_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

func TestAListWithCredentialsWorksAndNeverShowsThem(t *testing.T) {
	b := fresh(t)
	const address = "https://me:SECRET@lists.example/hosts?token=SECRET&format=a+b"
	b.Sim.ServeList(address, "ads.example")
	outputs := []string{b.Changes("add_list", args{"url": address}).Raw, b.OK("refresh_gravity", nil, "1 of 1 enabled lists loaded").Raw}
	b.Blocked(true, anyone, "ads.example")
	outputs = append(outputs, b.Text("search_domain", args{"domain": "ads.example"}, "lists.example"))
	b.Sim.DropList(address)
	b.Sim.AddLog("ftl", "List "+address+" was inaccessible")
	outputs = append(outputs,
		b.OK("refresh_gravity", nil, "1 failed").Raw,
		b.Text("list_lists", nil, "format=a+b"),
		b.Text("messages", nil),
		b.Text("logs", nil, "inaccessible"),
		b.Text("logs", args{"contains": "me:S"}, "No rows"),
		b.Text("api_raw", args{"path": "/lists"}),
		b.Text("api_raw", args{"path": "/info/messages"}),
		b.Fails("update_list", args{"url": address + "x"}),
		b.Changes("update_list", args{"url": 1, "comment": "c"}).Raw,
		b.Changes("remove_list", args{"url": address, "confirm": true}).Raw)
	for _, text := range outputs {
		if strings.Contains(text, "SECRET") {
			t.Error(text)
		}
	}
}

func TestOnlyWebListsAreAdded(t *testing.T) {
	b := fresh(t)
	for _, address := range []string{"file:///etc/passwd", "FILE://localhost/etc/passwd", " file:/x", "/etc/passwd", "sftp://h/x", "http://a b/", "lists.example/x"} {
		b.Fails("add_list", args{"url": address}, "refused")
	}
	b.WroteNothing()
}

func slowGravity(t *testing.T) bed {
	t.Parallel()
	return newBed(t, ftl.New(ftl.Options{Release: testbed.FTLRelease, Password: testbed.Password, GravityTime: 400 * time.Millisecond}), nil)
}

// startGravity gives the simulator a copy of a request to run gravity, and returns once the run has begun.
func (b bed) startGravity(r *http.Request) {
	run := httptest.NewRequest(r.Method, r.URL.Path, nil)
	run.Header = r.Header.Clone()
	go b.Sim.ServeHTTP(httptest.NewRecorder(), run)
	b.untilGravityRuns()
}

func (b bed) untilGravityRuns() {
	for deadline := time.Now().Add(time.Minute); !b.Sim.GravityRunning() && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
}

func TestListWritesWaitForACancelledGravityRun(t *testing.T) {
	b := slowGravity(t)
	_, catalog := testbed.Open(t, b.Env)
	gravity, _ := catalog.Find("pihole_refresh_gravity")
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		b.untilGravityRuns()
		cancel()
	}()
	if text, ok := gravity.Call(ctx, nil, catalog.Redactor); ok {
		t.Fatal(text)
	}
	b.OK("block_domain", args{"domains": "a.example"})
	b.Sim.Wait()
	b.Blocked(true, anyone, "a.example")
}

func TestListWritesWaitForGravityThatOutlivedItsConnection(t *testing.T) {
	b := slowGravity(t)
	cut := b.behind(func(_ http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/api/action/gravity" {
			return false
		}
		b.startGravity(r)
		panic(http.ErrAbortHandler)
	})
	cut.Fails("refresh_gravity", nil, "may still be running")
	cut.process().OK("block_domain", args{"domains": "a.example"})
	b.Sim.Wait()
	b.Blocked(true, anyone, "a.example")
}

func TestGravityThatAProxyTurnedAwayHoldsNothingUp(t *testing.T) {
	b := fresh(t).behind(testbed.Answer("/api/action/gravity", http.StatusBadGateway, ""))
	b.Fails("refresh_gravity", nil, "proxy")
	b.OK("block_domain", args{"domains": "a.example"})
}

func TestAListThatGivesNoDomainsHasFailed(t *testing.T) {
	b := fresh(t)
	const address = "https://lists.example/dnsmasq.conf"
	b.Sim.ServeList(address, "address=/ads.example/")
	b.Sim.AddList("block", address, "")
	b.OK("refresh_gravity", nil, "0 of 1 enabled lists loaded, 1 failed", "cannot read its format")
	b.unprefixed().Text("homenet_health", nil, address, "cannot read its format")
}

func TestHealthDoesNotMissGravityJustAfterAStart(t *testing.T) {
	b := fresh(t)
	b.Sim.Restart()
	b.Sim.Wait()
	b = b.behind(testbed.Answer("/api/stats/summary", http.StatusOK, `{"gravity":{"domains_being_blocked":5,"last_update":0},"took":0}`))
	if text := b.unprefixed().Text("homenet_health", nil); strings.Contains(text, "old_gravity") {
		t.Error(text)
	}
}
