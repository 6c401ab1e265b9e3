package services

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/services/rule"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Search returns what a query means to [Catalog.Resolve], if it is one name or category. Otherwise it returns
// the services that use that domain, or whose names or domains hold that text. An empty query gives all.
func (c *Catalog) Search(query string) []Service {
	if query = strings.TrimSpace(query); query == "" {
		return slices.Clone(c.services)
	}
	if meant := c.meaning(query); meant != nil {
		return meant
	}
	word := rule.Word(query)
	name, err := dnsname.Parse(query)
	return slice.Where(c.services, func(s Service) bool {
		return err == nil && s.Uses(name) || word != "" && tool.Contains(word, s.words()...) || tool.Contains(query, s.Domains...)
	})
}

const mostNear = 5

// Near returns the few services that an unknown name may have been meant for, likeliest first.
func (c *Catalog) Near(name string) []Service {
	word := rule.Word(name)
	if word == "" {
		return nil
	}
	near := c.Search(name)
	for _, matches := range []func(known string) bool{
		func(known string) bool { return len(known) >= rule.ShortestPart && strings.Contains(word, known) },
		func(known string) bool { return len(word) >= 3 && withinEdits(word, known, 1) },
		func(known string) bool { return len(word) >= 5 && withinEdits(word, known, 2) },
	} {
		near = append(near, slice.Where(c.services, func(s Service) bool {
			return slices.ContainsFunc(s.words(), matches) && !slices.ContainsFunc(near, func(have Service) bool { return have.ID == s.ID })
		})...)
	}
	return slice.First(near, mostNear)
}

// withinEdits reports whether adding, dropping or changing at most that many bytes turns a into b.
func withinEdits(a, b string, edits int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return len(a)+len(b) <= edits
	}
	return edits > 0 && (withinEdits(a[1:], b, edits-1) || withinEdits(a, b[1:], edits-1) || withinEdits(a[1:], b[1:], edits-1))
}
