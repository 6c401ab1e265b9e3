package emit

import (
	"cmp"
	"maps"
	"slices"

	"github.com/dave/jennifer/jen"
	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/gen/access"
	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/ir"
)

// Access returns the static tables of a box's operations and config keys.
func Access(box *ir.Box) ([]byte, error) {
	f := newFile(box.Box, "overrides/"+box.Box+"/access.yaml")

	f.Comment("The operations of the contract, each with its class.")
	f.Var().DefsFunc(func(g *jen.Group) {
		for _, op := range box.Operations {
			g.Id("Op"+op.OperationID).Op("=").Op("&").Qual(restPkg, "Operation").Values(operation(op, box.Access.Operations[op.String()])...)
		}
	})
	f.Comment("Operations lists them all.")
	f.Var().Id("Operations").Op("=").Index().Op("*").Qual(restPkg, "Operation").CustomFunc(lines, func(g *jen.Group) {
		for _, op := range box.Operations {
			g.Id("Op" + op.OperationID)
		}
	})

	if keys := box.Access.Keys; keys != nil {
		f.Comment("ConfigKeys holds the classed config keys, sorted by name.")
		f.Var().Id("ConfigKeys").Op("=").Index().Qual(restPkg, "Key").CustomFunc(lines, func(g *jen.Group) {
			for _, name := range slices.Sorted(maps.Keys(keys)) {
				g.Values(append([]jen.Code{field("Name", jen.Lit(name))}, rule(keys[name])...)...)
			}
		})
	}
	return render(f)
}

func operation(op *contract.Operation, r access.Rule) []jen.Code {
	fields := append([]jen.Code{field("Method", jen.Lit(op.Method)), field("Path", jen.Lit(op.Path))}, rule(r)...)
	if params := op.In(openapi3.ParameterInQuery); params != nil {
		fields = append(fields, field("Params", jen.Index().Qual(restPkg, "Parameter").ValuesFunc(func(g *jen.Group) {
			for _, p := range params {
				g.Values(field("Name", jen.Lit(p.Name)), field("Type", jen.Lit(contract.Type(p.Schema.Value))))
			}
		})))
	}
	if op.Body() != nil {
		fields = append(fields, field("Body", jen.True()))
	}
	return fields
}

func rule(r access.Rule) []jen.Code {
	if r.Class == "" {
		r.Reason = "it is new, and has not been classed as safe"
	}
	fields := []jen.Code{field("Class", jen.Qual(restPkg, id(cmp.Or(r.Class, access.Refused))))}
	if r.Tool.Set() {
		fields = append(fields, field("Tool", jen.Lit(r.Tool.Value)))
	}
	if r.Secret {
		fields = append(fields, field("Secret", jen.True()))
	}
	if r.Reason != "" {
		fields = append(fields, field("Reason", jen.Lit(r.Reason)))
	}
	return fields
}
