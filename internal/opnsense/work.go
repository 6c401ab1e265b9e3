package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A work is one change to the firewall while it is being planned.
type work struct {
	*change.Tx
	box      *Box
	tables   []itemTable
	entries  []*change.Table[entry]
	services *change.Table[serviceState]
	undo     *change.Undo  // when the work takes a change back
	role     *tool.Gather  // see needMaster
	unbound  *unboundHosts // see readUnbound
	saved    *ruleset      // see ruleset
	reloads  bool          // an action that was added reloads the filter

	stagedNow   *staging                    // see staging
	loaded      *opnsense.RuleCountersReply // see loadedRules
	discardsAll bool                        // it takes back everything that is staged
}

// An itemTable is the items of one model that a work has read.
type itemTable struct {
	*change.Table[item]
	model *model
}

// write carries out what plan wants changed, unless that would cut this server off.
func (b *Box) write(ctx context.Context, plan func(*work) error) (tool.Result, error) {
	return b.edit(ctx, plan)
}

// edit is write for a tool that adds to the result.
func (b *Box) edit(ctx context.Context, plan func(*work) error) (change.Result, error) {
	w := &work{box: b}
	var staged, live bool
	out, err := change.Run(ctx, scope{b}, func(tx *change.Tx) error {
		w.Tx = tx
		if err := plan(w); err != nil {
			return cmp.Or(w.refuseBackup(), err)
		}
		if err := w.refuseBackup(); err != nil {
			return err
		}
		if err := w.guardUnbound(ctx); err != nil {
			return err
		}
		if err := w.guardReload(ctx); err != nil {
			return err
		}
		if staged, live = w.effect(); staged {
			if err := w.stage(ctx); err != nil {
				return err
			}
		}
		if err := w.guardItems(ctx); err != nil {
			return err
		}
		return w.guard(ctx)
	})
	result, _ := out.(change.Result)
	if staged || live && !result.DryRun {
		result.Live = new(!staged)
	}
	return result, err
}

// effect reports whether any edit is only staged, and whether any goes live.
func (w *work) effect() (staged, live bool) {
	for _, t := range w.tables {
		if len(t.Edits()) > 0 {
			staged, live = staged || t.model.isStaged(), live || !t.model.isStaged()
		}
	}
	return staged, live || slices.ContainsFunc(w.entries, func(t *change.Table[entry]) bool { return len(t.Edits()) > 0 })
}

// open reads the items with these uuids, or without any, all that the model's search lists.
func (w *work) open(ctx context.Context, m *model, uuids ...string) (itemTable, error) {
	w.needMaster(ctx)
	table, err := change.Open(ctx, w.Tx, itemKind{m, w}, uuids...)
	t := itemTable{table, m}
	w.tables = append(w.tables, t)
	return t, err
}

// blank returns a new item with the firewall's defaults. In a model with an order, it is the last.
func (w *work) blank(ctx context.Context, m *model) (item, error) {
	defaults, err := itemKind{m, w}.read(ctx, "")
	if err == nil && defaults == nil {
		err = fmt.Errorf("the firewall gave no defaults for a new %s", m.noun)
	}
	maps.DeleteFunc(defaults, func(name, _ string) bool { return !m.knows(name) }) // the firewall fills those in
	return item{newUUID(), defaults}, err
}

// findOrBlank returns the item of a table that has these values already, or
// else a new one with them, so that asking twice does not create two.
func (w *work) findOrBlank(ctx context.Context, t itemTable, values fields) (item, error) {
	it, err := w.blank(ctx, t.model)
	if err != nil {
		return it, err
	}
	it = t.model.with(it, values)
	wanted := it.Fields.withoutPlace()
	if twins := t.Where(func(other item) bool { return t.model.has(other, wanted) }); twins != nil {
		w.Notef("The %s %s has these values already.", t.model.noun, twins[0].UUID)
		return twins[0], nil
	}
	return it, nil
}

// remove deletes an item, or notes that there is none of the name it was asked for by.
func (w *work) remove(t itemTable, uuid, name string) {
	if _, ok := t.Get(uuid); !ok {
		w.Notef("There is no %s %s.", t.model.noun, tool.Quote(name))
	}
	t.Delete(uuid)
}

// scope is the whole firewall, which has one configuration.
type scope struct{ *Box }

// lockWait is just under the minute after which MCP clients give up.
const lockWait = 45 * time.Second

func (s scope) Lock(ctx context.Context) (func(), error) {
	ctx, cancel := context.WithTimeoutCause(ctx, lockWait, fmt.Errorf("nothing was changed: another change has been running for more than %s. Try again when it is done", lockWait))
	defer cancel()
	return s.state.Lock(ctx, "config")
}

// Settle has nothing to wait for: a reconfigure answers when it is done.
func (scope) Settle(context.Context) error { return nil }
