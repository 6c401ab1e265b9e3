package emit

import (
	"github.com/dave/jennifer/jen"
	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/ir"
)

// plainRead writes the handler of a tool that has no logic of its own:
// call, filter, page, project.
func (t toolEmitter) plainRead(f *jen.File) {
	check := jen.If(jen.Err().Op("!=").Nil()).Block(jen.Return(jen.Nil(), jen.Err()))
	f.Line()
	f.Func().Id("read"+id(t.Name)).
		Params(jen.Id("ctx").Qual("context", "Context"), jen.Id("box").Id(id(t.box)), jen.Id("args").Id(t.argsType())).
		Params(jen.Qual(toolPkg, "Result"), jen.Error()).
		BlockFunc(func(g *jen.Group) {
			g.List(jen.Id("reply"), jen.Err()).Op(":=").Id("box").Dot("API").Call().Dot(t.Plain.Op.OperationID).CallFunc(t.callArgs)
			g.Add(check)
			if t.ShowsGroups() {
				g.List(jen.Id("groups"), jen.Err()).Op(":=").Id("box").Dot("GroupNames").Call(jen.Id("ctx"))
				g.Add(check)
			}
			g.Id("page").Op(":=").Qual(toolPkg, "Page").Types(jen.Id(t.rowType())).Values(field("Paging", jen.Id("args").Dot("Paging")))
			g.For(jen.List(jen.Id("_"), jen.Id("r")).Op(":=").Range().Add(path("reply", t.Plain.Rows))).BlockFunc(t.project)
			g.Return(jen.Id("page"), jen.Nil())
		})
}

func (t toolEmitter) callArgs(g *jen.Group) {
	g.Id("ctx")
	op := t.Plain.Op
	for range op.Optional() {
		g.Lit("")
	}
	if op.IsGrid() {
		g.Qual(clientPkg(t.box), "Grid").Values() // all rows
	}
	if op.In(openapi3.ParameterInQuery) == nil {
		return
	}
	g.Qual(clientPkg(t.box), op.OperationID+"Params").ValuesFunc(func(g *jen.Group) {
		for _, fixed := range t.Plain.Fixed {
			value := jen.Id(fixed.Literal)
			if p, _ := op.Parameter(fixed.Name); contract.Type(p.Schema.Value) == openapi3.TypeString {
				value = jen.Lit(fixed.Literal)
			}
			g.Add(field(id(fixed.Name), value))
		}
		for _, a := range t.Args {
			if a.Param != "" {
				g.Add(field(id(a.Param), jen.Id("args").Dot(id(a.Name))))
			}
		}
	})
}

func (t toolEmitter) project(g *jen.Group) {
	// A field of every element of an array is gathered first, under its own name.
	gathered := map[string]bool{}
	value := func(f ir.Field) *jen.Statement {
		switch {
		case f.Each != "":
			name := "each" + id(f.Each)
			if !gathered[name] {
				gathered[name] = true
				g.Var().Id(name).Index().String()
				g.For(jen.List(jen.Id("_"), jen.Id("e")).Op(":=").Range().Add(path("r", f.Path))).Block(
					jen.Id(name).Op("=").Qual(slicePkg, "AppendNew").Call(jen.Id(name), jen.Id("e").Dot(id(f.Each))))
			}
			return jen.Id(name)
		case f.Enum:
			return jen.String().Call(path("r", f.Path))
		}
		return path("r", f.Path)
	}

	for _, a := range t.Args {
		arg := jen.Id("args").Dot(id(a.Name))
		var miss *jen.Statement
		if a.Equals != nil {
			miss = arg.Clone().Op("!=").Nil().Op("&&").Op("*").Add(arg).Op("!=").Add(path("r", a.Equals.Path))
		}
		for i, f := range a.Search {
			text := value(f)
			if f.Each != "" {
				text.Op("...")
			}
			if i == 0 {
				miss = arg.Clone().Op("!=").Lit("")
			}
			miss.Op("&&").Op("!").Qual(toolPkg, "Contains").Call(arg, text)
		}
		if miss != nil {
			g.If(miss).Block(jen.Continue())
		}
	}

	var fields []jen.Code
	for _, c := range t.Columns {
		fields = append(fields, field(id(c.Name), convert(c, value(c.From))))
	}
	g.Id("page").Dot("Add").Call(jen.Id(t.rowType()).Custom(lines, fields...))
}

func convert(c *ir.Column, v *jen.Statement) jen.Code {
	switch c.Kind {
	case "time":
		return jen.Qual(toolPkg, "Time").Call(v)
	case "groups":
		return jen.Id("groups").Dot("Of").Call(v)
	case "label":
		labels := jen.Dict{}
		for code, label := range c.Labels {
			labels[jen.Lit(code)] = jen.Lit(label)
		}
		return jen.Qual(toolPkg, "Label").Call(v, jen.Map(jen.Int64()).String().Values(labels))
	}
	return v
}

func path(root string, fields []string) *jen.Statement {
	s := jen.Id(root)
	for _, f := range fields {
		s.Dot(id(f))
	}
	return s
}
