package report

import (
	"context"

	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Check reads one thing and judges it. It can return findings along with an
// error that says what it could not judge.
type Check struct {
	Name string
	Run  func(context.Context) ([]Finding, error)
}

// Run runs checks all at once, and records each as checked or as unavailable.
func (r *Report) Run(ctx context.Context, checks ...Check) {
	var g gather.Group
	found := slice.Each(checks, func(c Check) *[]Finding { return gather.Get(ctx, &g, c.Name, c.Run) })
	for i, err := range g.Errors() {
		r.Add(*found[i]...)
		if err != nil {
			r.Miss(checks[i].Name, err.Error())
		} else {
			r.Checked = append(r.Checked, checks[i].Name)
		}
	}
}

// Lose records that a box gave no usable answer, so that nothing of it was checked.
func (r *Report) Lose(kind string, err error) {
	r.Add(Finding{
		Severity: Critical, Kind: kind, Observed: r.Subject + " could not be read.",
		Inferred: "It may still be serving the network. The cause is under unavailable.", ByHand: "Run homenet-mcp doctor, which names the fix.",
	})
	r.Miss("", err.Error())
}
