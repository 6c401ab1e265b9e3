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

// Afterwards adds an action for when the edits stand, with the box still
// locked. It is no part of them: they outlive its failure, and can be undone.
func (tx *Tx) Afterwards(what string, do func(context.Context) error) {
	tx.sequel = &action{[]Change{{What: what}}, do}
}

type action struct {
	changes []Change
	do      func(context.Context) error
}

var errNoWayBack = errors.New("an action cannot be taken back")

func (a action) check(context.Context) ([]Change, error)      { return a.changes, nil }
func (a action) apply(ctx context.Context) error              { return a.do(ctx) }
func (a action) verify(ctx context.Context) ([]Change, error) { return a.check(ctx) }
func (a action) revert(context.Context) (bool, error)         { return false, errNoWayBack }
func (action) record() journal.Record                         { return journal.Record{} }
