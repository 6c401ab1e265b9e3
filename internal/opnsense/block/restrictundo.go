package block

import (
	"cmp"
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/write"
	"github.com/homenetmcp/homenet-mcp/internal/restriction"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A keeper fills and empties a restriction's list, so it is soon not as a change left it.
// An undo therefore puts the earlier restriction back, and the list follows from that.

// A revised holds what a change did to the descriptions of one restriction. Each is nil if the change left it alone.
type revised struct {
	list        ruleset.BlockList
	terms, whom *change.Edit[store.Item]
}

// revisedIn returns what a change did to restrictions.
func revisedIn(records []journal.Record) (all []*revised, err error) {
	of := func(alias string) *revised {
		if i := slices.IndexFunc(all, func(r *revised) bool { return r.list.Alias == alias }); i >= 0 {
			return all[i]
		}
		all = append(all, &revised{list: ruleset.BlockList{Alias: alias}})
		return all[len(all)-1]
	}
	for _, r := range records {
		isRule := r.Kind == store.BlockRuleModel.Kind || r.Kind == store.RuleDescriptionModel.Kind
		if !isRule && r.Kind != store.RestrictionAliasModel.Kind && r.Kind != store.AliasDescriptionModel.Kind {
			continue
		}
		edits, err := change.Edits[store.Item](r)
		if err != nil {
			return nil, err
		}
		for _, e := range edits {
			switch it := e.Subject(); {
			case isRule && it.UUID == (ruleset.BlockList{Alias: it.Fields[field.RuleSourceNet]}).RuleUUID():
				of(it.Fields[field.RuleSourceNet]).terms = &e
			case !isRule:
				of(it.Fields[field.AliasName]).whom = &e
			}
		}
	}
	return slice.Where(all, func(r *revised) bool { return r.list.IsRestriction() }), nil
}

// state returns the restriction before or after the change, given what it is now. It is nil if there was none.
func (r revised) state(now listed, pick func(*change.Edit[store.Item]) *store.Item) *restriction.Restriction {
	description := func(e *change.Edit[store.Item], name, otherwise string) string {
		if e == nil {
			return otherwise
		}
		return cmp.Or(pick(e), &store.Item{}).Fields[name]
	}
	found, err := restriction.Parse(description(r.terms, field.RuleDescription, now.terms) + "; " + description(r.whom, field.AliasDescription, now.whom))
	if err != nil {
		return nil
	}
	return &found
}

// UndoesRestriction reports whether an undo is for [Restrictor.UndoRestriction].
func UndoesRestriction(u *change.Undo) bool {
	all, err := revisedIn(u.Records)
	return u.Cause == change.Asked && err == nil && len(all) > 0 // the ordinary undo reports a damaged record
}

// UndoRestriction takes back a change to restrictions.
func (b *Restrictor) UndoRestriction(ctx context.Context, u *change.Undo) (tool.Result, error) {
	return b.revise(ctx, func(w *write.Work, all []listed) (put, end []restriction.Restriction, err error) {
		if err := u.Begin(w.Tx); err != nil || !w.Undoing() {
			return nil, nil, err
		}
		edits, err := revisedIn(u.Records)
		for _, r := range edits {
			var has listed
			var now *restriction.Restriction
			if i := slices.IndexFunc(all, func(l listed) bool { return l.list.Alias == r.list.Alias && l.stands() }); i >= 0 {
				has, now = all[i], &all[i].Restriction
			}
			before := r.state(has, func(e *change.Edit[store.Item]) *store.Item { return e.Before })
			after := r.state(has, func(e *change.Edit[store.Item]) *store.Item { return e.After })
			back, err := restriction.TakeBack(before, after, now, w.Now())
			switch {
			case err != nil:
				return nil, nil, err
			case back != nil:
				if now == nil || back.LongestStretch(w.Now()) != now.LongestStretch(w.Now()) {
					back.Sites = []restriction.Site{} // which has its alias set up anew
				}
				put = append(put, *back)
			case now != nil:
				end = append(end, *now)
			}
		}
		return put, end, err
	})
}
