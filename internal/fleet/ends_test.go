package fleet_test

import (
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/config"
)

func TestReadsShowWhenAnEntryEnds(t *testing.T) {
	b := newBed(t, household(), household())
	main, end := b.main, "2099-01-01T"
	main.OK("pihole_block_domain", args{"domains": "a.example"})
	if out := main.OK("pihole_list_domains", args{"contains": "a.example", "response_format": "json"}); strings.Contains(out.Raw, `"ends"`) {
		t.Errorf("an entry that stays has an end: %s", out)
	}
	main.OK("pihole_block_domain", args{"domains": "a.example", "groups": "Kids", "until": end + "12:00"})
	main.OK("pihole_block_domain", args{"domains": "b.example", "until": end + "12:00"})
	main.OK("pihole_update_group", args{"name": "Kids", "new_name": "Teens"})

	main.OK("pihole_list_domains", args{"contains": "a.example"}, end, `for "Teens"`)
	main.OK("pihole_search_domain", args{"domain": "b.example"}, end)
	main.OK("pihole_explain_domain", args{"domain": "b.example"}, "(ends "+end)
	b.OK("pihole_diff", args{"limit": 500}, "(ends "+end)
}

func TestUntilEndsAtThatSecondOnEveryPihole(t *testing.T) {
	b := newBed(t, empty(), empty())
	year, month, day := time.Now().Date()
	end := time.Date(year, month, day+2, 8, 0, 0, 0, time.Local)
	until, shown := end.Format(time.DateOnly)+" 8am", end.Format(time.RFC3339)

	b.Fails("pihole_block_domain", args{"instance": "all", "domains": "a.example", "until": until, "duration": "1h"}, "not both")
	b.Fails("pihole_set_blocking", args{"instance": "all", "enabled": false, "until": "2020-01-01 07:00"}, "has passed")
	b.Fails("pihole_allow_domain", args{"instance": "all", "domains": "a.example", "until": " "}, "until is empty")
	b.wroteNothing()

	b.OK("pihole_block_domain", args{"instance": "all", "domains": "a.example", "until": until}, shown)
	b.blocked(true, true, "10.0.0.5", "a.example")
	compact := b.with(config.Env{"HOMENET_TOOLSETS": "compact"})
	compact.OK("homenet_call_write", args{"tool": "pihole_allow_domain", "arguments": args{"instance": "all", "domains": "b.example", "until": until}}, shown)
	compact.OK("pihole_set_blocking", args{"instance": "main", "enabled": false, "until": until}, shown)
}
