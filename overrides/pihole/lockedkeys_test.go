package pihole

import (
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestEachLockedKeyHasItsReason(t *testing.T) {
	b := newBed(t, ftl.Options{Release: ftl.V68})
	b.sim.ForceEnv("dns.hosts", []string{})
	locks, err := ReadLocks(b.ctx, b.client().API, Login{})
	b.must(err)
	equal(t, "a forced key", strings.Contains(locks.Of("dns.hosts"), "FTLCONF_dns_hosts"), true)
	equal(t, "a host-only key", strings.Contains(locks.Of("misc.dnsmasq_lines"), "pihole.toml"), true)
	equal(t, "a free key", locks.Of("dns.cnameRecords"), "")
}
