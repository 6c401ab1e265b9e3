package change

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

// A box that rebuilds its database from a copy loses every write that it accepted
// between taking the copy and putting it in place. Nothing says that a rebuild is
// under way, so the keeper looks at each change again, and makes it again if it was lost.

// A Rebuilder is a Scope whose box can lose writes in that way.
type Rebuilder interface {
	// Generation returns a number that grows with each rebuild, and the longest that one takes.
	Generation(context.Context) (generation int64, takes time.Duration, err error)
}

func (tx *Tx) planRecheck(ctx context.Context, scope Scope) error {
	rebuilder, ok := scope.(Rebuilder)
	if !ok || tx.entry.Final {
		return nil
	}
	generation, takes, err := rebuilder.Generation(ctx)
	if err != nil {
		return fmt.Errorf("%w. Nothing was changed", err)
	}
	tx.entry.Recheck = &journal.Recheck{Generation: generation, Until: tx.Now().Add(takes)}
	return nil
}

// A history is what recent changes have done to one object.
type history[T Object] struct {
	keys    []string           // newest first
	want    *T                 // the state that the last change left
	id      string             // the id that the object last had
	stands  bool               // whether the last change is still in force
	earlier []journal.Identity // the versions of it that a rebuild may have copied
}

// Mend plans the edits that put back what a rebuild has lost of recent changes, oldest first.
// An object counts as lost only if it is exactly as it was before one of the edits that
// mayBeLost picks, so whatever the owner has done to it stays.
func (t *Table[T]) Mend(recent []journal.Change, mayBeLost func(journal.Entry, journal.Edit) bool) error {
	t.tx.forced, t.tx.entry.Problem = true, "It was made again, because the box had lost it while rebuilding its database."
	histories, err := t.histories(recent, mayBeLost)
	for _, h := range histories {
		key, now := h.keys[0], (*T)(nil)
		if i := slices.IndexFunc(h.keys, func(key string) bool { return t.index[key] != nil }); i >= 0 {
			key, now = h.keys[i], t.index[h.keys[i]]
		}
		if h.stands && !t.kept(h.want, now) && slices.Contains(h.earlier, identityOf(now)) {
			t.edit(key, h.want)
			t.formerIDs[h.keys[0]] = h.id
		}
	}
	return err
}

func (t *Table[T]) histories(recent []journal.Change, mayBeLost func(journal.Entry, journal.Edit) bool) (all []*history[T], err error) {
	named, _ := t.kind.(Named)
	byKey := map[string]*history[T]{}
	for _, c := range recent {
		for _, r := range c.Records {
			if r.Kind != named.Name() {
				continue
			}
			edits, err := t.Decode(r)
			if err != nil {
				return nil, err
			}
			for i, e := range edits {
				keys := e.keys()
				h := byKey[keys[len(keys)-1]]
				if h == nil {
					h = &history[T]{}
					all = append(all, h)
				}
				delete(byKey, keys[len(keys)-1])
				byKey[keys[0]] = h
				h.keys, h.want, h.id, h.stands = append(keys, h.keys...), e.After, r.Edits[i].Is.ID, c.Status == journal.Done
				if mayBeLost(c.Entry, r.Edits[i]) {
					h.earlier = append(h.earlier, r.Edits[i].Was)
					if e.Before == nil { // which differs for an edit that was inherited from a timed change
						h.earlier = append(h.earlier, journal.Identity{})
					}
				}
			}
		}
	}
	return all, nil
}
