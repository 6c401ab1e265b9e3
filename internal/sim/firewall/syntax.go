package firewall

import (
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

const (
	digits    = "0123456789"
	lowerHex  = digits + "abcdef"
	letters   = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	nameChars = letters + digits + "_"
)

// madeOf reports whether every character of text is one of chars.
func madeOf(text, chars string) bool { return strings.Trim(text, chars) == "" }

func isUUID(text string) bool {
	lengths := each(strings.Split(text, "-"), func(part string) int { return len(part) })
	return slices.Equal(lengths, []int{8, 4, 4, 4, 12}) && madeOf(text, lowerHex+"-")
}

func isAddress(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil
}

// parseNetwork reads a CIDR, or an address as a network of its own.
func parseNetwork(text string) (network netip.Prefix, ok bool) {
	if address, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(address, address.BitLen()), true
	}
	network, err := netip.ParsePrefix(text)
	return network.Masked(), err == nil
}

func isNetwork(text string) bool {
	_, ok := parseNetwork(text)
	return ok
}

func parseRange(text string) (first, last netip.Addr, ok bool) {
	from, to, _ := strings.Cut(text, "-")
	first, _ = netip.ParseAddr(from)
	last, _ = netip.ParseAddr(to)
	return first, last, first.IsValid() && first.BitLen() == last.BitLen()
}

func isMAC(text string) bool {
	mac, err := net.ParseMAC(text)
	return err == nil && len(mac) == 6
}

func isHostname(text string) bool {
	isLabel := func(label string) bool {
		return label != "" && len(label) < 64 && madeOf(label, nameChars+"-") && strings.Trim(label, "-") == label
	}
	return every(strings.Split(text, "."), isLabel) && !madeOf(text, digits+".")
}

// isPort takes a number, a well-known name, or a range with the given separator.
func isPort(text, separator string) bool {
	isNumber := func(text string) bool {
		n, err := strconv.ParseUint(text, 10, 16)
		return err == nil && n > 0
	}
	names := []string{"domain", "ftp", "http", "https", "imap", "imaps", "ntp", "pop3", "smtp", "snmp", "ssh", "telnet"}
	return slices.Contains(names, text) || every(strings.SplitN(text, separator, 2), isNumber)
}
