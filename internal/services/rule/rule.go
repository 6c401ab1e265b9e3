// Package rule holds the rules that spec/services.yaml and the owner's file of services both follow.
// The generator uses it, so it imports nothing that is generated.
package rule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/publicsuffix"
)

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// ID returns the id of a service of that name: "Disney+" has disney-plus.
func ID(name string) string {
	return strings.Join(words(strings.ReplaceAll(name, "+", " plus")), "-")
}

// ShortestPart is the length from which a word is unlikely to be part of another by chance.
const ShortestPart = 4

// Word returns the same letters and digits for all the ways in which people write one name,
// such as "Disney+", "disneyplus" and "the Disney Plus app".
func Word(text string) string {
	all := words(text)
	telling := slices.DeleteFunc(slices.Clone(all), func(word string) bool {
		return slices.Contains([]string{"the", "app", "apps", "plus", "site", "sites", "website"}, word)
	})
	word := cmp.Or(strings.Join(telling, ""), strings.Join(all, ""))
	if stem := strings.TrimSuffix(word, "plus"); len(stem) >= ShortestPart {
		return stem
	}
	return word
}

// Covers reports whether a name is the domain or lies below it.
func Covers(domain, name string) bool {
	above, ok := strings.CutSuffix(name, domain)
	return ok && (above == "" || strings.HasSuffix(above, "."))
}

// CheckDomain refuses a domain whose block would reach other sites: a top-level domain
// or the like, or one that covers a shared host.
func CheckDomain(domain string, shared []string) error {
	if i := slices.IndexFunc(shared, func(host string) bool { return Covers(domain, host) }); i >= 0 {
		return fmt.Errorf("blocking %s would break other products, which share %s", domain, shared[i])
	}
	if suffix, _ := publicsuffix.PublicSuffix(domain); suffix == domain {
		return fmt.Errorf("blocking %s would break other products, since anyone can have a name below it", domain)
	}
	return nil
}
