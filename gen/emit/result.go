package emit

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/homenetmcp/homenet-mcp/gen/ir"
)

// timePattern is RFC 3339. Unlike a format, a pattern is always enforced.
const timePattern = `^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(Z|[+-]\d\d:\d\d)$`

// outputSchema admits the declared fields and nothing else, and none of them can hold free text.
func outputSchema(t *ir.Tool) string {
	var properties, names []string
	for _, r := range t.Result {
		kind, limit := `"`+ir.ResultKinds[r.Kind]+`"`, ""
		if r.Nullable {
			kind = `[` + kind + `,"null"]`
		}
		switch r.Kind {
		case "int", "number":
			limit = `,"minimum":0`
		case "time":
			limit = `,"pattern":` + compact(timePattern)
		case "enum":
			limit = `,"enum":` + compact(r.Enum)
		}
		properties, names = append(properties, compact(r.Name)+`:{"type":`+kind+limit+"}"), append(names, r.Name)
	}
	return `{"type":"object","properties":{` + strings.Join(properties, ",") + `},"required":` + compact(names) + closed + "}"
}

const closed = `,"additionalProperties":false`

func (t toolEmitter) result(f *jen.File) {
	if t.Result == nil {
		return
	}
	name := id(t.Name) + "Result"
	f.Commentf("%s is the result of %s.", name, t.Name)
	f.Type().Id(name).StructFunc(func(g *jen.Group) {
		for _, r := range t.Result {
			s := g.Id(id(r.Name))
			if r.Nullable {
				s.Op("*")
			}
			if r.Kind == "time" {
				s.Qual(toolPkg, "Time")
			} else {
				s.Id(cmp.Or(ir.ColumnKinds[r.Kind], "string"))
			}
			s.Tag(map[string]string{"json": r.Name})
		}
	})
}

func schemaLiteral(schema string) jen.Code {
	if strconv.CanBackquote(schema) {
		return jen.Id("`" + schema + "`")
	}
	return jen.Lit(schema)
}
