package network

import (
	"net/netip"
	"strings"
	"sync"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/status"
)

// publicResolvers are the addresses at which well-known services answer DNS over HTTPS.
var publicResolvers = map[string]string{
	"Google":        "8.8.8.8/32 8.8.4.4/32 2001:4860:4860::/48",
	"Cloudflare":    "1.1.1.0/30 1.0.0.0/30 104.16.248.249/32 104.16.249.249/32 162.159.61.0/29 172.64.41.0/29 2606:4700:4700::/48",
	"Quad9":         "9.9.9.8/29 149.112.112.0/24 2620:fe::/48",
	"OpenDNS":       "208.67.222.0/24 208.67.220.0/24 146.112.41.2/31 2620:119:35::/48 2620:119:53::/48",
	"AdGuard":       "94.140.14.0/23 2a10:50c0::/48",
	"NextDNS":       "45.90.28.0/24 45.90.30.0/24 2a07:a8c0::/31",
	"CleanBrowsing": "185.228.168.0/23",
	"Control D":     "76.76.2.0/24 76.76.10.0/24",
	"Mullvad":       "194.242.2.0/28",
}

var resolverNetworks = sync.OnceValue(func() map[netip.Prefix]string {
	networks := map[netip.Prefix]string{}
	for name, list := range publicResolvers {
		for network := range strings.FieldsSeq(list) {
			networks[netip.MustParsePrefix(network)] = name
		}
	}
	return networks
})

// dnsKind says which sort of DNS goes to a destination, or returns "" for none that is known.
func dnsKind(c status.Connection) string {
	switch port := c.Destination.Port(); {
	case c.Protocol != "tcp" && c.Protocol != "udp":
	case port == 53:
		return "plain DNS"
	case port == 853:
		return "DNS over TLS or QUIC"
	case port == 443:
		for network, name := range resolverNetworks() {
			if network.Contains(c.Destination.Addr()) {
				return "DNS over HTTPS at " + name
			}
		}
	}
	return ""
}
