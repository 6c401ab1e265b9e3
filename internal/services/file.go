package services

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/homenetmcp/homenet-mcp/generated/catalog"
	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/services/rule"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/textfile"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Load returns the built-in catalogue with the additions in the owner's file, if path names one.
// Call it for each use: it is cheap, and an edit of the file then needs no restart.
func Load(path string) (*Catalog, error) {
	c := BuiltIn()
	if path == "" {
		return c, nil
	}
	text, err := textfile.Read(path)
	if err != nil {
		return nil, fmt.Errorf("HOMENET_SERVICES_FILE: %w", err)
	}
	category := "other"
	for i, line := range textfile.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		switch line = strings.TrimSpace(line); {
		case line == "":
		case strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]"):
			category = line[1 : len(line)-1]
		default:
			if err := c.add(line, category); err != nil {
				return nil, fmt.Errorf("HOMENET_SERVICES_FILE: line %d of %s: %w", i+1, path, err)
			}
		}
	}
	return c, nil
}

// errSyntax does not quote the line, since the setting may name a file of secrets by mistake.
var errSyntax = errors.New(`write a service on one line, as "Name, other name: example.com example.net", or a category as "[games]"`)

// add reads the line of one service. A name that is known already gets more aliases and domains.
func (c *Catalog) add(line, category string) error {
	left, right, _ := strings.Cut(line, ":")
	names := splitNames(left)
	if names == nil || strings.HasPrefix(right, "//") {
		return errSyntax
	}
	domains, err := parseDomains(right)
	if err != nil {
		return err
	}
	if domains == nil {
		return errSyntax
	}
	at := c.index(names[0])
	if at < 0 {
		id, err := c.ensureCategory(category)
		if err != nil {
			return err
		}
		at, c.services = len(c.services), append(c.services, Service{ID: rule.ID(names[0]), Name: names[0], Category: id})
	}
	s := &c.services[at]
	for _, name := range names {
		switch other := c.index(name); {
		case rule.Word(name) == "":
			return errSyntax
		case c.category(name) != "":
			return fmt.Errorf("%s is the name of a category", tool.Quote(name))
		case other < 0:
			s.Aliases = slices.Concat(s.Aliases, []string{name})
		case other != at:
			return fmt.Errorf("%s already means %s", tool.Quote(name), tool.Quote(c.services[other].Name))
		}
	}
	s.Domains = slice.Distinct(slices.Concat(s.Domains, domains))
	return nil
}

func parseDomains(text string) (domains []string, err error) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		domain, err := dnsname.Parse(strings.TrimPrefix(word, "*."))
		if err != nil || !strings.Contains(domain, ".") {
			return nil, fmt.Errorf("word %d after the colon is not a domain name such as example.com", len(domains)+1)
		}
		if err := rule.CheckDomain(domain, catalog.Shared); err != nil {
			return nil, err
		}
		domains = append(domains, domain)
	}
	return domains, nil
}

// ensureCategory returns the id of a category, and adds it if it is new.
func (c *Catalog) ensureCategory(name string) (string, error) {
	if id := c.category(name); id != "" {
		return id, nil
	}
	if rule.Word(name) == "" || c.index(name) >= 0 {
		return "", fmt.Errorf("its category %s needs a name, and one that no service has", tool.Quote(name))
	}
	c.categories = append(c.categories, catalog.Category{ID: rule.ID(name)})
	return rule.ID(name), nil
}
