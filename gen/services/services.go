// Package services reads spec/services.yaml, and refuses a service whose block would break another.
package services

import (
	"slices"

	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/services/rule"
)

type text = yamlfile.Text

// A Catalog is the syntax of the file.
type Catalog struct {
	Categories []Category `yaml:"categories"`
	Shared     []string   `yaml:"shared"`
	Services   []Service  `yaml:"services"`
}

// A Category is a kind of service.
type Category struct {
	ID      text   `yaml:"id"`
	Aliases []text `yaml:"aliases"`
}

// A Service is one entry. The file's first comment explains its fields.
type Service struct {
	Name     text   `yaml:"name"`
	Category text   `yaml:"category"`
	Aliases  []text `yaml:"aliases"`
	Domains  []text `yaml:"domains"`
	Needs    []text `yaml:"needs"`
	Note     string `yaml:"note"`
}

// ID returns the id that the name gives.
func (s Service) ID() string { return rule.ID(s.Name.Value) }

// Load reads and checks the file.
func Load(path string) (*Catalog, error) {
	c := &Catalog{}
	f, err := yamlfile.Read(path, c)
	if err != nil {
		return nil, err
	}
	c.checkNames(f)
	for i := range c.Services {
		c.checkDomains(f, i)
	}
	return c, f.Err()
}

// checkNames makes sure that a word means one service or one category.
func (c *Catalog) checkNames(f *yamlfile.File) {
	taken := map[string]text{}
	claim := func(name text, aliases []text) {
		for _, word := range append([]text{name}, aliases...) {
			key := rule.Word(word.Value)
			if first, twice := taken[key]; twice {
				f.Errorf(word, "%q reads the same as %q on line %d", word, first, first.Line)
			} else if key == "" {
				f.Errorf(word, "a name needs a letter or a digit")
			}
			taken[key] = word
		}
	}
	for _, category := range c.Categories {
		claim(category.ID, category.Aliases)
	}
	for _, s := range c.Services {
		claim(s.Name, s.Aliases)
		if !slices.ContainsFunc(c.Categories, func(category Category) bool { return category.ID.Value == s.Category.Value }) {
			f.Errorf(s.Category, "%s needs one of the categories, not %q", s.Name, s.Category)
		}
	}
}

func (c *Catalog) checkDomains(f *yamlfile.File, index int) {
	s := c.Services[index]
	if len(s.Domains) == 0 {
		f.Errorf(s.Name, "%s has no domains", s.Name)
	}
	for _, name := range slices.Concat(s.Domains, s.Needs) {
		if !dnsname.IsCanonical(name.Value) {
			f.Errorf(name, "%q is not a domain name in lower case", name)
		}
	}
	for i, domain := range s.Domains {
		if err := rule.CheckDomain(domain.Value, c.Shared); err != nil {
			f.Errorf(domain, "%v", err)
		}
		for otherIndex, other := range c.Services {
			for j, theirs := range other.Domains {
				if (otherIndex != index || j != i) && rule.Covers(domain.Value, theirs.Value) {
					f.Errorf(domain, "%s overlaps %s of %s", domain, theirs, other.Name)
				}
			}
			// A block of this service must not break the other, nor an allow of the other lift that block.
			for _, need := range other.Needs {
				if rule.Covers(domain.Value, need.Value) || otherIndex != index && rule.Covers(need.Value, domain.Value) {
					f.Errorf(domain, "%s overlaps %s, which %s needs", domain, need, other.Name)
				}
			}
		}
	}
}
