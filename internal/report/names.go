package report

import (
	"net/netip"
	"regexp"
	"strings"

	"golang.org/x/net/publicsuffix"

	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Any device can ask for any name, and can call itself anything. Tools read
// their arguments generously: "*.a.example b.example" is a wildcard and a second
// name. So such text enters a proposed call only through the checks in this file.

// Domains returns an argument that lists names for which [IsDomain] holds.
// If regex is set, each must be what [Exactly] makes of such a name. Nil leaves the argument out.
func Domains(name string, domains []string, regex bool) Argument {
	if domains == nil {
		return Argument{}
	}
	a := Required(name, domains)
	a.unsafe = len(domains) == 0
	for _, text := range domains {
		domain := text
		if regex {
			domain = strings.ReplaceAll(strings.Trim(text, "^$"), `\.`, ".")
		}
		if !IsDomain(domain) || regex && text != Exactly(domain) {
			a.unsafe = true
		}
	}
	return a
}

// Exactly returns the regex that matches one name and no other.
func Exactly(domain string) string { return "^" + regexp.QuoteMeta(domain) + "$" }

// IsDomain reports whether text is one host name as DNS spells it, and not a
// single word or a registry's suffix such as co.uk.
func IsDomain(text string) bool {
	suffix, ofRegistry := publicsuffix.PublicSuffix(text)
	return dnsname.IsCanonical(text) && strings.Contains(text, ".") && (suffix != text || !ofRegistry)
}

// Host returns an argument that is one address, MAC or host name. It is left out when it is empty.
func Host(name, host string) Argument {
	a := Optional(name, host)
	ip, err := netip.ParseAddr(host)
	_, isMAC := tool.ParseMAC(host)
	isIP := err == nil && ip.Zone() == ""
	a.unsafe = host != "" && !isIP && !isMAC && !dnsname.IsCanonical(strings.ToLower(host))
	return a
}
