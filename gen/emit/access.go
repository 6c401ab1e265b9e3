package emit

import (
	"maps"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"
	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/gen/access"
	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/ir"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Access returns the static tables of a box's operations and config keys.
// The named operations get exported variables, and those of the models unexported ones.
func Access(box *ir.Box, named []*contract.Operation) ([]byte, error) {
	f := newFile(box.Box, "overrides/"+box.Box+"/access.yaml")
	models := map[string]string{}
	literal := func(op *contract.Operation) []jen.Code {
		return operation(op, box.Access.Operations[op.String()], models)
	}

	f.Comment("Release is the one that the contract was imported from.")
	f.Const().Id("Release").Op("=").Lit(box.Release)

	declare := func(comment string, ops []*contract.Operation) {
		f.Comment(comment)
		f.Var().Defs(slice.Each(ops, func(op *contract.Operation) jen.Code {
			return jen.Add(variable(op, named)).Op("=").Op("&").Qual(restPkg, "Operation").Values(literal(op)...)
		})...)
	}
	declare("The operations that code refers to.", named)
	unnamed := slices.DeleteFunc(box.Models.Operations(), func(op *contract.Operation) bool { return slices.Contains(named, op) })
	if len(unnamed) > 0 {
		declare("The operations that only the table of models refers to.", unnamed)
	}
	f.Comment("Operations lists every operation of the contract, each with its class.")
	f.Var().Id("Operations").Op("=").Index().Op("*").Qual(restPkg, "Operation").CustomFunc(lines, func(g *jen.Group) {
		for _, op := range box.Operations {
			if slices.Contains(named, op) || slices.Contains(unnamed, op) {
				g.Add(variable(op, named))
			} else {
				g.Values(literal(op)...)
			}
		}
	})
	if len(models) > 0 {
		f.Comment("The fields of each model, for the operations that share it.")
		constants(f, models)
	}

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

// variable returns the name of an operation's variable.
func variable(op *contract.Operation, named []*contract.Operation) jen.Code {
	if slices.Contains(named, op) {
		return jen.Id("Op" + op.OperationID)
	}
	return jen.Id("op" + op.OperationID)
}

func operation(op *contract.Operation, r access.Rule, models map[string]string) []jen.Code {
	params := slice.Each(op.In(openapi3.ParameterInQuery), func(p *openapi3.Parameter) jen.Code {
		return jen.Values(text("Name", p.Name), field("Type", jen.Lit(contract.Type(p.Schema.Value))))
	})
	fields := slices.Concat([]jen.Code{text("Method", op.Method), text("Path", op.Path)}, rule(r), []jen.Code{
		fieldIf(len(params) > 0, "Params", jen.Index().Qual(restPkg, "Parameter").Values(params...)),
		flag("Body", op.Body() != nil),
		flag("Grid", op.IsGrid()),
		fieldIf(op.Optional() > 0, "Optional", jen.Lit(op.Optional())),
		flag("Plugin", op.IsPlugin()),
		text("Privilege", strings.Join(op.Privileges, " or ")),
	})
	if name, model := op.Model(); model != nil && r.Class != "" && r.Class != access.Refused {
		constant := "fields" + id(name)
		if models[constant] == "" {
			models[constant] = describeFields(model)
		}
		fields = append(fields, field("Fields", jen.Id(constant)))
	}
	return fields
}

// describeFields writes a model as "enabled action=pass|block description".
func describeFields(model *openapi3.Schema) string {
	var fields []string
	for _, name := range slices.Sorted(maps.Keys(model.Properties)) {
		if values := strings.Join(contract.Enum(model.Properties[name].Value), "|"); values != "" && len(values) < 100 && !strings.Contains(values, " ") {
			name += "=" + values
		}
		fields = append(fields, name)
	}
	return strings.Join(fields, " ")
}

func rule(r access.Rule) []jen.Code {
	if r.Class == "" {
		return nil // the zero class refuses
	}
	return []jen.Code{field("Class", jen.Qual(restPkg, id(r.Class))), text("Tool", r.Tool.Value), flag("Secret", r.Secret), text("Reason", r.Reason)}
}
