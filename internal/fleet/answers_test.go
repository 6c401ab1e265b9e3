package fleet_test

import (
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/config"
)

func TestAnswersTakeAllIntoAccount(t *testing.T) {
	b := newBed(t, empty(), empty())
	const phone = "10.20.1.77"
	b.main.Sim.Lookup("10.20.1.78", "other.example", "A")
	b.spare.Sim.Lookup(phone, "shop.example", "A")
	b.OK("pihole_block_domain", args{"domains": "shop.example", "instance": "spare"})
	b.OK("pihole_set_blocking", args{"enabled": false, "instance": "main"})
	b.blocked(false, true, phone, "shop.example")

	b.Equal(b.Rows("homenet_list_devices", args{"search": "10.20.1.7"}, "addresses.0"), phone+" 10.20.1.78")
	b.OK("homenet_inspect_device", args{"device": phone}, "queries: 3, 1 blocked")
	health := b.OK("homenet_health", nil, `"kind":"out_of_sync"`, "shop.example")
	diagnosis := b.OK("homenet_diagnose", args{"device": phone}, `On spare, \"shop.example`)
	for _, fix := range []gjson.Result{health.Get(`findings.#(kind=="blocking_off").fix`), diagnosis.Get("findings.0.fix")} {
		b.Follow(fix, `"changed":true`)
	}
	b.blocked(false, false, phone, "shop.example")

	b.OK("pihole_add_list", args{"url": "https://lists.example/a", "instance": "spare"})
	b.Equal(b.OK("pihole_audit", nil).Get("instances.spare.findings.0.fix.arguments.instance").Str, "spare")
	b.OK("homenet_find_dns_bypass", nil, `"checked":["Pi-hole's clients"]`)
	if got := b.spareDown().OK("homenet_find_dns_bypass", nil, `"verdict":"incomplete"`, "Pi-hole spare"); got.Get("checked").Exists() {
		t.Errorf("a device that asks only spare would pass for silent: %s", got)
	}
}

func TestTheHouseholdProfileGivesTotals(t *testing.T) {
	full := newBed(t, household(), household())
	b := full.with(config.Env{"HOMENET_PROFILE": "household"})
	count := func(instance string) int64 {
		return b.OK("pihole_summary", args{"period": "last_24h", "instance": instance}).Get("queries_total").Int()
	}
	// The window moves on between the calls.
	if main, spare, all := count("main"), count("spare"), count("all"); main < 100 || all > main+spare+10 || all < main+spare-10 {
		t.Errorf("%d and %d make %d", main, spare, all)
	}
	b.OK("pihole_status", nil, `"reachable":true,"blocking_enabled":true`)
	down := b.spareDown()
	down.OK("pihole_status", nil, `"reachable":false,"blocking_enabled":null`)
	down.OK("pihole_status", args{"instance": "main"}, `"reachable":true`)
	down.Fails("pihole_summary", args{"period": "today"}, "spare: Pi-hole does not answer")

	full.OK("pihole_set_blocking", args{"enabled": false, "instance": "spare"})
	b.OK("pihole_status", nil, `"reachable":true,"blocking_enabled":false`)
	b.Fails("pihole_diff", nil, "unknown tool")
}
