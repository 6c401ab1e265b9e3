package fleet_test

import (
	"maps"
	"net/http"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

func TestMain(m *testing.M) { testbed.OnEachFTL(m) }

type args = testbed.Args

// A bed is a server for two Pi-holes, main and spare, which also have a server each.
type bed struct {
	testbed.Caller
	main, spare testbed.Pihole
	env         config.Env
}

func empty() *ftl.Server {
	return ftl.New(ftl.Options{Release: testbed.FTLRelease, Password: testbed.Password})
}
func household() *ftl.Server {
	return ftl.Household(ftl.Options{Release: testbed.FTLRelease, Password: testbed.Password})
}

func newBed(t *testing.T, main, spare *ftl.Server) bed {
	t.Parallel()
	b := bed{main: testbed.NewPihole(t, main, nil), spare: testbed.NewPihole(t, spare, nil)}
	b.TB, b.env = t, maps.Clone(b.main.Env)
	return b.with(config.Env{"PIHOLE_NAME": "Main", "PIHOLE_2_NAME": "spare", "PIHOLE_2_URL": b.spare.Env["PIHOLE_URL"], "PIHOLE_2_PASSWORD": testbed.Password})
}

// with returns another server, with these settings too.
func (b bed) with(env config.Env) bed {
	b.env = maps.Clone(b.env)
	maps.Copy(b.env, env)
	b.Caller, _ = testbed.Open(b.TB, b.env)
	return b
}

// spareBehind puts a proxy in front of spare. It reports whether it has answered.
func (b bed) spareBehind(proxy func(http.ResponseWriter, *http.Request) bool) bed {
	return b.with(config.Env{"PIHOLE_2_URL": testbed.Serve(b, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !proxy(w, r) {
			b.spare.Sim.ServeHTTP(w, r)
		}
	}))})
}

func (b bed) spareDown() bed {
	return b.spareBehind(func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusBadGateway)
		return true
	})
}

func (b bed) blocked(onMain, onSpare bool, client, domain string) {
	b.Helper()
	if main, spare := b.main.Sim.Lookup(client, domain, "A"), b.spare.Sim.Lookup(client, domain, "A"); main.Blocked != onMain || spare.Blocked != onSpare {
		b.Fatalf("%s for %s is %s on main and %s on spare", domain, client, main.Status, spare.Status)
	}
}

func (b bed) equal(got, want string) {
	b.Helper()
	if got != want {
		b.Fatalf("got  %s\nwant %s", got, want)
	}
}

func (b bed) wroteNothing() {
	b.Helper()
	if writes := append(b.main.Writes(), b.spare.Writes()...); writes != nil {
		b.Fatalf("sent %q", writes)
	}
}
