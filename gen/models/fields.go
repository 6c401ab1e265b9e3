package models

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
)

func (c *compiler) addFields(m *Model, table Table, d deviation) error {
	properties := c.Doc.Components.Schemas[m.Component].Value.Properties
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		schema := properties[name].Value
		facts, err := contract.FactsOf(schema)
		if err != nil {
			return fmt.Errorf("%s.%s: %w", m.Component, name, err)
		}
		f := facts.Field
		f.Name, f.Choices, f.References = name, contract.Enum(schema), table.references(facts.Refers)
		f.Secret = isSecret(f)
		m.Fields = append(m.Fields, f)
	}

	correct := func(name yamlfile.Text, change func(*model.Field)) {
		i := slices.IndexFunc(m.Fields, func(f model.Field) bool { return f.Name == name.Value })
		if i < 0 {
			c.file.Errorf(name, "%s has no field %s", m.Name, name.Value)
			return
		}
		before := m.Fields[i]
		change(&m.Fields[i])
		if reflect.DeepEqual(before, m.Fields[i]) {
			c.file.Errorf(name, "the entry for %s changes nothing: remove it", name.Value)
		}
	}
	for _, name := range d.Secret {
		correct(name, func(f *model.Field) { f.Secret = true })
	}
	for _, name := range d.Public {
		correct(name, func(f *model.Field) { f.Secret = false })
	}
	for _, name := range d.Lines {
		correct(name, func(f *model.Field) { f.Multiple, f.Separator = true, "\n" })
	}
	return nil
}

// references resolves [contract.FieldFacts.Refers]. A component that is not a model of the table is left out.
func (t Table) references(refers []string) []model.Reference {
	var found []model.Reference
	for _, target := range refers {
		words := strings.Fields(target)
		for _, m := range t {
			if strings.EqualFold(m.Component, words[0]) {
				found = append(found, model.Reference{Model: m.Name, Display: words[1:]})
			}
		}
	}
	return found
}

// secretName adds the names that plugins give to secrets to those that every reply is searched for.
var secretName = regexp.MustCompile(`(?i)token|credential|hmac$|(^|[._])(pass|pwd?)$`)

func isSecret(f model.Field) bool {
	switch f.Type {
	case "UpdateOnlyText", "ApiKey":
		return true
	case model.Boolean, model.Option, model.Relation, model.Integer, "Certificate":
		return false
	}
	return redact.SecretName(f.Name[strings.LastIndexByte(f.Name, '.')+1:]) || secretName.MatchString(f.Name)
}
