package ftl

import (
	"crypto/rand"
	"net"
	"net/netip"
	"slices"
)

func newMAC() string {
	mac := net.HardwareAddr{0xdc, 0xa6, 0x32, 0, 0, 0}
	rand.Read(mac[3:])
	return mac.String()
}

// links returns the Pi-hole's own addresses: one in its subnet, and one in each that it hands out leases for.
func (s *Server) links() []netip.Prefix {
	links := []netip.Prefix{netip.PrefixFrom(netip.MustParseAddr(s.network.address), 24)}
	for _, l := range s.leases {
		ip, _ := netip.ParseAddr(l.IP)
		if ip.Is4() && !slices.ContainsFunc(links, func(link netip.Prefix) bool { return link.Contains(ip) }) {
			links = append(links, netip.PrefixFrom(netip.PrefixFrom(ip, 24).Masked().Addr().Next(), 24))
		}
	}
	return links
}

// listInterfaces leaves out each interface's state and counters.
func (s *Server) listInterfaces(*call) *reply {
	type address struct {
		Address string `json:"address"`
		Bits    int    `json:"prefixlen"`
	}
	type link struct {
		Name      string    `json:"name"`
		Type      string    `json:"type"`
		MAC       string    `json:"address"`
		Addresses []address `json:"addresses"`
	}
	own := each(s.links(), func(p netip.Prefix) address { return address{p.Addr().String(), p.Bits()} })
	return okAs("interfaces", []link{{"lo", "loopback", "00:00:00:00:00:00", []address{{"127.0.0.1", 8}}}, {hostInterface, "ether", s.mac, own}})
}
