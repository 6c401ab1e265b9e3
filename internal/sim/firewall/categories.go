package firewall

import (
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/model"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// AddCategory adds a category that rules, port forwards and aliases can be filed under.
func (s *Server) AddCategory(name string) (uuid string) {
	defer s.lock()()
	category := s.categories.Blank(s.newUUID(), model.Item{"name": name})
	s.categories.Put(category)
	return category.ID()
}

// seedCategories offers them by uuid, except to port forwards, which store their names.
func (s *Server) seedCategories() {
	s.categories = &model.Model{Name: "categories", Wrapper: "category", Fields: []model.Field{
		{Name: "name", Required: true}, {Name: "auto", Kind: model.KindFlag, Default: "0"}, {Name: "color"},
	}}
	s.categories.Check = func(m *model.Model, category model.Item, p *model.Problems) {
		sameName := func(other model.Item) bool { return other["name"] == category["name"] }
		p.AddIf(slices.ContainsFunc(m.Others(category), sameName), "name", "A category with this name already exists.")
	}
	by := func(key string) func() []model.Option {
		return func() []model.Option {
			return slice.Each(s.categories.Items, func(category model.Item) model.Option {
				return model.Option{Key: category[key], Label: category["name"]}
			})
		}
	}
	s.rules.Field("categories").LiveOptions = by("uuid")
	s.aliases.Field("categories").LiveOptions = by("uuid")
	s.forwards.Field("category").LiveOptions = by("name")
}

// categoryIDs turns a list of names into a list of uuids, without the unknown ones.
func (s *Server) categoryIDs(names string) string {
	known := slice.Where(s.categories.Items, func(category model.Item) bool { return slices.Contains(php.Split(names, ","), category["name"]) })
	return strings.Join(slice.Each(known, model.Item.ID), ",")
}

func (s *Server) categoryColors(ids string) []php.Object {
	known := slice.Where(s.categories.Items, func(category model.Item) bool { return slices.Contains(php.Split(ids, ","), category.ID()) })
	return slice.Each(known, func(category model.Item) php.Object {
		return php.Object{{"color", category["color"]}, {"name", category["name"]}, {"uuid", category.ID()}}
	})
}

// inCategories reports whether a search for categories, if it is one, finds an item that has these.
func inCategories(c *web.Call, ids string) bool {
	asked := c.List("category")
	return asked == nil || slice.Overlap(asked, php.Split(ids, ","))
}
