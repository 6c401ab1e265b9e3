// Package goname turns the names of an API into Go identifiers. The client
// and the tools both name fields with it, which is how they agree.
package goname

import (
	"regexp"
	"strings"
)

var (
	word = regexp.MustCompile(`[A-Z]+[a-z0-9]*|[a-z0-9]+`)

	spellings = map[string]string{"ids": "IDS", "ips": "IPs", "hwaddr": "HWAddr", "opnsense": "OPNsense", "ipv4": "IPv4", "ipv6": "IPv6", "ipsec": "IPsec"}
)

func init() {
	for w := range strings.FieldsSeq("ACL API ARP CLI CNAME CPU CSRF DHCP DNS DNSSEC EDE FTL HTML HTTP HTTPS ID IP JSON MAC NAT NDP PID RAM SID TLS TOTP TTL URI URL UUID VPN VLAN MTU PF MB") {
		spellings[strings.ToLower(w)] = w
	}
}

// Exported returns the exported identifier for name: "client_ip" is ClientIP
// and "%cpu" is PercentCPU.
func Exported(name string) string {
	var b strings.Builder
	for _, w := range word.FindAllString(strings.ReplaceAll(name, "%", "percent "), -1) {
		if s, ok := spellings[strings.ToLower(w)]; ok {
			b.WriteString(s)
		} else {
			b.WriteString(strings.ToUpper(w[:1]) + w[1:])
		}
	}
	return b.String()
}
