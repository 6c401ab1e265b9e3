// Package item holds the quirks of reading and writing one item of any OPNsense model.
package item

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/loose"
)

// Fields are the flat fields of one element of a model.
type Fields = map[string]string

// An item of a model is read nested, with its choices spelled out and a
// "%name" twin for each label. It is written nested too, but every value must
// be a string. An alias's content is the one list that is joined by line breaks.
//
// A uuid that is unknown gives [], except from the aliases, where it gives an
// item with nothing but the content that is on offer.

// Flatten returns the fields of the item in a reply, with dots in the names of
// nested ones, or nil when there is no such item.
func Flatten(reply []byte, wrapper string) Fields {
	return FlattenValue(gjson.GetBytes(reply, wrapper), wrapper)
}

// Rows returns the rows of a search's reply as flat items. A field's label is under its name with a "%" before it.
func Rows(reply []byte) (rows []Fields) {
	for _, row := range gjson.GetBytes(reply, "rows").ForEach {
		fields := Fields{}
		for name, value := range row.ForEach {
			fields[name.Str] = loose.Text(value)
		}
		rows = append(rows, fields)
	}
	return rows
}

// FlattenValue is Flatten for an item that has been taken out of its reply.
func FlattenValue(item gjson.Result, wrapper string) Fields {
	fields := Fields{}
	var walk func(prefix string, section gjson.Result)
	walk = func(prefix string, section gjson.Result) {
		for key, v := range section.ForEach {
			switch name := prefix + key.Str; {
			case strings.HasPrefix(key.Str, "%"):
			case wrapper == opnsense.ModelAlias.Wrapper && name == field.AliasContent:
				keys, _ := loose.SelectedKeys(v)
				fields[name] = strings.Join(keys, "\n")
			case v.IsObject() && !isChoice(v):
				walk(name+".", v)
			default:
				fields[name] = loose.Text(v)
			}
		}
	}
	walk("", item)
	if len(fields) == 0 || wrapper == "alias" && len(fields) == 1 {
		return nil
	}
	keepFloating(fields)
	return fields
}

// Nest returns the body that writes fields.
func Nest(fields Fields, wrapper string) []byte {
	return rest.JSON(map[string]json.RawMessage{wrapper: nest(fields)})
}

func nest(fields Fields) json.RawMessage {
	members, sections := map[string]json.RawMessage{}, map[string]Fields{}
	for name, value := range fields {
		section, inner, nested := strings.Cut(name, ".")
		if !nested {
			members[name] = rest.JSON(value)
			continue
		}
		if sections[section] == nil {
			sections[section] = Fields{}
		}
		sections[section][inner] = value
	}
	for name, section := range sections {
		members[name] = nest(section)
	}
	return rest.JSON(members)
}
