package tool

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// An Argument is a property of a tool's schema, for people.
type Argument struct{ Name, Kind, Description string }

func (a Argument) String() string {
	return strings.TrimSpace(fmt.Sprintf("%s (%s) %s", a.Name, a.Kind, a.Description))
}

// Arguments returns what the tool takes.
func (d *Def) Arguments() (all []Argument) {
	for name, p := range gjson.Get(d.Schema, "properties").ForEach {
		kind := p.Get("type").Str
		if enum := p.Get("enum"); enum.Exists() {
			kind = strings.NewReplacer(`"`, "", ",", "|").Replace(strings.Trim(enum.Raw, "[]"))
		}
		if strings.Contains(gjson.Get(d.Schema, "required").Raw, name.Raw) {
			kind += ", required"
		}
		all = append(all, Argument{name.Str, kind, p.Get("description").Str})
	}
	return all
}
