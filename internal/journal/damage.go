package journal

import (
	"errors"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// ErrUnknown is the error for an id that the journal does not have.
var ErrUnknown = errors.New("there is no such change")

// A Damage is a change whose files can be read, but not understood.
// Trying again will not help, so its text tells the owner what to do.
type Damage struct {
	ID    string
	files string // a pattern for all its files
	newer bool
}

func (d *Damage) Error() string {
	problem := "the journal's file for change %s is damaged, so the change cannot be ended, applied or undone. %s"
	if d.newer {
		problem = "change %s was made by a newer homenet-mcp, so this one cannot end, apply or undo it. %s"
	}
	return fmt.Sprintf(problem, d.ID, d.Remedy())
}

// Remedy says what the owner can do about it.
func (d *Damage) Remedy() string {
	if d.newer {
		return "Update homenet-mcp"
	}
	return "Check in the box's web interface what it left, and then delete " + d.files
}

func (j *Journal) damage(id string, newer bool) *Damage {
	return &Damage{ID: id, files: j.dir.Path(prefix + id + ".*"), newer: newer}
}

// A Listing is the entries that a journal has, oldest first, and those that are damaged.
type Listing struct {
	Entries []Entry
	Damaged []*Damage
}

// Where returns the entries that match.
func (l Listing) Where(matches func(Entry) bool) []Entry { return slice.Where(l.Entries, matches) }

// Err joins the errors of the damaged entries.
func (l Listing) Err() error {
	return errors.Join(slice.Each(l.Damaged, func(d *Damage) error { return d })...)
}

// Inspect adds to a listing the damage to the records that are still to be acted on.
func (j *Journal) Inspect(l Listing) (Listing, error) {
	for _, e := range l.Where(func(e Entry) bool { return e.Pending() || e.Staged }) {
		_, err := j.Records(e.ID)
		if d, damaged := errors.AsType[*Damage](err); damaged {
			l.Damaged = append(l.Damaged, d)
		} else if err != nil && !errors.Is(err, ErrUnknown) {
			return l, err
		}
	}
	return l, nil
}
