package fleet_test

import (
	"strings"
	"testing"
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
