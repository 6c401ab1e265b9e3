package access

import (
	"strings"
	"testing"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/models"
	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
)

func TestAModelsClassCannotOpenWhatIsRefused(t *testing.T) {
	search, set := &contract.Operation{Method: "POST", Path: "/a/b/search"}, &contract.Operation{Method: "POST", Path: "/a/b/set"}
	table := models.Table{{Name: "a/b", Search: search, Set: set, Fields: []model.Field{{Name: "name"}, {Name: "token", Secret: true}}}}
	for _, c := range []struct{ model, setClass, words, want string }{
		{"a/b", Write, "name", ""},
		{"a/b", Refused, "name", "needs POST /a/b/set, which is refused"},
		{"a/b", "", "name", "needs POST /a/b/set, which is refused"},
		{"a/b", Write, "token", "is a secret"},
		{"a/b", Write, "title", "has no field title"},
		{"a/c", Write, "", "has no model a/c"},
	} {
		entry := modelEntry{Noun: yamlfile.Text{Value: "thing", Line: 7}, Words: c.words}
		in := &Table{
			File:       &yamlfile.File{Path: "access.yaml"},
			Operations: map[string]Rule{search.String(): {Class: Read}, set.String(): {Class: c.setClass}},
			models:     []modelGroup{{Class: yamlfile.Text{Value: Write, Line: 1}, Items: map[string]modelEntry{c.model: entry}}},
		}
		classes, err := in.ModelClasses(table)
		switch {
		case c.want == "" && (err != nil || !classes.Of("a/b").Writable() || classes.Of("a/c").Access != model.Refused):
			t.Errorf("%+v: got %+v, %v", c, classes, err)
		case c.want != "" && (err == nil || !strings.Contains(err.Error(), "access.yaml:7: ") || !strings.Contains(err.Error(), c.want)):
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
