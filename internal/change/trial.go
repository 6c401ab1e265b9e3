package change

import (
	"context"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

// An Attempt puts edits in force that are saved already.
type Attempt struct {
	journal.Trial
	Records []journal.Record // the edits, which a rollback takes back
	Changes []Change         // the same, as the result shows them
	Lasts   time.Duration
	Load    func(context.Context) error
}

// Try makes the change a trial: the keeper rolls it back unless it is confirmed in time.
// Load is called once the keeper is ready to do that. If Load fails, the trial stays open.
func (tx *Tx) Try(a Attempt) {
	tx.entry.Trial, tx.entry.Ends, tx.tried = &a.Trial, tx.Now().Add(a.Lasts), a.Records
	load := func(ctx context.Context) error {
		tx.entry.Ends = tx.Now().Add(a.Lasts) // getting the keeper ready took some of the time
		return a.Load(ctx)
	}
	tx.steps = append(tx.steps, action{a.Changes, load})
}

// Caveat says what could delay the end of the change, once it has been made.
func (tx *Tx) Caveat() string { return tx.caveat }
