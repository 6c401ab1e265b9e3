package change

import (
	"encoding/json"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A Change is one line of a result's diff.
type Change struct {
	What   string          `json:"what"`
	Before json.RawMessage `json:"before"`
	After  json.RawMessage `json:"after"`
}

// Diff returns the Change from before to after. A nil pointer shows as null.
func Diff[T any](what string, before, after T) Change {
	return Change{What: what, Before: []byte(jsontext.Of(before).Raw), After: []byte(jsontext.Of(after).Raw)}
}

// shown is how many changes a result spells out. Thousands of pasted domains
// differ only in their names, which the caller already has.
const shown = 10

// A Result is what every write returns. In a dry run, Changed says whether
// the call would change something.
type Result struct {
	Warning      string      `json:"warning,omitempty"` // first, since it can outweigh all the rest
	Changed      bool        `json:"changed"`
	ID           string      `json:"change_id,omitempty"`
	Ends         tool.Time   `json:"ends,omitempty"`
	DryRun       bool        `json:"dry_run,omitempty"`
	Live         *bool       `json:"live,omitempty"` // on a box where a saved change need not be in force
	NeedsConfirm string      `json:"needs_confirm,omitempty"`
	Changes      []Change    `json:"changes"`
	Total        int         `json:"total_changes,omitempty"` // when there are more than are shown
	Flips        []Flip      `json:"flips,omitempty"`
	Notes        []string    `json:"notes,omitempty"`
	Fix          *report.Fix `json:"fix,omitempty"` // the call that fixes what Warning describes
}

// Render implements [tool.Result].
func (r Result) Render(redactor *redact.Redactor, size int) string {
	return tool.JSON(r).Render(redactor, size)
}

func (tx *Tx) result(changes []Change, dryRun bool, risk string) Result {
	r := Result{Changed: len(changes) > 0, DryRun: dryRun, Changes: append([]Change{}, slice.First(changes, shown)...), Notes: tx.notes}
	r.Warning, r.Flips, r.Fix = strings.Join(tx.warnings, " "), tx.flips, tx.fix
	if r.Changed {
		r.NeedsConfirm, r.ID, r.Ends = risk, tx.entry.ID, tool.At(tx.entry.Ends)
	} else if !tx.entry.Ends.IsZero() {
		r.Notes = append(r.Notes, "It was already so for good, and nothing will end it.")
	}
	if len(changes) > shown {
		r.Total = len(changes)
	}
	return r
}
