package loose

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A choice field is read as all its choices:
//
//	"interface":{"lan":{"value":"LAN","selected":1},"opt1":{"value":"IOT","selected":0}}
//
// and written as the keys that are selected, "lan". When the keys run 0, 1, 2,
// PHP makes it a list, whose index is the key.

// Selected returns the value of a choice field, and whether v is one.
func Selected(v gjson.Result) (value string, isChoice bool) {
	keys, isChoice := SelectedKeys(v)
	// An alias's URLs are written one to a line, since each can hold a comma.
	if slices.ContainsFunc(keys, func(key string) bool { return strings.Contains(key, "://") }) {
		return strings.Join(keys, "\n"), isChoice
	}
	return strings.Join(keys, ","), isChoice
}

// SelectedKeys returns the selected keys of a choice field, and whether v is one.
func SelectedKeys(v gjson.Result) (keys []string, isChoice bool) {
	for key, option := range v.ForEach {
		if v.Type != gjson.JSON || !option.IsObject() || !option.Get("selected").Exists() || !option.Get("value").Exists() {
			return nil, false
		}
		isChoice = true
		if truthy(option.Get("selected")) {
			keys = append(keys, key.String())
		}
	}
	return keys, isChoice
}

// KeepsOrder reports whether a field of several choices is read in the order in which it was written.
// Most are read in the order of their choices. HAProxy's rules run in the order of this field.
func KeepsOrder(field string) bool { return field == "linkedActions" }
