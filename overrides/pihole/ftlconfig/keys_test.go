package ftlconfig_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/ftlconfig"
)

func TestOnlyAllowedKeysAreSent(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	c := b.Client()
	for _, tree := range []string{
		`{"webserver":{"acl":"x"}}`,
		`{"WebServer":{"ACL":"x"}}`,
		`{"misc":{"dnsmasq_lines\u0000x":[]}}`,
		`{"misc":{"dnsmasq_lines":[]},"misc":{"nice":1}}`,
		`{"misc":{"nice":1},"misc":{"dnsmasq_lines":[]}}`,
		`{"flags":{},"type":1,"files":{"pcap":"x"}}`,
		`{"dns":{"upstreams":[]}}`, // without confirm
		`{"future":{"key":1}}`,
	} {
		b.Fails(c.PatchConfig(b.Ctx, pihole.PatchConfigParams{}, pihole.PatchConfigBody{Config: []byte(tree)}), "refused")
	}
	b.Fails(c.AddConfigItem(b.Ctx, "webserver/headers", "x", pihole.AddConfigItemParams{}), "refused")
	ftltest.Equal(t, "requests", len(b.Sim.Requests()), 0)
}

func TestEveryKeyOfARunningFTLIsClassed(t *testing.T) {
	b := ftltest.New(t, ftl.Options{})
	settings, err := ftlconfig.ReadSettings(b.Ctx, b.Client().API, nil)
	b.Must(err)
	ftltest.Equal(t, "keys", len(settings), 167)
	for name := range settings {
		key, known := ftlconfig.Lookup(name)
		dangerous := slices.ContainsFunc([]string{"webserver.", "files.", "debug.", "ntp.sync.", "misc.dnsmasq_lines", "misc.etc_dnsmasq_d"},
			func(prefix string) bool { return strings.HasPrefix(name, prefix) })
		if !known || dangerous && key.Class != rest.Refused {
			t.Errorf("%s: known %t, class %d", name, known, key.Class)
		}
	}
}

func TestSpell(t *testing.T) {
	for text, want := range map[string]string{"DNS/BlockTTL": "dns.blockTTL", "/config/DHCP/": "dhcp", "dns.block": "dns.block", "New.Key": "New.Key"} {
		ftltest.Equal(t, text, ftlconfig.Spell(text), want)
	}
}
