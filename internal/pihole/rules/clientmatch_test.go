package rules

import (
	"net/netip"
	"testing"

	"github.com/homenetmcp/homenet-mcp/internal/device"
)

func TestTheIndexOfClientsLosesNoRow(t *testing.T) {
	var clients []Client
	for i, text := range []string{"10.0.0.7", "10.0.0.9/24", "10.0.0.0/24", "10.0.0.0/8", "0.0.0.0/0", "2001:db8::/64", "AA:BB:CC:00:00:01", "NAS.lan", ":eth1"} {
		clients = append(clients, Client{ID: int64(i), Client: text})
	}
	candidates := IndexClients(clients)
	for _, ip := range []string{"10.0.0.7", "10.0.0.8", "10.1.0.1", "192.0.2.1", "2001:db8::1", "2001:db9::1", ""} {
		for _, a := range []device.Address{{}, {MAC: "aa:bb:cc:00:00:01"}, {LeasedTo: "aa:bb:cc:00:00:01", OnLink: true}, {Resolved: "nas.lan"}, {Interface: "eth1"}} {
			a.IP, _ = netip.ParseAddr(ip)
			want := RowFor(clients, a)
			if got := RowFor(candidates(a), a); got.Client != want.Client {
				t.Errorf("%+v is decided by %q, want %q", a, got.Client, want.Client)
			}
		}
	}
}
