package reference

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	schema "github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
)

// field keeps numbers as text, since most of them may be empty.
func field(n node) (*openapi3.Schema, error) {
	s := openapi3.NewStringSchema()
	switch n.Type {
	case "BooleanField":
		s = openapi3.NewBoolSchema()
	case "OptionField":
		for _, option := range n.child("OptionValues").Children {
			choices := option.Children // an option group
			if choices == nil {
				choices = []node{option}
			}
			for _, c := range choices {
				s.Enum = append(s.Enum, cmp.Or(c.Value, c.XMLName.Local))
			}
		}
	}
	return s, facts(n).Store(s)
}

func facts(n node) contract.FieldFacts {
	f := contract.FieldFacts{Field: schema.Field{
		Type:        schema.Type(strings.TrimSuffix(strings.TrimPrefix(n.Type, `.\`), "Field")),
		Multiple:    n.isOn("Multiple") || n.isOn("AsList") || n.Type == "CSVListField",
		Separator:   strings.TrimPrefix(n.setting("FieldSeparator"), ","),
		Default:     n.setting("Default"),
		Required:    n.isOn("Required"),
		Min:         n.number("MinimumValue"),
		Max:         n.number("MaximumValue"),
		Mask:        n.setting("Mask"),
		MaskPerItem: n.isOn("MaskPerItem"),
		Volatile:    n.Volatile == "true",
	}}
	for _, target := range n.child("Model").Children {
		component := strings.TrimPrefix(target.setting("source"), "OPNsense.") + "." + target.setting("items")
		f.Refers = append(f.Refers, strings.TrimSpace(component+" "+strings.ReplaceAll(target.setting("display"), ",", " ")))
	}
	return f
}

// setting returns the text of a child. OPNsense passes it to a PHP method of that name, so case does not matter.
func (n node) setting(name string) string {
	for _, c := range n.Children {
		if strings.EqualFold(c.XMLName.Local, name) {
			return strings.TrimSpace(c.Text)
		}
	}
	return ""
}

func (n node) isOn(name string) bool { return strings.EqualFold(n.setting(name), "Y") }

// number returns nil for a setting that is not a number, which OPNsense ignores too.
func (n node) number(name string) *float64 {
	value, err := strconv.ParseFloat(n.setting(name), 64)
	if err != nil {
		return nil
	}
	return &value
}
