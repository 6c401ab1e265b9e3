package pihole

import (
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// These rules depend on the box's URL being a name, so they are tested without dialling one.
func TestTheBoxsOwnNameCannotBeMoved(t *testing.T) {
	own := []string{"dns.home.example"}
	value := func(key string, items ...string) setting { return setting{Name: key, Value: rest.JSON(items)} }
	for _, tc := range []struct {
		before, after setting
		refused       bool
	}{
		{value(keyHosts, "10.0.0.2 dns.home.example"), value(keyHosts, "10.0.0.9 DNS.home.example"), true},
		{value(keyHosts, "10.0.0.2 dns.home.example"), value(keyHosts), true},
		{value(keyHosts), value(keyHosts, "10.0.0.9 x dns"), true},
		{value(keyHosts), value(keyHosts, "10.0.0.9 pi.hole"), true},
		{value(keyCNAMEs), value(keyCNAMEs, "a.example,dns.home.example,b.example"), true},
		{value(keyCNAMEs), value(keyCNAMEs, "*.home.example,b.example"), true},
		{value(keyReservations), value(keyReservations, "aa:bb:cc:00:00:01,10.0.0.9,dns"), true},
		{value("dns.domain.name", "home.example"), value("dns.domain.name", "lan"), true},
		{value(keyHosts, "10.0.0.2 dns.home.example old"), value(keyHosts, "10.0.0.2 dns.home.example"), false},
		{value(keyCNAMEs), value(keyCNAMEs, "admin.example,dns.home.example"), false},
		{value(keyHosts), value(keyHosts, "10.0.0.9 pi"), false},
	} {
		if err := keepsOwnNames(own, tc.before, tc.after); (err != nil) != tc.refused {
			t.Errorf("%s to %s: %v", tc.before.Value, tc.after.Value, err)
		}
	}
}
