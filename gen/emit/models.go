package emit

import (
	"encoding/json"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/ir"
	"github.com/homenetmcp/homenet-mcp/gen/models"
	"github.com/homenetmcp/homenet-mcp/gen/source"
)

// Models returns the table of a box's models. It is static data, so it costs nothing at start-up.
func Models(box *ir.Box, named []*contract.Operation, uses *source.Uses) ([]byte, error) {
	f := newFile(box.Box, "spec/"+box.Box+" and overrides/"+box.Box+"/models.yaml")
	var table []jen.Code
	for _, m := range box.Models {
		fields, err := fieldsJSON(m)
		if err != nil {
			return nil, err
		}
		members := []jen.Code{field("Name", jen.Lit(m.Name)), field("Wrapper", jen.Lit(m.Wrapper))}
		for _, role := range m.Roles() {
			members = append(members, field(role.Name, variable(role.Operation, named)))
		}
		literal := jen.Custom(lines, append(members, field("FieldsJSON", fields))...)
		if name := "Model" + m.GoName; uses.Name(clientPkg(box.Box), name) {
			f.Commentf("%s is the model %s.", name, m.Name)
			f.Var().Id(name).Op("=").Op("&").Qual(modelPkg, "Model").Add(literal)
			literal = jen.Id(name)
		}
		table = append(table, literal)
	}
	f.Comment("Models lists every model whose items can be searched, read, added, changed and deleted.")
	f.Var().Id("Models").Op("=").Qual(modelPkg, "Table").Custom(lines, table...)
	return render(f)
}

// fieldsJSON returns a raw string with one field on each line.
func fieldsJSON(m *models.Model) (jen.Code, error) {
	var b strings.Builder
	enc := json.NewEncoder(&b)
	enc.SetEscapeHTML(false)
	for _, f := range m.Fields {
		if err := enc.Encode(f); err != nil {
			return nil, err
		}
	}
	text := strings.NewReplacer("\n", ",\n", "`", `\u0060`).Replace(strings.TrimSpace(b.String()))
	return jen.Id("`[\n" + text + "]`"), nil
}
