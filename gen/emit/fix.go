package emit

import (
	"github.com/dave/jennifer/jen"

	"github.com/homenetmcp/homenet-mcp/gen/ir"
)

// fix writes the method that turns a tool's arguments into a proposed call.
// It leaves out confirm, which only the user's consent may set, and paging.
func (t toolEmitter) fix(f *jen.File) {
	if !t.Proposed {
		return
	}
	arguments := []jen.Code{jen.Lit(t.Name)}
	for _, a := range t.Args {
		if a.Name != "confirm" {
			arguments = append(arguments, proposedArg(a))
		}
	}
	call := jen.Options{Open: "(", Close: ")", Separator: ",", Multi: len(arguments) > 2}
	f.Commentf("Fix proposes %s with these arguments. See [report.NewFix].", t.Name)
	f.Func().Params(jen.Id("a").Id(t.argsType())).Id("Fix").Params().Op("*").Qual(reportPkg, "Fix").Block(
		jen.Return(jen.Qual(reportPkg, "NewFix").Custom(call, arguments...)),
	)
}

func proposedArg(a *ir.Arg) jen.Code {
	name, value := jen.Lit(a.Name), jen.Id("a").Dot(id(a.Name))
	switch {
	case a.Kind == ir.EndKind:
		return jen.Qual(reportPkg, "Until").Call(value)
	case a.Proposed == "domains":
		return jen.Qual(reportPkg, "Domains").Call(name, value, jen.Id("a").Dot("Regex"))
	case a.Proposed != "":
		return jen.Qual(reportPkg, ir.ProposedKinds[a.Proposed]).Call(name, value)
	case a.Required:
		return jen.Qual(reportPkg, "Required").Call(name, value)
	}
	return jen.Qual(reportPkg, "Optional").Call(name, value)
}
