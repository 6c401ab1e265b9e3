package ftl

import (
	"crypto/rand"
	"net"
)

func newMAC() string {
	mac := net.HardwareAddr{0xdc, 0xa6, 0x32, 0, 0, 0}
	rand.Read(mac[3:])
	return mac.String()
}

// listInterfaces leaves out each interface's state, counters and IPv6 addresses.
func (s *Server) listInterfaces(*call) *reply {
	type address struct {
		Address   string `json:"address"`
		Prefixlen int    `json:"prefixlen"`
	}
	type link struct {
		Name      string    `json:"name"`
		Type      string    `json:"type"`
		MAC       string    `json:"address"`
		Addresses []address `json:"addresses"`
	}
	return okAs("interfaces", []link{
		{"lo", "loopback", "00:00:00:00:00:00", []address{{"127.0.0.1", 8}}},
		{hostInterface, "ether", s.mac, []address{{s.network.address, 24}}},
	})
}
