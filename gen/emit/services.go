package emit

import (
	"github.com/dave/jennifer/jen"

	"github.com/homenetmcp/homenet-mcp/gen/services"
	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
)

// Services returns the catalogue of services. It is static data, so it costs nothing at start-up.
func Services(c *services.Catalog) ([]byte, error) {
	f := newFile("catalog", "spec/services.yaml")
	f.PackageComment("Package catalog holds the built-in services. Use it through internal/services.")

	f.Comment("A Service has the fields that internal/services describes.")
	f.Type().Id("Service").Struct(
		jen.List(jen.Id("ID"), jen.Id("Name"), jen.Id("Category")).String(),
		jen.List(jen.Id("Aliases"), jen.Id("Domains"), jen.Id("Needs")).Index().String(),
		jen.Id("Note").String(),
	)
	f.Comment("A Category is a kind of service.")
	f.Type().Id("Category").Struct(jen.Id("ID").String(), jen.Id("Aliases").Index().String())

	f.Comment("Categories lists the kinds of service.")
	f.Var().Id("Categories").Op("=").Index().Id("Category").CustomFunc(lines, func(g *jen.Group) {
		for _, category := range c.Categories {
			g.Values(field("ID", jen.Lit(category.ID.Value)), textsField("Aliases", category.Aliases))
		}
	})
	f.Comment("Shared lists the hosts that no service may cover.")
	f.Var().Id("Shared").Op("=").Index().String().CustomFunc(lines, func(g *jen.Group) {
		for _, host := range c.Shared {
			g.Lit(host)
		}
	})
	f.Comment("Services lists the services.")
	f.Var().Id("Services").Op("=").Index().Id("Service").CustomFunc(lines, func(g *jen.Group) {
		for _, s := range c.Services {
			members := []jen.Code{
				field("ID", jen.Lit(s.ID())), field("Name", jen.Lit(s.Name.Value)), field("Category", jen.Lit(s.Category.Value)),
				textsField("Aliases", s.Aliases), textsField("Domains", s.Domains), textsField("Needs", s.Needs),
			}
			if s.Note != "" {
				members = append(members, field("Note", jen.Lit(s.Note)))
			}
			g.Custom(lines, members...)
		}
	})
	return render(f)
}

// textsField returns a field that holds a list of strings, or nothing for an empty list.
func textsField(name string, texts []yamlfile.Text) jen.Code {
	if len(texts) == 0 {
		return jen.Null()
	}
	return field(name, jen.Index().String().ValuesFunc(func(g *jen.Group) {
		for _, t := range texts {
			g.Lit(t.Value)
		}
	}))
}
