package opnsense

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// An item of a model is read nested, with its choices spelled out and a
// "%name" twin for each label. It is written nested too, but every value must
// be a string. An alias's content is the one list that is joined by line breaks.
//
// A uuid that is unknown gives [], except from the aliases, where it gives an
// item with nothing but the content that is on offer.

// Flatten returns the fields of the item in a reply, with dots in the names of
// nested ones, or nil when there is no such item.
func Flatten(reply []byte, wrapper string) map[string]string {
	fields := map[string]string{}
	var walk func(prefix string, section gjson.Result)
	walk = func(prefix string, section gjson.Result) {
		for key, v := range section.ForEach {
			switch name := prefix + key.Str; {
			case strings.HasPrefix(key.Str, "%"):
			case wrapper == "alias" && name == "content":
				keys, _ := selectedKeys(v)
				fields[name] = strings.Join(keys, "\n")
			case v.IsObject() && !isChoice(v):
				walk(name+".", v)
			default:
				fields[name] = text(v)
			}
		}
	}
	if walk("", gjson.GetBytes(reply, wrapper)); len(fields) < 2 {
		return nil
	}
	return fields
}

// Nest returns the body that writes fields. No model nests more than one level.
func Nest(fields map[string]string, wrapper string) []byte {
	members, sections := map[string]json.RawMessage{}, map[string]map[string]string{}
	for name, value := range fields {
		section, inner, nested := strings.Cut(name, ".")
		if !nested {
			members[name] = rest.JSON(value)
			continue
		}
		if sections[section] == nil {
			sections[section] = map[string]string{}
		}
		sections[section][inner] = value
	}
	for name, section := range sections {
		members[name] = rest.JSON(section)
	}
	return rest.JSON(map[string]map[string]json.RawMessage{wrapper: members})
}
