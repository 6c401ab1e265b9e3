// Package models finds the item models of a contract: the lists whose items can
// be searched, read, added, changed and deleted. The reference does not say which
// operations belong together, so it goes by their names, and models.yaml holds the exceptions.
package models

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/gen/contract"
	"github.com/homenetmcp/homenet-mcp/gen/yamlfile"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
)

// A Model becomes a [model.Model].
type Model struct {
	Name, Wrapper string
	GoName        string // from names.yaml, if code refers to the model
	Component     string // the schema of an item
	Fields        []model.Field

	Search, Get, Add, Set, Delete *contract.Operation
	Apply, Status                 *contract.Operation // either may be nil
}

// A Role is one of a model's operations, with the name of its member in [model.Model].
type Role struct {
	Name      string
	Operation *contract.Operation
}

// Roles returns the operations that the model has.
func (m *Model) Roles() []Role {
	all := []Role{{"Search", m.Search}, {"Get", m.Get}, {"Add", m.Add}, {"Set", m.Set}, {"Delete", m.Delete}, {"Apply", m.Apply}, {"Status", m.Status}}
	return slices.DeleteFunc(all, func(r Role) bool { return r.Operation == nil })
}

// A Table is sorted by name.
type Table []*Model

// Find returns the model of that name, or nil.
func (t Table) Find(name string) *Model {
	i := slices.IndexFunc(t, func(m *Model) bool { return m.Name == name })
	if i < 0 {
		return nil
	}
	return t[i]
}

// Name gives models their Go names. It is an error if one of them is not in the table.
func (t Table) Name(names map[string]yamlfile.Text, file *yamlfile.File) error {
	for _, name := range slices.Sorted(maps.Keys(names)) {
		m := t.Find(name)
		if m == nil {
			file.Errorf(names[name], "the contract has no model %s", name)
			continue
		}
		m.GoName = names[name].Value
	}
	return file.Err()
}

// Operations returns the operations of all the models, each once.
func (t Table) Operations() []*contract.Operation {
	var ops []*contract.Operation
	for _, m := range t {
		for _, role := range m.Roles() {
			ops = append(ops, role.Operation)
		}
	}
	slices.SortFunc(ops, func(a, b *contract.Operation) int { return cmp.Compare(a.String(), b.String()) })
	return slices.Compact(ops)
}

// A deviation is an entry of models.yaml, which explains the members.
type deviation struct {
	Item    yamlfile.Text   `yaml:"item"`
	Wrapper yamlfile.Text   `yaml:"wrapper"`
	Like    yamlfile.Text   `yaml:"like"`
	Secret  []yamlfile.Text `yaml:"secret"`
	Public  []yamlfile.Text `yaml:"public"`
	Lines   []yamlfile.Text `yaml:"lines"`
}

// position returns one of the entry's values, for its line.
func (d deviation) position() yamlfile.Text {
	return cmp.Or(slices.Concat([]yamlfile.Text{d.Item, d.Wrapper, d.Like}, d.Secret, d.Public, d.Lines)...)
}

type compiler struct {
	*contract.Contract
	file    *yamlfile.File
	actions map[string]*contract.Operation // by [actionKey]
}

// Compile returns the models of a contract, corrected by the file of deviations. A box without that file has no models.
func Compile(c *contract.Contract, deviationsPath string) (Table, error) {
	var deviations map[string]deviation
	file, err := yamlfile.Read(deviationsPath, &deviations)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	cc := &compiler{Contract: c, file: file, actions: map[string]*contract.Operation{}}
	for _, op := range c.Operations {
		cc.actions[actionKey(op.Path)] = op
	}

	var table Table
	for _, op := range c.Operations {
		controller, action := path.Split(withoutParameters(op.Path))
		noun, adds := strings.CutPrefix(action, "add")
		if !adds {
			continue
		}
		name := path.Join(controller, strings.TrimPrefix(noun, "_"))[1:]
		if m := cc.model(name, controller, noun, deviations[name]); m != nil {
			table = append(table, m)
		}
	}
	slices.SortFunc(table, func(a, b *Model) int { return cmp.Compare(a.Name, b.Name) })
	for _, m := range table {
		if err := cc.addFields(m, table, deviations[m.Name]); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(deviations)) {
		if table.Find(name) == nil {
			file.Errorf(deviations[name].position(), "the contract has no model %s", name)
		}
	}
	return table, file.Err()
}

func withoutParameters(opPath string) string {
	action, _, _ := strings.Cut(opPath, "/{")
	return action
}

// actionKey ignores underscores, since one controller has both add_p_a_c_rule and get_pac_rule.
func actionKey(opPath string) string { return strings.ReplaceAll(withoutParameters(opPath), "_", "") }

// first returns the first of the actions that exists, or nil.
func (c *compiler) first(actions ...string) *contract.Operation {
	for _, action := range actions {
		if op := c.actions[actionKey(action)]; op != nil {
			return op
		}
	}
	return nil
}

// byUUID returns the first of the actions that exists and takes a uuid, or nil.
func (c *compiler) byUUID(actions ...string) *contract.Operation {
	for _, action := range actions {
		if op := c.first(action); op != nil && strings.Contains(op.Path, "{") {
			return op
		}
	}
	return nil
}

// model returns nil if the controller lacks one of the five operations, or the contract lacks the item's fields.
func (c *compiler) model(name, controller, noun string, d deviation) *Model {
	search, shared := controller+"search"+noun, cmp.Or(d.Like.Value, noun)
	m := &Model{
		Name:   name,
		Search: c.first(search, search+"s", search+"es"),
		Add:    c.first(controller + "add" + noun),
		Get:    c.byUUID(controller + "get" + shared),
		Set:    c.byUUID(controller+"set"+shared, controller+"update"+shared),
		Delete: c.byUUID(controller + "del" + shared),
	}
	if slices.Contains([]*contract.Operation{m.Search, m.Get, m.Set, m.Delete}, nil) {
		return nil
	}
	added, _ := m.Add.Model()
	searched, _ := m.Search.Model()
	m.Component = c.correct(cmp.Or(added, searched), d.Item)
	if c.Doc.Components.Schemas[m.Component] == nil {
		return nil
	}
	m.Wrapper = c.correct(strings.ToLower(strings.TrimPrefix(path.Ext(m.Component), ".")), d.Wrapper)

	service := path.Join(controller, "..", "service") + "/"
	m.Apply = c.first(controller+"reconfigure", controller+"apply", service+"reconfigure")
	if m.Apply != nil && strings.HasPrefix(m.Apply.Path, service) {
		m.Status = c.first(service + "status")
	}
	return m
}

// correct returns a deviation's value in place of the derived one. One that repeats it is an error.
func (c *compiler) correct(derived string, given yamlfile.Text) string {
	if given.Set() && given.Value == derived {
		c.file.Errorf(given, "%s follows from the contract: remove it", derived)
	}
	return cmp.Or(given.Value, derived)
}
