package firewall

import (
	"slices"
	"strings"
)

// AddCategory adds a category that rules, port forwards and aliases can be filed under.
func (s *Server) AddCategory(name string) (uuid string) {
	defer s.lock()()
	category := s.categories.blank(s.newUUID()).with("name", name)
	s.categories.put(category)
	return category.id()
}

// seedCategories offers them by uuid, except to port forwards, which store their names.
func (s *Server) seedCategories() {
	s.categories = &model{name: "categories", wrapper: "category", fields: []field{
		{Name: "name", Required: true}, {Name: "auto", Kind: kindFlag, Default: "0"}, {Name: "color"},
	}}
	s.categories.check = func(category item, p *problems) {
		sameName := func(other item) bool { return other["name"] == category["name"] }
		p.addIf(slices.ContainsFunc(s.categories.others(category), sameName), "name", "A category with this name already exists.")
	}
	by := func(key string) func() []option {
		return func() []option {
			return each(s.categories.items, func(category item) option { return option{Key: category[key], Label: category["name"]} })
		}
	}
	s.rules.field("categories").liveOptions = by("uuid")
	s.aliases.field("categories").liveOptions = by("uuid")
	s.forwards.field("category").liveOptions = by("name")
}

// categoryIDs turns a list of names into a list of uuids, without the unknown ones.
func (s *Server) categoryIDs(names string) string {
	known := where(s.categories.items, func(category item) bool { return slices.Contains(split(names, ","), category["name"]) })
	return strings.Join(each(known, item.id), ",")
}

func (s *Server) categoryColors(ids string) []object {
	known := where(s.categories.items, func(category item) bool { return slices.Contains(split(ids, ","), category.id()) })
	return each(known, func(category item) object {
		return object{{"color", category["color"]}, {"name", category["name"]}, {"uuid", category.id()}}
	})
}

// inCategories reports whether a search for categories, if it is one, finds an item that has these.
func inCategories(c *call, ids string) bool {
	asked := c.list("category")
	return asked == nil || overlap(asked, split(ids, ","))
}
