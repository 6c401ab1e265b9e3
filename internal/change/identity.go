package change

import (
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

// A name does not identify an object for long. The owner can rename a group, or
// delete an entry and add another of the same name. Where the box has ids, the
// journal keeps them, so that a deadline finds its own objects and no others.

// An Identified object was read from a box that tells it from others with the same key.
type Identified interface{ Identity() journal.Identity }

func identityOf[T Object](v *T) journal.Identity {
	if v != nil {
		if identified, ok := Object(*v).(Identified); ok {
			return identified.Identity()
		}
	}
	return journal.Identity{}
}

// replaced reports whether the object that an edit left has given way to another with its key.
func replaced[T Object](e journal.Edit, now *T) bool {
	return now != nil && e.Is.ID != "" && identityOf(now).ID != e.Is.ID
}

// identifies reports whether a record has identities that were not known before it was written.
func identifies(r journal.Record) bool {
	return slices.ContainsFunc(r.Edits, func(e journal.Edit) bool { return e.Is.ID != "" })
}

// A Referrer is a Kind whose objects refer to others by name.
type Referrer[T Object] interface {
	// Refs returns the id of everything that the edits name.
	Refs([]Edit[T]) map[string]string
	// Resolve gives an edit the names that those objects have now.
	Resolve(e Edit[T], refs map[string]string)
}

// Decode returns the edits of a record, with the names that things have now.
func (t *Table[T]) Decode(r journal.Record) ([]Edit[T], error) {
	edits, err := Edits[T](r)
	if referrer, ok := t.kind.(Referrer[T]); ok {
		for _, e := range edits {
			referrer.Resolve(e, r.Refs)
		}
	}
	return edits, err
}

// A recreator is a step that may have given objects new ids.
type recreator interface {
	// recreated adds the new id for each old one.
	recreated(ids map[string]string)
}

func (t *Table[T]) recreated(ids map[string]string) {
	for _, e := range t.edits {
		key := e.Subject().Key()
		old := t.formerIDs[key]
		if e.Before != nil {
			old = identityOf(e.Before).ID
		}
		if now := t.seen[key].ID; old != "" && now != "" && now != old {
			ids[old] = now
		}
	}
}

// followIdentities updates the ids in pending changes after this change has deleted and recreated objects.
// Otherwise the keeper would take the new objects for the owner's, and leave them alone.
func (tx *Tx) followIdentities() error {
	ids := map[string]string{}
	for _, s := range tx.steps {
		if r, ok := s.(recreator); ok {
			r.recreated(ids)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	changes, _, err := tx.journal.Load(func(e journal.Entry) bool { return e.NeedsKeeper() && e.ID != tx.entry.ID })
	if err != nil {
		return err
	}
	for _, c := range changes {
		if !follow(c.Records, ids) {
			continue
		}
		if err := tx.journal.Rewrite(&c.Entry, c.Records); err != nil {
			return err
		}
	}
	return nil
}

func follow(records []journal.Record, ids map[string]string) (changed bool) {
	for _, r := range records {
		for i, e := range r.Edits {
			if id, ok := ids[e.Is.ID]; ok {
				r.Edits[i].Is.ID, changed = id, true
			}
		}
		for name, old := range r.Refs {
			if id, ok := ids[old]; ok {
				r.Refs[name], changed = id, true
			}
		}
	}
	return changed
}
