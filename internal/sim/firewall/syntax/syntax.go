// Package syntax tells which texts OPNsense takes for addresses, ports and names.
package syntax

import (
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Sets of characters.
const (
	Digits    = "0123456789"
	LowerHex  = Digits + "abcdef"
	letters   = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	NameChars = letters + Digits + "_"
)

// MadeOf reports whether every character of text is one of chars.
func MadeOf(text, chars string) bool { return strings.Trim(text, chars) == "" }

// IsUUID accepts lower case only.
func IsUUID(text string) bool {
	lengths := slice.Each(strings.Split(text, "-"), func(part string) int { return len(part) })
	return slices.Equal(lengths, []int{8, 4, 4, 4, 12}) && MadeOf(text, LowerHex+"-")
}

// IsAddress accepts IPv4 and IPv6.
func IsAddress(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil
}

// ParseNetwork reads a CIDR, or an address as a network of its own.
func ParseNetwork(text string) (network netip.Prefix, ok bool) {
	if address, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(address, address.BitLen()), true
	}
	network, err := netip.ParsePrefix(text)
	return network.Masked(), err == nil
}

// IsNetwork accepts a CIDR or an address.
func IsNetwork(text string) bool {
	_, ok := ParseNetwork(text)
	return ok
}

// ParseRange reads two addresses of one family, joined by a hyphen.
func ParseRange(text string) (first, last netip.Addr, ok bool) {
	from, to, _ := strings.Cut(text, "-")
	first, _ = netip.ParseAddr(from)
	last, _ = netip.ParseAddr(to)
	return first, last, first.IsValid() && first.BitLen() == last.BitLen()
}

// IsMAC accepts an address of six bytes.
func IsMAC(text string) bool {
	mac, err := net.ParseMAC(text)
	return err == nil && len(mac) == 6
}

// IsHostname accepts underscores, and refuses a name that is only digits and dots.
func IsHostname(text string) bool {
	isLabel := func(label string) bool {
		return label != "" && len(label) < 64 && MadeOf(label, NameChars+"-") && strings.Trim(label, "-") == label
	}
	return slice.Every(strings.Split(text, "."), isLabel) && !MadeOf(text, Digits+".")
}

// IsPort takes a number, a well-known name, or a range with the given separator.
func IsPort(text, separator string) bool {
	isNumber := func(text string) bool {
		n, err := strconv.ParseUint(text, 10, 16)
		return err == nil && n > 0
	}
	names := []string{"domain", "ftp", "http", "https", "imap", "imaps", "ntp", "pop3", "smtp", "snmp", "ssh", "telnet"}
	return slices.Contains(names, text) || slice.Every(strings.SplitN(text, separator, 2), isNumber)
}

// KeepChars drops every character of text that is not one of chars.
func KeepChars(text, chars string) string {
	return string(slice.Where([]rune(text), func(r rune) bool { return strings.ContainsRune(chars, r) }))
}
