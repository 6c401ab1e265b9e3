package opnsense

import (
	"fmt"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

func TestAGetHasNoBodyAndAPostAlwaysOne(t *testing.T) {
	sim := simulated("secret")
	c, ctx := connect(t, sim)
	fails(t, rest.Exec(ctx, c.Do, &rest.Request{Op: opnsense.OpGetSystemTime, Body: []byte("{}")}), "")
	fails(t, rest.Exec(ctx, c.Do, &rest.Request{Op: opnsense.OpFindTables}), "")
	equal(t, "requests", fmt.Sprint(sim.Requests()), "[{GET /api/diagnostics/system/system_time  } {POST /api/firewall/alias_util/find_references application/json {}}]")
}
