package gravity

import (
	"context"
	"errors"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// Gravity ends with SQLite's ANALYZE. If only one entry is in a group then,
// SQLite goes on to scan all memberships for each entry that FTL lists, until
// the next run: 9 s for 20,000 entries, in place of 0.1 s. No request for the
// list avoids that plan, and the API does not show it.

// SlowListFrom is about how many entries it takes to show.
const SlowListFrom = 2000

// SlowListCure says what to do about it.
const SlowListCure = "Pi-hole can be slow to list thousands of new entries until gravity has run. If so, call pihole_refresh_gravity once"

// ExplainSlowList adds [SlowListCure] to a timeout of that request.
func ExplainSlowList(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		reply, err := next(ctx, req)
		var failed *rest.NetError
		if req.Op == pihole.OpListDomains && errors.As(err, &failed) && failed.Sent && errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("%w. %s", err, SlowListCure)
		}
		return reply, err
	}
}
