package access

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/gen/models"
	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
)

// ModelAccess holds the classes of models, spelt as in access.yaml.
var ModelAccess = map[string]model.Access{Refused: model.Refused, Read: model.Read, Write: model.Write, "staged": model.Staged, "trial": model.Trial}

type modelGroup struct {
	Class  yamlfile.Text         `yaml:"class"`
	Reason string                `yaml:"reason"`
	Names  yamlfile.Text         `yaml:"names"` // separated by spaces, for models that need no entry
	Items  map[string]modelEntry `yaml:"items"`
}

// A modelEntry becomes a [model.Class]. Its lists of fields are separated by spaces.
type modelEntry struct {
	Noun    yamlfile.Text `yaml:"noun"`
	About   string        `yaml:"about"`
	Words   string        `yaml:"words"`
	Phrases string        `yaml:"phrases"`
	Closed  string        `yaml:"closed"`
}

// ModelClasses returns the classes of a box's models, sorted by name. It fails for a class
// that needs an operation which the file does not allow, and for a field that the model lacks.
func (t *Table) ModelClasses(table models.Table) (model.Classes, error) {
	classes := map[string]model.Class{}
	for _, g := range t.models {
		access, known := ModelAccess[g.Class.Value]
		if !known {
			t.File.Errorf(g.Class, "class %q is not one of refused, read, write, staged, trial", g.Class)
		}
		if g.Reason == "" && access != model.Write && access != model.Staged {
			t.File.Errorf(g.Class, "class %s needs a reason", g.Class)
		}
		for _, name := range append(strings.Fields(g.Names.Value), slices.Sorted(maps.Keys(g.Items))...) {
			e := g.Items[name]
			at := cmp.Or(e.Noun, g.Names, g.Class)
			if _, twice := classes[name]; twice {
				t.File.Errorf(at, "%s is classed twice", name)
			}
			classes[name] = model.Class{
				Model: name, Access: access, Reason: g.Reason, Noun: e.Noun.Value, About: e.About,
				Words: strings.Fields(e.Words), Phrases: strings.Fields(e.Phrases), Closed: strings.Fields(e.Closed),
			}
			t.checkModel(at, classes[name], table.Find(name))
		}
	}
	byName := func(a, b model.Class) int { return cmp.Compare(a.Model, b.Model) }
	return slices.SortedFunc(maps.Values(classes), byName), t.File.Err()
}

func (t *Table) checkModel(at yamlfile.Text, c model.Class, m *models.Model) {
	if m == nil {
		if c.Writable() {
			t.File.Errorf(at, "the contract has no model %s", c.Model)
		} else {
			t.Gone = append(t.Gone, yamlfile.Text{Value: c.Model, Line: at.Line})
		}
		return
	}
	if c.Writable() && c.Noun == "" {
		t.File.Errorf(at, "%s needs a noun", c.Model)
	}
	for _, role := range m.Roles() {
		sent := c.Writable() && role.Name != "Add" || c.Access == model.Read && role.Name == "Search"
		class := t.Operations[role.Operation.String()].Class
		if sent && class != Read && class != Write {
			t.File.Errorf(at, "%s needs %s, which is refused", c.Model, role.Operation)
		}
	}
	for _, name := range slices.Concat(c.Words, c.Phrases, c.Closed) {
		i := slices.IndexFunc(m.Fields, func(f model.Field) bool { return f.Name == name })
		if i < 0 {
			t.File.Errorf(at, "%s has no field %s", c.Model, name)
		} else if m.Fields[i].Secret {
			t.File.Errorf(at, "%s of %s is a secret, which is never an argument", name, c.Model)
		}
	}
}
