package family_test

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/keeper"
	"github.com/homenetmcp/homenet-mcp/internal/server"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
	"github.com/tidwall/gjson"
)

type args = testbed.Args

// Mia's and Ben's devices are in the group Kids. Their father's has no client row.
const (
	mia, ben, dad = "10.20.1.150", "10.20.1.151", "10.20.1.152"
	bedtime       = "sun-thu 21:00-07:00 Europe/Berlin"
)

var (
	names = map[string]string{mia: "mia", ben: "ben", dad: "dad"}
	macs  = map[string]string{mia: "aa:bb:cc:00:00:01", ben: "aa:bb:cc:00:00:02", dad: "aa:bb:cc:00:00:03"}
)

// A home is two Pi-holes and a firewall, and a machine whose clock and keeper the test drives.
type home struct {
	testbed.Caller
	dns     [2]*ftl.Server
	fw      *firewall.Server
	env     config.Env
	catalog *server.Catalog
	clock   *atomic.Pointer[time.Time]
}

func newHome(t *testing.T) home {
	t.Parallel()
	h := home{fw: testbed.NewFirewall(t, firewall.R267), clock: new(atomic.Pointer[time.Time])}
	h.TB, h.env = t, testbed.FirewallEnv(t, h.fw)
	h.env["OPNSENSE_ALLOW_WRITE"] = "true"
	for i, prefix := range []string{"PIHOLE_", "PIHOLE_2_"} {
		sim := ftl.New(ftl.Options{Password: testbed.Password})
		t.Cleanup(sim.Close)
		if err := sim.ListenDNS(); err != nil {
			t.Fatal(err)
		}
		kids := sim.AddGroup("Kids", "")
		sim.AddClient(macs[mia], "", 0, kids)
		sim.AddClient(macs[ben], "", 0, kids)
		sim.AddDomain("deny", "exact", "ads.example", "")
		h.dns[i], h.env[prefix+"URL"], h.env[prefix+"PASSWORD"] = sim, testbed.Serve(t, sim), testbed.Password
	}
	for ip := range names {
		h.lease(ip, macs[ip], names[ip])
	}
	h.set("Mon 12:00")
	return h.machine(nil)
}

// machine returns another machine, with a state directory of its own and these settings too. An empty value unsets one.
func (h home) machine(env config.Env) home {
	h.env = maps.Clone(h.env)
	maps.Copy(h.env, env)
	maps.DeleteFunc(h.env, func(_, value string) bool { return value == "" })
	h.env["HOMENET_STATE_DIR"] = testbed.StateDir(h)
	h.Caller, h.catalog = testbed.Open(h.TB, h.env)
	h.catalog.Keeping.Launch = func(string) error { return nil }
	for _, k := range h.catalog.Network.Keepers {
		k.Journal().Now = func() time.Time { return *h.clock.Load() }
	}
	return h
}

// service returns another machine that runs only a keeper.
func (h home) service() home {
	other := h.machine(nil)
	other.catalog.Keeping.Role = keeper.Service
	return other
}

func (h home) withoutFirewall() home {
	env := config.Env{}
	for name := range h.env {
		if strings.HasPrefix(name, "OPNSENSE_") {
			env[name] = ""
		}
	}
	return h.machine(env)
}

func (h home) lease(ip, mac, name string) {
	h.fw.AddDevice(netip.MustParseAddr(ip), mac, name)
	for _, sim := range h.dns {
		sim.AddNeighbour(ip, mac)
		sim.Lookup(ip, "www.example", "A")
	}
}

// set sets the clock to a time in Berlin, in the week that begins on Monday, 7 January 2030.
func (h home) set(when string) {
	h.Helper()
	day, clock, _ := strings.Cut(when, " ")
	t, err := time.Parse(time.RFC3339, "2030-01-07T"+clock+":00+01:00")
	if err != nil {
		h.Fatal(err)
	}
	h.clock.Store(new(t.AddDate(0, 0, strings.Index("MonTueWedThuFriSatSun", day)/3)))
}

// at sets the clock, and lets the keeper work until it has nothing left to do.
func (h home) at(when string) {
	h.Helper()
	h.set(when)
	for range 3 {
		for _, k := range h.catalog.Network.Keepers {
			for _, done := range k.Once(h.Context()) {
				if done.Err != nil {
					h.Fatal(done.Subject, ": ", done.Err)
				}
			}
		}
	}
}

// blockedFor checks for whom both Pi-holes block a name.
func (h home) blockedFor(name, want string) {
	h.Helper()
	for i, sim := range h.dns {
		var got []string
		for _, ip := range []string{mia, ben, dad} {
			if sim.Lookup(ip, name, "A").IP == "0.0.0.0" {
				got = append(got, names[ip])
			}
		}
		if strings.Join(got, " ") != want {
			h.Fatalf("Pi-hole %d blocks %s for %q, want %q", i+1, name, got, want)
		}
	}
}

// walledFor checks whom the firewall keeps from the internet.
func (h home) walledFor(want string) {
	h.Helper()
	var got []string
	for _, ip := range []string{mia, ben, dad} {
		flow := h.OK("opnsense_trace_flow", args{"source": ip, "destination": "198.51.100.7", "protocol": "tcp", "port": 443})
		if flow.Get("verdict").Str != "pass" {
			got = append(got, names[ip])
		}
	}
	if strings.Join(got, " ") != want {
		h.Fatalf("the firewall blocks %q, want %q", got, want)
	}
}

func (h home) cutOff(want string) {
	h.Helper()
	h.blockedFor("www.anything.example", want)
	h.walledFor(want)
}

func (h home) snapshot() string { return h.dns[0].Snapshot() + h.dns[1].Snapshot() + h.fw.Snapshot() }

func (h home) isBackTo(before string) {
	h.Helper()
	if after := h.snapshot(); after != before {
		h.Fatalf("something is left:\n%s", testbed.Difference(before, after))
	}
}

// web sends a request to the first Pi-hole as its web interface would.
func (h home) web(method, path, body string) {
	h.Helper()
	send := func(method, path, body, sid string) string {
		request, reply := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("X-FTL-SID", sid)
		if h.dns[0].ServeHTTP(reply, request); reply.Code >= http.StatusBadRequest {
			h.Fatalf("%s %s: %s", method, path, reply.Body)
		}
		return reply.Body.String()
	}
	send(method, path, body, gjson.Get(send("POST", "/api/auth", `{"password":"`+testbed.Password+`"}`, ""), "session.sid").Str)
}
