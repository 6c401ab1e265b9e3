package apply

import (
	"context"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/write"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Undo takes a change back, under the guards of any other write. So the undo of
// a rule change that is in force is only staged.
func (b Applier) Undo(ctx context.Context, u *change.Undo) (tool.Result, error) {
	switch {
	case u.RollsBack() && u.Cause == change.Asked:
		return b.endTrial(ctx, u.Entry.ID)
	case u.RollsBack():
		return b.rollBack(ctx, u)
	}
	return write.Run(ctx, b.Firewall, func(w *write.Work) error {
		if err := u.Begin(w.Tx); err != nil || !w.Undoing() {
			return err
		}
		w.Undo, u.Unfinished = u, true
		if err := w.ReverseAll(ctx, u.Records); err != nil {
			return err
		}
		if staged, _ := w.Liveness(); u.Entry.Staged && !staged {
			w.UnstageIfLast(u.Entry.ID)
		}
		return nil
	})
}
