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

// spareBehind puts a proxy in front of spare.
func (b bed) spareBehind(proxy testbed.Proxy) bed {
	return b.with(config.Env{"PIHOLE_2_URL": testbed.ServeBehind(b, proxy, b.spare.Sim)})
}

func (b bed) spareDown() bed { return b.spareBehind(testbed.Answer("/", http.StatusBadGateway, "")) }

func (b bed) blocked(onMain, onSpare bool, client, domain string) {
	b.Helper()
	b.main.Blocked(onMain, client, domain)
	b.spare.Blocked(onSpare, client, domain)
}

func (b bed) wroteNothing() {
	b.Helper()
	b.main.WroteNothing()
	b.spare.WroteNothing()
}
