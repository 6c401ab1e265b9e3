// Package emit writes Go with jennifer, and the tool reference, from the IR.
package emit

import (
	"bytes"

	"github.com/dave/jennifer/jen"

	"github.com/homenetmcp/homenet-mcp/gen/goname"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

const (
	module     = "github.com/homenetmcp/homenet-mcp"
	restPkg    = module + "/internal/rest"
	modelPkg   = module + "/internal/opnsense/model"
	slicePkg   = module + "/internal/slice"
	timingPkg  = module + "/internal/timing"
	dnsnamePkg = module + "/internal/dnsname"
	toolPkg    = module + "/internal/tool"
	reportPkg  = module + "/internal/report"
)

func clientPkg(box string) string { return module + "/generated/" + box }

func newFile(pkg, from string) *jen.File {
	f := jen.NewFile(pkg)
	f.HeaderComment("Code generated from " + from + ". DO NOT EDIT.")
	f.ImportNames(map[string]string{restPkg: "rest", modelPkg: "model", toolPkg: "tool", slicePkg: "slice", timingPkg: "timing", dnsnamePkg: "dnsname", reportPkg: "report"})
	return f
}

func render(f *jen.File) ([]byte, error) {
	var b bytes.Buffer
	err := f.Render(&b)
	return b.Bytes(), err
}

// lines is a composite literal with one element on each line.
var lines = jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}

func field(name string, value jen.Code) jen.Code { return jen.Id(name).Op(":").Add(value) }

func id(name string) string { return goname.Exported(name) }

// text, texts and flag return a member of a struct literal, or nothing for the zero value.

func text(name, value string) jen.Code   { return fieldIf(value != "", name, jen.Lit(value)) }
func flag(name string, on bool) jen.Code { return fieldIf(on, name, jen.True()) }

func texts(name string, values []string) jen.Code {
	return fieldIf(len(values) > 0, name, jen.Index().String().Values(literals(values)...))
}

func fieldIf(set bool, name string, value jen.Code) jen.Code {
	if !set {
		return nil
	}
	return field(name, value)
}

func literals(values []string) []jen.Code {
	return slice.Each(values, func(value string) jen.Code { return jen.Lit(value) })
}
