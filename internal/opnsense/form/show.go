package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/item"
)

// Usage describes the fields that can be set, as in "enabled:bool=true name* pipe*:name in trafficshaper/settings/pipe".
func (f Form) Usage() string {
	return strings.Join(slice.Each(f.Settable(), usage), ", ")
}

func usage(field model.Field) string {
	text := field.Name
	if field.Required && field.Default == "" && !strings.Contains(string(field.Type), "Sequence") && field.Type != "AutoNumber" {
		text += "*"
	}
	if kind := kindOf(field); kind != "" {
		text += ":" + kind
	}
	if field.Multiple {
		text += "[]"
	}
	if field.Default != "" && field.Default != "0" {
		text += "=" + shown(field, field.Default)
	}
	return text
}

func kindOf(field model.Field) string {
	const mostChoices = 12
	switch {
	case len(field.References) > 0:
		return strings.Join(slice.Each(field.References, func(r model.Reference) string { return r.Model }), "|")
	case len(field.Choices) > 0 && len(field.Choices) <= mostChoices:
		return strings.Join(field.Choices, "|")
	case field.Type == model.Boolean:
		return "bool"
	case field.Type == model.Integer:
		return "int"
	case IsChoice(field) && field.Type != model.Interface:
		return "choice"
	case slices.Contains([]model.Type{model.Interface, "Network", "Port"}, field.Type):
		return strings.ToLower(string(field.Type))
	}
	return ""
}

// Hides reports whether a field's value is never shown: a secret, or free config text, which can hold one.
// Only a model that can be written says which of its texts are harmless.
func (f Form) Hides(field model.Field) bool {
	return f.IsSecret(field) || f.Class.Writable() && f.syntaxOf(field) == freeText
}

// Row describes a row of the model's search, as name=value for each field that is set to something other than its default.
// It leaves out fields that the table lacks.
func (f Form) Row(row item.Fields) string {
	var parts []string
	for _, field := range f.Fields() {
		value := row[field.Name]
		isDefault := value == field.Default || field.Type == model.Boolean && cmp.Or(value, "0") == cmp.Or(field.Default, "0")
		if value == "" || f.IsComputed(field) || isDefault && !field.Required || isDefault && field.Type == model.Boolean {
			continue
		}
		switch {
		case f.Hides(field):
			value = redact.Marker
		case field.Type == model.Interface, field.Type == model.Relation, field.Type == "Certificate":
			value = cmp.Or(row["%"+field.Name], value)
		}
		parts = append(parts, field.Name+"="+shown(field, value))
	}
	return strings.Join(parts, " ")
}

// shown writes a value as it can be given back, in quotes if it has spaces.
func shown(field model.Field, value string) string {
	value = strings.ReplaceAll(value, "\n", ",")
	switch {
	case field.Type == model.Boolean:
		return strconv.FormatBool(value == "1")
	case strings.ContainsAny(value, ` "`):
		return strconv.Quote(value)
	}
	return value
}
