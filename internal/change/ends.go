package change

import (
	"errors"
	"fmt"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

// A TimedEdit is an edit that the keeper is yet to take back.
type TimedEdit[T Object] struct {
	Edit[T]
	Ends time.Time
	Refs map[string]string // see [journal.Record]

	stored journal.Edit
}

// Covers reports whether an object is still the one that the edit left.
func (e TimedEdit[T]) Covers(now T) bool { return !replaced(e.stored, &now) }

// TimedEdits returns the timed edits to one kind of object, by key, for a read to show their ends.
// With an error, which is worded for a result's notes, it still returns those that it could read.
func TimedEdits[T Object](j *journal.Journal, kind string) (map[string][]TimedEdit[T], error) {
	changes, damaged, err := j.Load(journal.Entry.Timed)
	err = errors.Join(err, journal.Listing{Damaged: damaged}.Err())
	timed := map[string][]TimedEdit[T]{}
	for _, c := range changes {
		for _, r := range c.Records {
			if r.Kind != kind {
				continue
			}
			edits, unread := Edits[T](r)
			err = errors.Join(err, unread)
			for i, e := range edits {
				if unread == nil && e.After != nil {
					key := (*e.After).Key()
					timed[key] = append(timed[key], TimedEdit[T]{e, c.Ends, r.Refs, r.Edits[i]})
				}
			}
		}
	}
	if err != nil {
		err = fmt.Errorf("an entry may have an end that is not shown: %w", err)
	}
	return timed, err
}
