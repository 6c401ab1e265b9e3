package opnsense

import (
	"fmt"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/test/quirktest"
)

func TestAGetHasNoBodyAndAPostAlwaysOne(t *testing.T) {
	sim := simulated("secret")
	c, ctx := connect(t, sim)
	quirktest.Fails(t, rest.Exec(ctx, c.Do, &rest.Request{Op: opnsense.OpGetSystemTime, Body: []byte("{}")}), "")
	quirktest.Fails(t, rest.Exec(ctx, c.Do, &rest.Request{Op: opnsense.OpFindTables}), "")
	quirktest.Equal(t, "requests", fmt.Sprint(sim.Requests()), "[{GET /api/diagnostics/system/system_time  } {POST /api/firewall/alias_util/find_references application/json {}}]")
}
