package change

import "github.com/homenetmcp/homenet-mcp/internal/journal"

// A restriction is stored on its box, not in the journal. One entry of the
// journal is marked all the same, so that this machine keeps a keeper running.

// Hold says whether the box has restrictions that need a keeper, once the change stands.
func (tx *Tx) Hold(needed bool) error {
	holders, err := Holders(tx.journal)
	if needed {
		tx.entry.Holds = holders == nil
		return err
	}
	for _, holder := range holders {
		tx.Finally(func() error { return tx.journal.Update(holder.ID, func(e *journal.Entry) { e.Holds = false }) })
	}
	return err
}

// Holders returns the entries that are marked.
func Holders(j *journal.Journal) ([]journal.Entry, error) {
	open, err := j.AllOpen()
	return open.Where(func(e journal.Entry) bool { return e.Holds }), err
}

// Enforces marks the keeper's own change that brings a box in step with its restrictions.
func (tx *Tx) Enforces() {
	tx.forced, tx.entry.Final, tx.entry.Problem = true, true, "It kept a restriction, which homenet_lift_restriction ends or suspends."
}
