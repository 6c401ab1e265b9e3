package emit

import (
	"maps"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/homenetmcp/homenet-mcp/gen/ir"
	"github.com/homenetmcp/homenet-mcp/gen/source"
)

// Keys returns a constant for each config key that the code uses: dns.port is KeyDNSPort.
func Keys(box *ir.Box, uses *source.Uses) ([]byte, error) {
	offered := map[string]string{}
	for key := range box.Access.Keys {
		offered["Key"+id(key)] = key
	}
	for _, gone := range box.Access.Gone {
		delete(offered, "Key"+id(gone.Value))
	}
	used, err := uses.Constants(clientPkg(box.Box), "Key", offered, "a config key that the contract has and access.yaml classes")
	if err != nil {
		return nil, err
	}
	f := newFile(box.Box, "spec/"+box.Box)
	f.Comment("The config keys that the code uses. To get another, use its name and run `make regen`.")
	constants(f, used)
	return render(f)
}

// Fields returns a constant for each field that the code uses: source_net of the model that is named Rule is RuleSourceNet.
func Fields(box *ir.Box, uses *source.Uses) ([]byte, error) {
	offered := map[string]string{}
	for _, m := range box.Models {
		for _, field := range m.Fields {
			if m.GoName != "" {
				offered[m.GoName+id(field.Name)] = field.Name
			}
		}
	}
	used, err := uses.Constants(clientPkg(box.Box)+"/field", "", offered, "a field that the contract has, of a model that names.yaml names")
	if err != nil {
		return nil, err
	}
	f := newFile("field", "spec/"+box.Box)
	f.PackageComment("Package field names the fields of OPNsense's models that the code uses.")
	f.PackageComment("To get another, use its name and run `make regen`.")
	constants(f, used)
	return render(f)
}

func constants(f *jen.File, values map[string]string) {
	f.Const().DefsFunc(func(g *jen.Group) {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			g.Id(name).Op("=").Lit(values[name])
		}
	})
}
