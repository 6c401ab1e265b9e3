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

// listInterfaces leaves out each interface's state, counters and IP addresses.
func (s *Server) listInterfaces(*call) *reply {
	type link struct {
		Name string `json:"name"`
		Type string `json:"type"`
		MAC  string `json:"address"`
	}
	return okAs("interfaces", []link{{"lo", "loopback", "00:00:00:00:00:00"}, {hostInterface, "ether", s.mac}})
}
