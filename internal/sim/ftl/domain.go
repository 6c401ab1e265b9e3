package ftl

import (
	"iter"
	"strings"
	"unicode"

	"golang.org/x/net/idna"
)

// validDomain is lenient: it takes underscores, a single label, an address and
// a trailing dot.
func validDomain(name string) bool {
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

// toASCII returns a name in lower case and punycode, or the refusal.
func toASCII(name string) (string, *reply) {
	if !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(name), nil
	}
	ascii, err := idna.Lookup.ToASCII(name)
	if err != nil {
		return "", badRequest("Invalid request: Invalid domain name", err.Error())
	}
	return ascii, nil
}

func toUnicode(name string) string {
	if decoded, err := idna.ToUnicode(name); err == nil {
		return decoded
	}
	return name
}

// suffixes yields a name and then each of its parents.
func suffixes(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for name != "" && yield(name) {
			_, name, _ = strings.Cut(name, ".")
		}
	}
}

// within reports whether name is zone or below it.
func within(name, zone string) bool { return name == zone || strings.HasSuffix(name, "."+zone) }
