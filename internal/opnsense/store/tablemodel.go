package store

import (
	"cmp"
	"context"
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
