package change

import (
	"context"
	"errors"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

// Do adds a write that leaves no object to read back or restore, such as a restart.
func (tx *Tx) Do(what string, do func(context.Context) error) {
	tx.steps = append(tx.steps, action{[]Change{{What: what}}, do})
}

// Afterwards adds an action that runs once the edits have succeeded, while the box is still
// locked. If the action fails, the edits stay and can still be undone.
func (tx *Tx) Afterwards(what string, do func(context.Context) error) {
	tx.followUp = &action{[]Change{{What: what}}, do}
}

type action struct {
	changes []Change
	do      func(context.Context) error
}

var errIrreversible = errors.New("an action cannot be taken back")

func (a action) check(context.Context) ([]Change, error)      { return a.changes, nil }
func (a action) apply(ctx context.Context) error              { return a.do(ctx) }
func (a action) verify(ctx context.Context) ([]Change, error) { return a.check(ctx) }
func (a action) revert(context.Context) (bool, error)         { return false, errIrreversible }
func (action) record() journal.Record                         { return journal.Record{} }
