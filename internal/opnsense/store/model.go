package store

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/form"
	schema "github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/item"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/loose"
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

// tableKind starts the journal's name for the items of a model that is built from the generated table.
const tableKind = "opnsense.item:"

// tableModels holds the models that have been built, by name. Models are compared by identity.
var tableModels sync.Map

// NATSorts names the models that the flow evaluator knows as translations.
var NATSorts = map[*schema.Model]string{
	opnsense.ModelSourceNAT: ruleset.SourceNAT, opnsense.ModelOneToOne: ruleset.OneToOne, opnsense.ModelNPT: ruleset.NPT,
}

// FormOf returns a model of the generated table with its class.
func FormOf(m *schema.Model) form.Form {
	return form.Form{Model: m, Class: opnsense.ModelClasses.Of(m.Name)}
}

// ModelOf returns what the write engine needs for a form's items. Where a typed
// tool writes them too, it is that tool's model, so that the same guards apply.
func ModelOf(f form.Form) *Model {
	if i := slices.IndexFunc(models, func(m *Model) bool { return m.Table == f.Model }); i >= 0 {
		return models[i]
	}
	m, built := tableModels.Load(f.Name)
	if !built {
		m, _ = tableModels.LoadOrStore(f.Name, newTableModel(f))
	}
	return m.(*Model)
}

func newTableModel(f form.Form) *Model {
	m := &Model{
		Table: f.Model, Kind: tableKind + f.Name, Noun: f.Class.Noun, Form: &f, status: f.Status,
		title: []string{"name", "FromDomain", "accesslistName", "description", "descr"},
	}
	switch {
	case f.Class.Access == schema.Write:
		m.Reconfigure = f.Apply
	case NATSorts[f.Model] == "": // every apply reloads the filter, and NAT with it
		m.Load = f.Apply
	}
	for _, field := range f.Fields() {
		if field.Multiple && form.IsChoice(field) && !loose.KeepsOrder(field.Name) {
			m.loose = append(m.loose, field.Name)
		}
	}
	m.shown = slice.Each(f.Settable(), func(field schema.Field) string { return field.Name })
	const usualSwitch = "enabled" // not every model has one
	if slices.Contains(m.shown, usualSwitch) {
		m.off = Fields{usualSwitch: "0"}
	}
	return m
}

// IsStaged reports whether the model's edits wait for an apply. Some that need no reconfigure, such as categories, do not.
func (m *Model) IsStaged() bool {
	return m.Reconfigure == nil && !m.describes && (m.Form == nil || m.Form.Class.Access != schema.Write)
}

// hides reports whether a field's value must not be shown.
func (m *Model) hides(name string) bool {
	if m.Form != nil {
		field, known := m.Form.Field(name)
		return !known || m.Form.Hides(field)
	}
	return item.SecretField(m.Table.Get, name)
}

// Permit lets a context send the operations of a table's model. No tool declares those, so an undo gets them here too.
func (m *Model) Permit(ctx context.Context) context.Context {
	if m.Form == nil {
		return ctx
	}
	return m.PermitAlways(ctx)
}

// PermitAlways lets a context send all the operations of a model, even of one that a typed tool writes.
func (m *Model) PermitAlways(ctx context.Context) context.Context {
	permit := rest.PermitOf(ctx)
	permit.Uses = append(slices.Clone(permit.Uses), m.Table.Search, m.Table.Get, m.Table.Set, m.Table.Delete, m.Reconfigure, m.status)
	return rest.WithPermit(ctx, permit)
}

// tidy brings an item of a table's model into the form in which it is written, and has its secrets redacted from now on.
func (k ItemKind) tidy(f Fields) {
	overwritten, _ := item.Overwritten(k.Table.Set, f)
	for _, name := range overwritten {
		delete(f, name)
	}
	for name, value := range f {
		field, known := k.Form.Field(name)
		if field.Multiple {
			f[name] = strings.Join(pf.List(value), cmp.Or(field.Separator, ","))
		}
		if known && value != field.Default && k.Form.IsSecret(field) || !known && item.SecretField(k.Table.Get, name) {
			k.Firewall.Redactor.Hold(value) // an error may quote the whole item
		}
	}
}
