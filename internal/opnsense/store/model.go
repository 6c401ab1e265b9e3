package store

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/form"
	schema "github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Model is one list of the firewall's configuration, such as the filter rules.
type Model struct {
	Table *schema.Model // its entry in the generated table
	Kind  string        // of its kind of object, such as "opnsense.rule"
	Noun  string        // for people

	// Reconfigure puts saved items in force. Without it, edits are only staged.
	Reconfigure *rest.Operation
	// status tells whether the service that Reconfigure restarts is running, if there is one.
	status *rest.Operation
	// Load is what an apply sends for staged items, beside reloading the filter.
	Load *rest.Operation
	// Form is set for a model that only the item tools write. See [ModelOf].
	Form *form.Form

	// describes is set for a model through which only descriptions are edited. They need nothing to put them in force.
	describes bool

	volatile []string // the fields that cannot be written although the table does not say so, as patterns of [path.Match]
	later    []string // the fields that releases after the contract's have added, and that we understand
	loose    []string // the fields whose order and case the firewall may change
	title    []string // the fields that name an item; the first that is set counts
	shown    []string // the fields that describe an item which is created or deleted
	off      Fields   // what takes an item out of force, where edits are staged
}

// liveModel completes a model whose edits are put in force at once.
func liveModel(table *schema.Model, m Model) *Model {
	m.Table, m.Reconfigure, m.status = table, table.Apply, table.Status
	return &m
}

// IsVolatile reports whether the firewall only shows a field, and does not take it in a write.
func (m *Model) IsVolatile(name string) bool {
	known, _ := m.Table.Field(name)
	if m.Form != nil {
		return m.Form.IsComputed(known)
	}
	return known.Volatile || slices.ContainsFunc(m.volatile, func(pattern string) bool {
		matches, _ := path.Match(pattern, name)
		return matches
	})
}

// Knows reports whether we understand a field. Any other is carried along when an
// item is put back, and is never compared: the firewall may restamp it on every save.
func (m *Model) Knows(name string) bool {
	_, known := m.Table.Field(name)
	return known || slices.Contains(m.later, name)
}

// same reports whether two values of a field mean the same.
func (m *Model) same(name, a, b string) bool {
	set := func(value string) []string { return slice.Union(pf.List(strings.ToLower(value))) }
	return a == b || slices.Contains(m.loose, name) && slices.Equal(set(a), set(b))
}

// Has reports whether an item has all these values.
func (m *Model) Has(it Item, values Fields) bool {
	for name, value := range values {
		if !m.same(name, it.Fields[name], value) && m.Knows(name) {
			return false
		}
	}
	return true
}

// With returns an item with these values. One that it has in another spelling is left as it is.
func (m *Model) With(it Item, values Fields) Item {
	it.Fields = maps.Clone(it.Fields)
	for name, value := range values {
		if !m.same(name, it.Fields[name], value) {
			it.Fields[name] = value
		}
	}
	return it
}

// ModelNamed returns the model of a journal record's kind.
func ModelNamed(name string) (*Model, error) {
	if i := slices.IndexFunc(models, func(m *Model) bool { return m.Kind == name }); i >= 0 {
		return models[i], nil
	}
	inTable, ok := strings.CutPrefix(name, tableKind)
	if m := opnsense.Models.Find(inTable); ok && m != nil && FormOf(m).Class.Writable() {
		return ModelOf(FormOf(m)), nil
	}
	return nil, fmt.Errorf("this release cannot undo changes to %s", name)
}

// New returns a new item with the defaults that the firewall gave. It leaves out the fields that we do not know, which the firewall fills in.
func (m *Model) New(defaults Fields) (Item, error) {
	if defaults == nil {
		return Item{}, fmt.Errorf("the firewall gave no defaults for a new %s", m.Noun)
	}
	maps.DeleteFunc(defaults, func(name, _ string) bool { return !m.Knows(name) })
	return Item{pf.NewUUID(), defaults}, nil
}
