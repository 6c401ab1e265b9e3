package emit

import (
	"github.com/dave/jennifer/jen"

	"github.com/homenetmcp/homenet-mcp/gen/access"
	"github.com/homenetmcp/homenet-mcp/gen/ir"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
)

// ModelClasses returns the table that says what may be done with each of a box's models.
func ModelClasses(box *ir.Box) ([]byte, error) {
	classes, err := box.Access.ModelClasses(box.Models)
	if err != nil {
		return nil, err
	}
	constants := map[model.Access]string{}
	for name, value := range access.ModelAccess {
		constants[value] = id(name)
	}
	f := newFile(box.Box, "overrides/"+box.Box+"/access.yaml")
	f.Comment("ModelClasses says what may be done with the items of each model. A model that it lacks is refused.")
	f.Var().Id("ModelClasses").Op("=").Qual(modelPkg, "Classes").CustomFunc(lines, func(g *jen.Group) {
		for _, c := range classes {
			g.ValuesFunc(func(g *jen.Group) {
				textMember(g, "Model", c.Model)
				g.Add(field("Access", jen.Qual(modelPkg, constants[c.Access])))
				textMember(g, "Reason", c.Reason)
				textMember(g, "Noun", c.Noun)
				textMember(g, "About", c.About)
				listMember(g, "Words", c.Words)
				listMember(g, "Phrases", c.Phrases)
				listMember(g, "Closed", c.Closed)
			})
		}
	})
	return render(f)
}

func textMember(g *jen.Group, name, value string) {
	if value != "" {
		g.Add(field(name, jen.Lit(value)))
	}
}

func listMember(g *jen.Group, name string, values []string) {
	if len(values) == 0 {
		return
	}
	g.Add(field(name, jen.Index().String().ValuesFunc(func(g *jen.Group) {
		for _, value := range values {
			g.Lit(value)
		}
	})))
}
