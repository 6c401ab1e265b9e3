// Package dnsname spells domain names as DNS sees them, and finds their parts.
package dnsname

import (
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"

	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Argument is the [tool.Parser] of a domain name.
func Argument(v gjson.Result) (string, error) {
	s, err := tool.Text(v)
	if err != nil {
		return "", err
	}
	return Parse(s)
}

// Parse returns a name as DNS sees it: lower case, in punycode and
// without a final dot. It takes the host of a pasted URL.
func Parse(text string) (string, error) {
	name := strings.TrimSpace(text)
	if strings.ContainsAny(name, "/:") {
		name = hostOf(name)
	}
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		if ascii, err := idna.New(idna.MapForLookup(), idna.StrictDomainName(false)).ToASCII(name); err == nil {
			name = ascii
		}
	}
	name = strings.ToLower(strings.TrimSuffix(name, "."))
	if _, err := netip.ParseAddr(name); err == nil {
		return "", fmt.Errorf("%s is an IP address, not a domain name", tool.Quote(text))
	}
	if !validDomain(name) {
		return "", fmt.Errorf("%s is not a domain name such as ads.example.com", tool.Quote(text))
	}
	return name, nil
}

func hostOf(address string) string {
	if _, err := netip.ParseAddr(address); err == nil {
		return address
	}
	if !strings.Contains(address, "://") {
		address = "//" + address
	}
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return u.Hostname()
}

// validDomain is looser than the rules for host names, as real traffic is:
// underscores pass, and so do hyphens at the edge of any label but the last.
func validDomain(name string) bool {
	var label string
	for label = range strings.SplitSeq(name, ".") {
		if label == "" || len(label) > 63 || strings.Trim(label, "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
			return false
		}
	}
	return len(name) <= 253 && strings.Trim(label, "-") == label
}

// FirstLabel returns a name up to its first dot.
func FirstLabel(name string) string {
	label, _, _ := strings.Cut(name, ".")
	return label
}

// IsCanonical reports whether text is one domain name, spelt as DNS sees it.
func IsCanonical(text string) bool {
	name, err := Parse(text)
	return err == nil && name == text
}

// Site returns the domain that a name's owner has registered, or the name itself if it is above that.
func Site(name string) string {
	site, err := publicsuffix.EffectiveTLDPlusOne(name)
	if err != nil {
		return name
	}
	return site
}
