package ftlconfig_test

import (
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/ftlconfig"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/session"
)

func TestEachLockedKeyHasItsReason(t *testing.T) {
	b := ftltest.New(t, ftl.Options{Release: ftl.V68})
	b.Sim.ForceEnv("dns.hosts", []string{})
	locks, err := ftlconfig.ReadLocks(b.Ctx, b.Client().API, session.Login{})
	b.Must(err)
	ftltest.Equal(t, "a forced key", strings.Contains(locks.Of("dns.hosts"), "FTLCONF_dns_hosts"), true)
	ftltest.Equal(t, "a host-only key", strings.Contains(locks.Of("misc.dnsmasq_lines"), "pihole.toml"), true)
	ftltest.Equal(t, "a free key", locks.Of("dns.cnameRecords"), "")
}
