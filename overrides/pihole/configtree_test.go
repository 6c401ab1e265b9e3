package pihole

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestReadSettingsAsksOnceForTheLeast(t *testing.T) {
	b := newBed(t, ftl.Options{})
	settings, err := ReadSettings(b.ctx, b.client().API, []string{"dns.cache.size", "dns.blockTTL"})
	b.must(err)
	equal(t, "requests", fmt.Sprint(b.sim.Requests()), "[{GET /api/config/dns?detailed=true }]")
	equal(t, "cache size restarts", settings["dns.cache.size"].Restarts, true)
	equal(t, "block TTL restarts", settings["dns.blockTTL"].Restarts, false)
	equal(t, "block TTL", settings["dns.blockTTL"].Value.Int(), 2)
}

func TestNest(t *testing.T) {
	tree := nest(map[string]json.RawMessage{"a.b.c": []byte("1"), "a.d": []byte("[]"), "e": []byte("true")})
	equal(t, "tree", string(tree), `{"a":{"b":{"c":1},"d":[]},"e":true}`)
}
