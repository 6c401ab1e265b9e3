package ftlconfig_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/ftlconfig"
)

func TestReadSettingsAsksOnceForTheLeast(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	settings, err := ftlconfig.ReadSettings(b.Ctx, b.Client().API, []string{"dns.cache.size", "dns.blockTTL"})
	b.Must(err)
	ftltest.Equal(t, "requests", fmt.Sprint(b.Sim.Requests()), "[{GET /api/config/dns?detailed=true }]")
	ftltest.Equal(t, "cache size restarts", settings["dns.cache.size"].Restarts, true)
	ftltest.Equal(t, "block TTL restarts", settings["dns.blockTTL"].Restarts, false)
	ftltest.Equal(t, "block TTL", settings["dns.blockTTL"].Value.Int(), 2)
}

func TestNest(t *testing.T) {
	tree := ftlconfig.Nest(map[string]json.RawMessage{"a.b.c": []byte("1"), "a.d": []byte("[]"), "e": []byte("true")})
	ftltest.Equal(t, "tree", string(tree), `{"a":{"b":{"c":1},"d":[]},"e":true}`)
}
