// Package client drives oapi-codegen to write a box's typed client.
package client

import (
	_ "embed" // the templates
	"net/http"
	"regexp"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/goname"
)

// oapi-codegen's own client builds URLs that FTL misreads and returns raw
// responses. These templates make each operation a few lines over package rest.
var (
	//go:embed client.tmpl
	clientTemplate string
	//go:embed imports.tmpl
	importsTemplate string
)

// nothing stands for an empty template, which text/template would ignore.
const nothing = "{{\"\"}}\n"

// Generate returns the source of the client for ops, which [Name] has named.
func Generate(c *contract.Contract, names *Names, ops []*contract.Operation) ([]byte, error) {
	h := &hoister{names: names, schemas: openapi3.Schemas{}}
	doc := &openapi3.T{
		OpenAPI:    c.Doc.OpenAPI,
		Info:       c.Doc.Info,
		Paths:      openapi3.NewPaths(),
		Components: &openapi3.Components{Schemas: h.schemas},
	}
	for _, op := range ops {
		doc.AddOperation(op.Path, op.Method, h.operation(op))
	}
	code, err := codegen.Generate(doc, codegen.Configuration{
		PackageName:   c.Box,
		Generate:      codegen.GenerateOptions{Client: true, Models: true},
		Compatibility: codegen.CompatibilityOptions{AlwaysPrefixEnumValues: true},
		OutputOptions: codegen.OutputOptions{
			SkipPrune:                 true,
			SkipEnumValidate:          true,
			PreferSkipOptionalPointer: true,
			TypeMapping: &codegen.TypeMapping{
				Integer: codegen.FormatMapping{Default: codegen.SimpleTypeSpec{Type: "int64"}},
				// A float32 would round today's timestamps to two minutes.
				Number: codegen.FormatMapping{Default: codegen.SimpleTypeSpec{Type: "float64"}},
			},
			UserTemplates: map[string]string{
				"client.tmpl":                clientTemplate,
				"imports.tmpl":               importsTemplate,
				"client-with-responses.tmpl": nothing,
				"request-bodies.tmpl":        nothing,
			},
		},
	})
	return []byte(code), err
}

var verb = regexp.MustCompile(`^(Get|List)`)

// operation returns op with named types. Its extensions tell the template how
// to treat the reply. Writes decode nothing: they are checked by reading back.
func (h *hoister) operation(op *contract.Operation) *openapi3.Operation {
	out := &openapi3.Operation{OperationID: op.OperationID, Responses: openapi3.NewResponsesWithCapacity(0), Extensions: map[string]any{}}
	for _, ref := range op.Parameters {
		p := *ref.Value
		p.Extensions = map[string]any{"x-go-name": goname.Exported(p.Name)}
		if p.In == openapi3.ParameterInPath {
			p.Extensions = nil
		} else if p.Schema.Value.Default == true {
			p.Extensions["x-go-type-skip-optional-pointer"] = false
		}
		p.Schema = h.hoist(p.Schema.Value, op.OperationID+goname.Exported(p.Name))
		out.AddParameter(&p)
	}
	if body := op.Body(); body != nil {
		name := op.OperationID + "Body"
		if same(body.Schema.Value, contract.Grid()) {
			name = "Grid"
		}
		out.Extensions["x-body"] = goType(h.hoist(body.Schema.Value, name))
	}
	if op.Reply("text/plain") != nil {
		out.Extensions["x-stream"] = true
	} else if reply := op.Reply(contract.JSON); reply != nil && (op.Method == http.MethodGet || op.IsGrid() || op.Extensions["x-reply"] != nil || op.Extensions["x-decode"] == true) {
		out.Extensions["x-reply"] = goType(h.hoist(reply.Schema.Value, verb.ReplaceAllString(op.OperationID, "")+"Reply"))
	}
	return out
}

func goType(ref *openapi3.SchemaRef) string {
	if ref.Value.Items != nil {
		return "[]" + goType(ref.Value.Items)
	}
	if name, ok := ref.Value.Extensions["x-go-name"].(string); ok {
		return name
	}
	if values := ref.Value.AdditionalProperties.Schema; values != nil {
		return "map[string]" + goType(values)
	}
	return map[string]string{"string": "string", "integer": "int64", "number": "float64", "boolean": "bool"}[contract.Type(ref.Value)]
}
