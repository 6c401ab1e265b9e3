package settings

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// These rules depend on the box's URL being a name, so they are tested without dialling one.
func TestTheBoxsOwnNameCannotBeMoved(t *testing.T) {
	own := []string{"dns.home.example"}
	value := func(key string, items ...string) Setting { return Setting{Name: key, Value: rest.JSON(items)} }
	for _, tc := range []struct {
		before, after Setting
		refused       bool
	}{
		{value(pihole.KeyDNSHosts, "10.0.0.2 dns.home.example"), value(pihole.KeyDNSHosts, "10.0.0.9 DNS.home.example"), true},
		{value(pihole.KeyDNSHosts, "10.0.0.2 dns.home.example"), value(pihole.KeyDNSHosts), true},
		{value(pihole.KeyDNSHosts), value(pihole.KeyDNSHosts, "10.0.0.9 x dns"), true},
		{value(pihole.KeyDNSHosts), value(pihole.KeyDNSHosts, "10.0.0.9 pi.hole"), true},
		{value(pihole.KeyDNSCNAMERecords), value(pihole.KeyDNSCNAMERecords, "a.example,dns.home.example,b.example"), true},
		{value(pihole.KeyDNSCNAMERecords), value(pihole.KeyDNSCNAMERecords, "*.home.example,b.example"), true},
		{value(pihole.KeyDHCPHosts), value(pihole.KeyDHCPHosts, "aa:bb:cc:00:00:01,10.0.0.9,dns"), true},
		{value("dns.domain.name", "home.example"), value("dns.domain.name", "lan"), true},
		{value(pihole.KeyDNSHosts, "10.0.0.2 dns.home.example old"), value(pihole.KeyDNSHosts, "10.0.0.2 dns.home.example"), false},
		{value(pihole.KeyDNSCNAMERecords), value(pihole.KeyDNSCNAMERecords, "admin.example,dns.home.example"), false},
		{value(pihole.KeyDNSHosts), value(pihole.KeyDNSHosts, "10.0.0.9 pi"), false},
	} {
		if err := keepsOwnNames(own, tc.before, tc.after); (err != nil) != tc.refused {
			t.Errorf("%s to %s: %v", tc.before.Value, tc.after.Value, err)
		}
	}
}
