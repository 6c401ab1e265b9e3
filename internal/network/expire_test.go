package network_test

import (
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/cli"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

func TestExpireEndsWhatIsDueAndNothingElse(t *testing.T) {
	t.Parallel()
	p := testbed.NewPihole(t, ftl.New(ftl.Options{Password: testbed.Password}), nil)
	c, catalog := testbed.Open(t, p.Env)
	due := c.OK("pihole_block_domain", testbed.Args{"domains": "due.example", "duration": "1h"}).Get("change_id").Str
	c.OK("pihole_block_domain", testbed.Args{"domains": "later.example", "duration": "1h"})
	catalog.Close()
	err := catalog.Network.Piholes[0].Journal().Update(due, func(e *journal.Entry) { e.Ends = time.Now().Add(-time.Minute) })

	var out strings.Builder
	status := cli.Main([]string{"expire"}, testbed.Environ(p.Env), nil, &out, &out)
	if left := p.Rows("pihole_list_domains", nil, "domain"); err != nil || status != 0 || !strings.Contains(out.String(), due) || left != "later.example" {
		t.Errorf("%v, status %d, %s, and left %s", err, status, &out, left)
	}
}
