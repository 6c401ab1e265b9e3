package reference

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// A node is an element of a model file. One with a type is a field, or an
// array of items if it holds fields itself. One without is a section.
type node struct {
	XMLName  xml.Name
	Type     string `xml:"type,attr"`
	Value    string `xml:"value,attr"`
	Volatile string `xml:"volatile,attr"`
	Text     string `xml:",chardata"`
	Children []node `xml:",any"`
}

func (n node) child(name string) node {
	for _, c := range n.Children {
		if c.XMLName.Local == name {
			return c
		}
	}
	return node{}
}

func (n node) holdsFields() bool {
	return slices.ContainsFunc(n.Children, func(c node) bool {
		return strings.HasSuffix(c.Type, "Field") || c.Type == "" && c.holdsFields()
	})
}

// An item is a set of fields: a model's own, or those of the elements of one of its arrays.
type item struct {
	component string
	names     []string // what an action might call it
	schema    *openapi3.Schema
}

type model struct {
	root   *item
	arrays []*item
}

// model returns nil for a controller without one, and for a plugin that is gone.
func (im *importer) model(file string) (*model, error) {
	if m, ok := im.models[file]; ok || file == "" {
		return m, nil
	}
	m, err := im.readModel(file)
	if errors.Is(err, fs.ErrNotExist) && strings.HasPrefix(file, "plugins/") {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	im.addComponents(append(m.arrays, m.root))
	im.models[file] = m
	return m, nil
}

// modelFiles matches the model files of core and of the plugins.
var modelFiles = []string{"core/src/opnsense/mvc/app/models/*/*/*.xml", "plugins/*/*/src/opnsense/mvc/app/models/*/*/*.xml"}

// unlinkedModels adds the arrays of the model files that no table links to. The
// tables omit some controllers and some links, which the overrides can then supply.
func (im *importer) unlinkedModels() error {
	for _, pattern := range modelFiles {
		files, err := fs.Glob(im.fsys, pattern)
		if err != nil {
			return err
		}
		for _, file := range files {
			if im.models[file] != nil {
				continue
			}
			m, err := im.readModel(file)
			if err != nil {
				return err
			}
			im.addComponents(m.arrays)
		}
	}
	return nil
}

func (im *importer) addComponents(items []*item) {
	for _, it := range items {
		if len(it.schema.Properties) > 0 {
			im.doc.Components.Schemas[it.component] = it.schema.NewRef()
		}
	}
}

func (im *importer) readModel(file string) (*model, error) {
	data, err := im.readFile(file)
	if err != nil {
		return nil, err
	}
	var root node
	if err := xml.Unmarshal(data, &root); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	m := &model{}
	m.root, err = m.item(path.Base(path.Dir(file))+"."+strings.TrimSuffix(path.Base(file), ".xml"), root.child("items"))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return m, nil
}

// item flattens sections with dots, as the rows of a search do.
func (m *model) item(component string, n node) (*item, error) {
	it := &item{component: component, schema: openapi3.NewObjectSchema()}
	return it, m.addFields(it, n, "")
}

func (m *model) addFields(it *item, section node, prefix string) error {
	for _, c := range section.Children {
		switch tag := c.XMLName.Local; {
		case c.Type == "":
			if err := m.addFields(it, c, prefix+tag+"."); err != nil {
				return err
			}
		case c.holdsFields():
			array, err := m.item(it.component+"."+prefix+tag, c)
			if err != nil {
				return err
			}
			array.names = []string{noun(tag), noun(section.XMLName.Local)}
			m.arrays = append(m.arrays, array)
		default:
			schema, err := field(c)
			if err != nil {
				return fmt.Errorf("%s: %w", prefix+tag, err)
			}
			it.schema.WithProperty(prefix+tag, schema)
		}
	}
	return nil
}

// noun is a name in one spelling: lower case, run together and singular.
func noun(s string) string {
	s = strings.TrimRight(strings.ToLower(strings.ReplaceAll(s, "_", "")), "0123456789")
	if stem, ok := strings.CutSuffix(s, "ies"); ok {
		return stem + "y"
	}
	if stem, ok := strings.CutSuffix(s, "ses"); ok {
		return stem
	}
	return strings.TrimSuffix(s, "s")
}

// itemOf says what an action such as add_host works on. The reference does not
// tell, so it goes by names, and gives up rather than choose between two.
func (m *model) itemOf(controller, action string) (verb string, _ *item) {
	for _, v := range []string{"search", "get", "add", "set"} {
		if rest, ok := strings.CutPrefix(action, v); ok {
			verb, action = v, noun(rest)
			break
		}
	}
	switch {
	case verb == "" || m == nil:
		return verb, nil
	case action == "" && (verb == "get" || verb == "set"):
		return verb, m.settings()
	case action == "" || action == "item":
		if len(m.arrays) == 1 {
			return verb, m.arrays[0]
		}
		action = noun(controller)
	}
	for _, matches := range []func(name string) bool{
		func(name string) bool { return name == action },
		func(name string) bool { return action == "rule" && name == noun(controller) },
		func(name string) bool { return strings.HasSuffix(name, action) || strings.HasPrefix(name, action) },
	} {
		if found := slices.DeleteFunc(slices.Clone(m.arrays), func(it *item) bool { return !slices.ContainsFunc(it.names, matches) }); len(found) == 1 {
			return verb, found[0]
		}
	}
	return verb, nil
}

// settings returns the model's own fields, if it has any.
func (m *model) settings() *item {
	if len(m.root.schema.Properties) == 0 {
		return nil
	}
	return m.root
}
