package opnsense

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/form"
	schema "github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// writableForm returns the form of a model that this server may write.
func (b *Box) writableForm(name string) (form.Form, error) {
	f, err := formNamed(name)
	switch {
	case err != nil:
		return f, err
	case f.Class.Writable():
		return f, b.refuseClosed(f.Set)
	case f.Set.Tool != "":
		return f, fmt.Errorf("%s is not written here: %s", f.Name, f.Class.Reason)
	}
	return f, fmt.Errorf("writes to %s are refused: %s. Use %s", f.Name, f.Class.Reason, pageOf(f.Set))
}

func (b *Box) refuseClosed(op *rest.Operation) error {
	if b.closed(op) {
		return fmt.Errorf("refused, and nothing was sent: writes to %s are off. The firewall's owner can add it to OPNSENSE_WRITE_MODULES", moduleOf(op))
	}
	return nil
}

// An itemEditor plans one call of opnsense_set_item or opnsense_delete_item.
type itemEditor struct {
	*work
	form  form.Form
	model *model
}

// editItem runs plan with a permit for the form's model, and tells when the change has no effect.
func (b *Box) editItem(ctx context.Context, f form.Form, plan func(context.Context, itemEditor) error) (tool.Result, error) {
	m := modelOf(f)
	ctx = m.permitAlways(ctx)
	var idle string
	result, err := b.edit(ctx, func(w *work) error {
		w.needMaster(ctx)
		var g tool.Gather
		why := tool.Go(&g, "status", func() (string, error) { return b.whyIdle(ctx, f) })
		err := plan(ctx, itemEditor{w, f, m})
		unread := g.Wait()
		if err != nil {
			return err
		}
		idle = *why
		if idle != "" {
			w.Warnf("This has no effect for now: %s.", idle)
		}
		return unread
	})
	if idle != "" && result.Live != nil {
		result.Live = new(false)
	}
	return result, err
}

// whyIdle says why the firewall does not use a model's items, or returns "".
func (b *Box) whyIdle(ctx context.Context, f form.Form) (string, error) {
	if f.Model == opnsense.ModelSourceNAT {
		used, err := opn.UsesSourceNATRules(permitting(ctx, opnsense.OpGetSourceNATSettings), b.api)
		return when(!used, "the firewall neither lists nor loads saved rules in its present mode. Choose hybrid under Firewall > NAT > Source NAT"), err
	}
	if f.Status == nil || f.Model == opnsense.ModelOverride || f.Model == opnsense.ModelHostAlias {
		return "", nil // an override is refused unless Unbound runs
	}
	reply, err := rest.Call[opnsense.UnboundStatusReply](ctx, b.api.Do, &rest.Request{Op: f.Status})
	return when(reply.Status == "disabled", moduleOf(f.Status)+" is disabled. Enable it on its settings page"), err
}

// SetItem implements opnsense_set_item.
func (b *Box) SetItem(ctx context.Context, args tools.OPNsenseSetItemArgs) (tool.Result, error) {
	f, err := b.writableForm(args.Model)
	if err != nil {
		return nil, err
	}
	return b.editItem(ctx, f, func(ctx context.Context, e itemEditor) error {
		blank, err := b.api.Do(ctx, &rest.Request{Op: f.Get, Path: []string{""}})
		if err != nil {
			return err
		}
		values, err := f.Read(args.Fields, form.Firewall{Blank: blank.Body, Resolve: e.resolver(ctx)})
		if err != nil {
			return err
		}
		if args.UUID == "" {
			return e.add(ctx, opn.Flatten(blank.Body, f.Wrapper), values)
		}
		return e.change(ctx, asUUID(args.UUID), values)
	})
}

// resolver reads ports as the rule tools do, and in a NAT rule the addresses and aliases too.
func (e itemEditor) resolver(ctx context.Context) func(schema.Field, string) (string, error) {
	return func(f schema.Field, word string) (string, error) {
		if natSorts[e.form.Model] == "" && f.Type == "Port" {
			return readPort(word, rangeInRule, nil)
		}
		m, err := e.matcher(ctx)
		if err != nil {
			return "", err
		}
		if f.Type == "Port" {
			return readPort(word, rangeInRule, m.aliases)
		}
		addresses, err := m.resolve(ctx, word)
		if len(addresses) > 1 {
			return "", fmt.Errorf("%s has several addresses. Give one of %s", tool.Quote(word), tool.Some(addresses))
		}
		return strings.Join(addresses, ""), err
	}
}

// add creates an item, unless one has these values already, so that asking twice does not create two.
func (e itemEditor) add(ctx context.Context, defaults, values fields) error {
	if defaults == nil {
		return fmt.Errorf("the firewall gave no defaults for a new %s", e.model.noun)
	}
	rows, err := e.box.rowsOf(ctx, e.form)
	if err != nil {
		return err
	}
	maps.DeleteFunc(defaults, func(name, _ string) bool { return !e.model.knows(name) }) // the firewall fills those in
	it := e.model.with(item{newUUID(), defaults}, values)
	opn.CompleteNew(e.form.Set, it.Fields, rows)
	it.Fields = itemKind{e.model, e.work}.writable(it.Fields)
	if err := e.form.Check(it.Fields, values); err != nil {
		return err
	}

	candidates := []string{it.UUID}
	for _, row := range rows {
		if e.mayHave(row, values) {
			candidates = append(candidates, row["uuid"])
		}
	}
	t, err := e.open(ctx, e.model, candidates...)
	if err != nil {
		return err
	}
	wanted := e.withoutNumbering(it.Fields, values)
	if twins := t.Where(func(other item) bool { return e.model.has(other, wanted) }); twins != nil {
		e.Notef("The %s %s has these values already.", e.model.noun, twins[0].UUID)
		return nil
	}
	t.Put(it)
	return e.checkAsTypedTool(ctx, nil, &it)
}

// mayHave reports whether a row of a search can be an item with these values. Some releases give a row the labels of its choices.
func (e itemEditor) mayHave(row opn.Item, values fields) bool {
	for name, value := range values {
		known, _ := e.form.Field(name)
		have, listed := row[name]
		if listed && !form.IsChoice(known) && !slices.Equal(list(have), list(value)) {
			return false
		}
	}
	return true
}

// withoutNumbering drops the fields in which every new item differs from the others, unless they were given.
func (e itemEditor) withoutNumbering(all, given fields) fields {
	kept := maps.Clone(all)
	maps.DeleteFunc(kept, func(name, _ string) bool {
		_, isGiven := given[name]
		known, _ := e.form.Field(name)
		return !isGiven && (known.Type == "AutoNumber" || name == field.ShaperRuleSequence || name == field.PipeNumber)
	})
	return kept
}

func (e itemEditor) change(ctx context.Context, uuid string, values fields) error {
	t, err := e.open(ctx, e.model, uuid)
	if err != nil {
		return err
	}
	before, found := t.Get(uuid)
	if !found {
		return fmt.Errorf("there is no %s %s that can be changed. opnsense_list_items shows the uuids; leave uuid out to add one", e.model.noun, tool.Quote(uuid))
	}
	after := e.model.with(before, values)
	after.Fields = itemKind{e.model, e.work}.writable(after.Fields)
	if err := e.form.Check(after.Fields, values); err != nil {
		return err
	}
	t.Put(after)
	return e.checkAsTypedTool(ctx, &before, &after)
}

// DeleteItem implements opnsense_delete_item.
func (b *Box) DeleteItem(ctx context.Context, args tools.OPNsenseDeleteItemArgs) (tool.Result, error) {
	f, err := b.writableForm(args.Model)
	if err != nil {
		return nil, err
	}
	uuid := asUUID(args.UUID)
	if !uuidForm.MatchString(uuid) {
		return nil, fmt.Errorf("%s is not the uuid of an item that can be deleted. opnsense_list_items shows the uuids", tool.Quote(args.UUID))
	}
	return b.editItem(ctx, f, func(ctx context.Context, e itemEditor) error {
		t, err := e.open(ctx, e.model, uuid)
		if err != nil {
			return err
		}
		if before, found := t.Get(uuid); found {
			if err := e.checkAsTypedTool(ctx, &before, nil); err != nil {
				return err
			}
		}
		e.remove(t, uuid, uuid)
		return nil
	})
}
