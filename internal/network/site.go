package network

import (
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/services"
	"github.com/homenetmcp/homenet-mcp/internal/services/rule"
)

// A site is what a device cannot reach on the internet. The zero value has no names.
type site struct {
	name    string            // if it was given as a domain
	word    string            // if it was not
	service *services.Service // if the catalogue has it
	whole   bool              // the service itself was asked about, and not just one of its hosts
}

// siteOf reads a domain, or people's words for a service, such as "Disney+" or "the YouTube app".
func siteOf(text string, catalog *services.Catalog) (s site, err error) {
	service, isService := catalog.Find(text)
	if isService {
		s = site{service: &service, whole: true}
	}
	domain, err := dnsname.Parse(text)
	switch {
	case !strings.Contains(text, ".") || isService && !service.Uses(domain):
		s.word = rule.Word(text)
		return s, nil
	case err != nil:
		return site{}, err
	}
	s.name = domain
	if user, ok := catalog.UserOf(domain); ok && !isService {
		s.service = &user
	}
	return s, nil
}

// has reports whether a name is one of the site's.
func (s site) has(name string) bool {
	switch {
	case s.service != nil:
		return s.service.Uses(name)
	case s.name != "":
		return dnsname.Site(name) == dnsname.Site(s.name)
	}
	return s.word != "" && hasWord(name, s.word)
}

// hasWord reports whether a label of a name holds a word, with or without hyphens. A short word must be the whole label.
func hasWord(name, word string) bool {
	for label := range strings.SplitSeq(strings.ReplaceAll(name, "-", ""), ".") {
		if label == word || len(word) >= rule.ShortestPart && strings.Contains(label, word) {
			return true
		}
	}
	return false
}
