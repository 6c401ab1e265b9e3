package emit

import (
	"github.com/dave/jennifer/jen"

	"github.com/homenetmcp/homenet-mcp/gen/services"
	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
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
			g.Values(text("ID", category.ID.Value), texts("Aliases", values(category.Aliases)))
		}
	})
	f.Comment("Shared lists the hosts that no service may cover.")
	f.Var().Id("Shared").Op("=").Index().String().Custom(lines, literals(c.Shared)...)
	f.Comment("Services lists the services.")
	f.Var().Id("Services").Op("=").Index().Id("Service").CustomFunc(lines, func(g *jen.Group) {
		for _, s := range c.Services {
			g.Custom(lines,
				text("ID", s.ID()), text("Name", s.Name.Value), text("Category", s.Category.Value),
				texts("Aliases", values(s.Aliases)), texts("Domains", values(s.Domains)), texts("Needs", values(s.Needs)),
				text("Note", s.Note),
			)
		}
	})
	return render(f)
}

// textsField returns a field that holds a list of strings, or nothing for an empty list.
func values(texts []yamlfile.Text) []string { return slice.Each(texts, yamlfile.Text.String) }
