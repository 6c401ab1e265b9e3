package doctor

import (
	"context"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/internal/family"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// Restrictions warns of those that do not hold, or that depend on this machine staying awake. It is silent otherwise.
func (d Doctor) Restrictions(ctx context.Context, f *family.Family) {
	findings, err := f.Check(rest.WithPermit(ctx, rest.Permit{Tool: "doctor", Uses: f.Reads()}))
	if findings != nil || err != nil {
		fmt.Fprintln(d.Out, "Restrictions")
	}
	for _, finding := range findings {
		d.report("upkeep", "", warning(finding.Observed+" "+finding.Inferred+" "+finding.ByHand))
	}
	if err != nil {
		d.report("unread", "", warning("they could not all be checked: "+err.Error()))
	}
}
