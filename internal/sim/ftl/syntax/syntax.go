// Package syntax reads domain names, addresses and patterns as FTL does.
package syntax

import (
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"regexp/syntax"
	"strings"
	"unicode"
)

// A Problem is FTL's wording of what is wrong. The empty problem is success.
type Problem string

// Problemf formats a problem.
func Problemf(format string, args ...any) Problem { return Problem(fmt.Sprintf(format, args...)) }

// ValidDomain is lenient: it takes underscores, a single label, an address and
// a trailing dot.
func ValidDomain(name string) bool {
	if len(name) > 255 || strings.HasSuffix(name, "-") || strings.ContainsFunc(name, notInDomain) {
		return false
	}
	for label := range strings.SplitSeq(strings.TrimSuffix(name, "."), ".") {
		if label == "" || len(label) > 63 {
			return false
		}
	}
	return true
}

func notInDomain(r rune) bool {
	return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.' && r != '-' && r != '_'
}

// Within reports whether name is zone or below it.
func Within(name, zone string) bool { return name == zone || strings.HasSuffix(name, "."+zone) }

// IsAddress accepts IPv4 and IPv6.
func IsAddress(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil
}

// ParseSubnet reads an address or a CIDR, and is invalid for anything else.
func ParseSubnet(text string) netip.Prefix {
	if addr, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(addr, addr.BitLen())
	}
	subnet, _ := netip.ParsePrefix(text)
	return subnet
}

// CompileRegex stands Go's dialect in for FTL's extended POSIX one. They agree
// on everything but back references and approximate matching.
func CompileRegex(text string) (*regexp.Regexp, Problem) {
	if rest, ok := strings.CutPrefix(text, "(?#"); ok && strings.Contains(rest, ")") { // a comment
		_, text, _ = strings.Cut(rest, ")")
	}
	re, err := regexp.Compile("(?i)" + text)
	bad, isSyntax := errors.AsType[*syntax.Error](err)
	switch {
	case !isSyntax:
		return re, ""
	case bad.Code == syntax.ErrMissingBracket:
		return nil, "Missing ']'"
	case bad.Code == syntax.ErrMissingParen:
		return nil, "Missing ')'"
	}
	return nil, "Invalid regexp"
}

// Like returns a matcher for an SQL LIKE pattern, which ignores case and in
// which "%" is any text and "_" any character.
func Like(pattern string) func(string) bool {
	quoted := regexp.QuoteMeta(strings.ToLower(pattern)) // ToLower also mends invalid UTF-8
	re := regexp.MustCompile("(?s)^" + strings.NewReplacer("%", ".*", "_", ".").Replace(quoted) + "$")
	return func(text string) bool { return re.MatchString(strings.ToLower(text)) }
}
