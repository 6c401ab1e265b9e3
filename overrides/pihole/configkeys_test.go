package pihole

import (
	"slices"
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestOnlyAllowedKeysAreSent(t *testing.T) {
	b := newBed(t, ftl.Options{})
	c := b.client()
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
		b.fails(c.PatchConfig(b.ctx, pihole.PatchConfigParams{}, pihole.PatchConfigBody{Config: []byte(tree)}), "refused")
	}
	b.fails(c.AddConfigItem(b.ctx, "webserver/headers", "x", pihole.AddConfigItemParams{}), "refused")
	equal(t, "requests", len(b.sim.Requests()), 0)
}

func TestEveryKeyOfARunningFTLIsClassed(t *testing.T) {
	b := newBed(t, ftl.Options{})
	settings, err := ReadSettings(b.ctx, b.client().API, nil)
	b.must(err)
	equal(t, "keys", len(settings), 167)
	for name := range settings {
		key, known := lookupKey(name)
		dangerous := slices.ContainsFunc([]string{"webserver.", "files.", "debug.", "ntp.sync.", "misc.dnsmasq_lines", "misc.etc_dnsmasq_d"},
			func(prefix string) bool { return strings.HasPrefix(name, prefix) })
		if !known || dangerous && key.Class != rest.Refused {
			t.Errorf("%s: known %t, class %d", name, known, key.Class)
		}
	}
}

func TestSpell(t *testing.T) {
	for text, want := range map[string]string{"DNS/BlockTTL": "dns.blockTTL", "/config/DHCP/": "dhcp", "dns.block": "dns.block", "New.Key": "New.Key"} {
		equal(t, text, Spell(text), want)
	}
}
