package opnsense

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/form"
	schema "github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// tableKind starts the journal's name for the items of a model that is built from the generated table.
const tableKind = "opnsense.item:"

// tableModels holds the models that have been built, by name. Models are compared by identity.
var tableModels sync.Map

// natSorts names the models that the flow evaluator knows as translations.
var natSorts = map[*schema.Model]string{opnsense.ModelSourceNAT: sourceNAT, opnsense.ModelOneToOne: oneToOne, opnsense.ModelNPT: npt}

func formOf(m *schema.Model) form.Form {
	return form.Form{Model: m, Class: opnsense.ModelClasses.Of(m.Name)}
}

// modelOf returns what the write engine needs for a form's items. Where a typed
// tool writes them too, it is that tool's model, so that the same guards apply.
func modelOf(f form.Form) *model {
	if i := slices.IndexFunc(models, func(m *model) bool { return m.table == f.Model }); i >= 0 {
		return models[i]
	}
	m, built := tableModels.Load(f.Name)
	if !built {
		m, _ = tableModels.LoadOrStore(f.Name, newTableModel(f))
	}
	return m.(*model)
}

// tableModelNamed returns the model of a journal record's kind, or nil.
func tableModelNamed(kind string) *model {
	name, ok := strings.CutPrefix(kind, tableKind)
	m := opnsense.Models.Find(name)
	if !ok || m == nil || !formOf(m).Class.Writable() {
		return nil
	}
	return modelOf(formOf(m))
}

func newTableModel(f form.Form) *model {
	m := stagedModel(f.Model, model{
		name: tableKind + f.Name, noun: f.Class.Noun, form: &f, status: f.Status,
		title: []string{"name", "FromDomain", "accesslistName", "description", "descr"},
	})
	switch {
	case f.Class.Access == schema.Write:
		m.reconfigure = f.Apply
	case natSorts[f.Model] == "": // every apply reloads the filter, and NAT with it
		m.load = f.Apply
	}
	for _, field := range f.Fields() {
		if field.Multiple && form.IsChoice(field) && !opn.KeepsOrder(field.Name) {
			m.loose = append(m.loose, field.Name)
		}
	}
	for _, field := range f.Settable() {
		m.shown = append(m.shown, field.Name)
	}
	const usualSwitch = "enabled" // not every model has one
	if slices.Contains(m.shown, usualSwitch) {
		m.off = fields{usualSwitch: "0"}
	}
	return m
}

// isStaged reports whether the model's edits wait for an apply. Some that need no reconfigure, such as categories, do not.
func (m *model) isStaged() bool {
	return m.reconfigure == nil && (m.form == nil || m.form.Class.Access != schema.Write)
}

// hides reports whether a field's value must not be shown.
func (m *model) hides(name string) bool {
	if m.form != nil {
		field, known := m.form.Field(name)
		return !known || m.form.Hides(field)
	}
	return opn.SecretField(m.get, name)
}

// permit lets a context send the operations of a table's model. No tool declares those, so an undo gets them here too.
func (m *model) permit(ctx context.Context) context.Context {
	if m.form == nil {
		return ctx
	}
	return m.permitAlways(ctx)
}

// permitAlways is permit for a typed tool's model too.
func (m *model) permitAlways(ctx context.Context) context.Context {
	permit := rest.PermitOf(ctx)
	permit.Uses = append(slices.Clone(permit.Uses), m.search, m.get, m.set, m.del, m.reconfigure, m.status)
	return rest.WithPermit(ctx, permit)
}

// tidy brings an item of a table's model into the form in which it is written, and has its secrets redacted from now on.
func (k itemKind) tidy(f fields) {
	overwritten, _ := opn.Overwritten(k.set, f)
	for _, name := range overwritten {
		delete(f, name)
	}
	for name, value := range f {
		field, known := k.form.Field(name)
		if field.Multiple {
			f[name] = strings.Join(list(value), cmp.Or(field.Separator, ","))
		}
		if known && value != field.Default && k.form.IsSecret(field) || !known && opn.SecretField(k.get, name) {
			k.box.redact.Hold(value) // an error may quote the whole item
		}
	}
}

// tableRecords is the part of [netOf] for the table's models. Items are written before those that refer
// to them and deleted after them, which for the staged models is the order of their names.
func tableRecords(byModel map[*model][]change.Edit[item]) (records []journal.Record) {
	var deletions []journal.Record
	for _, m := range slices.SortedFunc(maps.Keys(byModel), func(a, b *model) int { return cmp.Compare(a.name, b.name) }) {
		var written, deleted []change.Edit[item]
		for _, e := range byModel[m] {
			switch {
			case m.form == nil || m.alike(e.Before, e.After):
			case e.After == nil:
				deleted = append(deleted, e)
			default:
				written = append(written, e)
			}
		}
		if written != nil {
			records = append(records, change.Record(m.name, written))
		}
		if deleted != nil {
			deletions = append(deletions, change.Record(m.name, deleted))
		}
	}
	slices.Reverse(deletions)
	return append(records, deletions...)
}

// loadedApart returns one model for each service that has edits which a reload of the filter does not put in force.
func loadedApart(edits []itemEdit) (found []*model) {
	for _, e := range edits {
		if e.model.load != nil && !slices.ContainsFunc(found, func(m *model) bool { return m.load == e.model.load }) {
			found = append(found, e.model)
		}
	}
	return found
}

func (b *Box) loadService(ctx context.Context, m *model) error {
	return rest.Exec(permitting(ctx, m.load), b.api.Do, &rest.Request{Op: m.load})
}

// loadServices puts staged edits in force in their services, and checks that each came back.
func (w *work) loadServices(ctx context.Context, edits []itemEdit) error {
	for _, m := range loadedApart(edits) {
		if err := w.box.loadService(ctx, m); err != nil {
			return err
		}
		if err := (itemKind{m, w}).awaitService(m.permit(ctx)); err != nil {
			return err
		}
	}
	return nil
}

// reloadServices is loadServices for a rollback, which tries every service and has no time to wait for any.
func (b *Box) reloadServices(ctx context.Context, records []journal.Record) error {
	edits, failed := editsOf(records)
	for _, m := range loadedApart(edits) {
		failed = errors.Join(failed, b.loadService(ctx, m))
	}
	return failed
}
