package item

import "github.com/tidwall/gjson"

// Schedules have no endpoint. The only list of them is the choices of a rule's
// field, which also maps a category's name to the uuid that a rule stores:
//
//	"sched":{"":{"value":"None","selected":1},"school":{"value":"school","selected":0}}

// Choices returns the labels, by key, that a field of the item in a reply offers.
// It reports false if the item has no such field.
func Choices(reply []byte, wrapper, field string) (labels map[string]string, ok bool) {
	offered := gjson.GetBytes(reply, wrapper+"."+field)
	labels = map[string]string{}
	for key, option := range offered.ForEach {
		if option.IsObject() && key.String() != "" { // in a list, the key is the index
			labels[key.String()] = option.Get("value").String()
		}
	}
	return labels, offered.Exists()
}
