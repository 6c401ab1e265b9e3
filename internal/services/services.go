// Package services knows which domains make up a service, such as YouTube, and what people call it.
package services

import (
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/catalog"
	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/services/rule"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A Service is a site or an app. Its slices belong to the catalogue, so do not change them.
type Service struct {
	ID       string // such as disney-plus
	Name     string
	Category string
	Aliases  []string
	// Domains are what a block covers, each with its subdomains.
	Domains []string
	// Needs are the domains that it shares with other products. An allow covers them, and a block does not.
	Needs []string
	// Note says what else a block stops, or what gets past it. A result that blocks the service shows it.
	Note string
}

// AllDomains returns what an allow covers: Domains and Needs.
func (s Service) AllDomains() []string { return slices.Concat(s.Domains, s.Needs) }

// Uses reports whether a name is one that the service has or needs.
func (s Service) Uses(name string) bool {
	covers := func(domain string) bool { return rule.Covers(domain, name) }
	return slices.ContainsFunc(s.Domains, covers) || slices.ContainsFunc(s.Needs, covers)
}

// words returns what the service is called, as [rule.Word] spells that.
func (s Service) words() []string {
	return slice.Each(append([]string{s.Name, s.ID}, s.Aliases...), rule.Word)
}

// A Catalog is the built-in services, and then the owner's.
type Catalog struct {
	services   []Service
	categories []catalog.Category
}

// BuiltIn returns the catalogue without the owner's additions.
func BuiltIn() *Catalog {
	return &Catalog{
		services:   slice.Each(catalog.Services, func(s catalog.Service) Service { return Service(s) }),
		categories: slices.Clone(catalog.Categories),
	}
}

// Categories returns the ids of the categories.
func (c *Catalog) Categories() []string {
	return slice.Each(c.categories, func(category catalog.Category) string { return category.ID })
}

// Resolve returns, once each, the services that the words mean. A word is what [Catalog.Find] takes,
// or a category, or several of those with commas between them.
func (c *Catalog) Resolve(words []string) ([]Service, error) {
	var found []Service
	var unknown []string
	for _, item := range words {
		parts := splitNames(item)
		if parts == nil {
			parts = []string{item}
		}
		for _, word := range parts {
			meant := c.meaning(word)
			if meant == nil {
				unknown = append(unknown, c.unknown(word))
			}
			for _, s := range meant {
				if !slices.ContainsFunc(found, func(have Service) bool { return have.ID == s.ID }) {
					found = append(found, s)
				}
			}
			if len(unknown) == mostNear {
				return nil, c.refusal(unknown)
			}
		}
	}
	if unknown != nil {
		return nil, c.refusal(unknown)
	}
	return found, nil
}

func splitNames(text string) (names []string) {
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
		names = slice.AppendNew(names, strings.TrimSpace(name))
	}
	return names
}

func (c *Catalog) unknown(word string) string {
	text := "no service is called " + tool.Quote(word)
	if near := c.Near(word); near != nil {
		text += " (similar: " + tool.Some(slice.Each(near, func(s Service) string { return s.Name })) + ")"
	}
	return text
}

func (c *Catalog) refusal(unknown []string) error {
	return fmt.Errorf("%s. The categories are %s, and homenet_list_services lists every service. For another, give its domains, or add it to HOMENET_SERVICES_FILE",
		strings.Join(unknown, "; "), strings.Join(c.Categories(), ", "))
}

// meaning returns the one service that a word names, or those of the category that it names.
func (c *Catalog) meaning(word string) []Service {
	if s, ok := c.Find(word); ok {
		return []Service{s}
	}
	id := c.category(word)
	return slice.Where(c.services, func(s Service) bool { return s.Category == id })
}

// Find returns the service with that id, name or alias, or with just that domain.
// A name further down, such as music.youtube.com, is only a part of its service, and finds none.
func (c *Catalog) Find(text string) (Service, bool) {
	i := c.index(text)
	if domain, err := dnsname.Parse(text); i < 0 && err == nil {
		i = slices.IndexFunc(c.services, func(s Service) bool { return slices.Contains(s.Domains, strings.TrimPrefix(domain, "www.")) })
	}
	if i < 0 {
		return Service{}, false
	}
	return c.services[i], true
}

// index returns the place of the service with that id, name or alias, or -1.
func (c *Catalog) index(name string) int {
	word := rule.Word(name)
	return slices.IndexFunc(c.services, func(s Service) bool { return slices.Contains(s.words(), word) })
}

// category returns the id of the category of that name, or "".
func (c *Catalog) category(name string) string {
	word := rule.Word(name)
	for _, category := range c.categories {
		if rule.Word(category.ID) == word || slices.Contains(slice.Each(category.Aliases, rule.Word), word) {
			return category.ID
		}
	}
	return ""
}

// Of returns the service whose block covers a name, which is spelt as DNS sees it.
// Where the owner's domains overlap others, the longest decides.
func (c *Catalog) Of(name string) (found Service, ok bool) {
	longest := 0
	for _, s := range c.services {
		for _, domain := range s.Domains {
			if len(domain) > longest && rule.Covers(domain, name) {
				found, longest = s, len(domain)
			}
		}
	}
	return found, longest > 0
}

// UserOf is [Catalog.Of], or failing that the first service that needs the name.
func (c *Catalog) UserOf(name string) (Service, bool) {
	if s, ok := c.Of(name); ok {
		return s, true
	}
	s := slice.Find(c.services, func(s Service) bool { return s.Uses(name) })
	return s, s.ID != ""
}
