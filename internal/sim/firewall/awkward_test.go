package firewall

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
)

func (l *lab) wantLoaded(id string, want bool) {
	l.t.Helper()
	if got := slices.Contains(l.Loaded(), id); got != want {
		l.t.Errorf("%s: loaded = %t, want %t", id, got, want)
	}
}

func TestRuleStatisticsAreCachedBefore267(t *testing.T) {
	for release, stale := range map[Release]string{R257: "", R261: "", R267: "1"} {
		l := newLab(t, New, release)
		loaded := func(n int, want string) {
			t.Helper()
			l.get("firewall/filter_util/rule_stats").want("stats."+fixed(n)+".pf_rules", want)
		}
		l.post("firewall/filter/search_rule", `{"show_all":"1"}`) // which fills the cache
		l.post("firewall/filter/toggle_rule/"+fixed(114)+"/1", `{}`)
		l.post("firewall/filter/apply", `{}`)
		loaded(114, stale)
		l.post("firewall/filter/flush_inspect_cache", `{}`).want("status", "ok")
		loaded(114, "1")

		l.post("firewall/filter/del_rule/"+fixed(114), `{}`)
		l.post("firewall/filter/apply", `{}`)
		l.clock = l.clock.Add(ruleStatsLifetime)
		loaded(114, "")
	}
}

func TestAForwardsPassRuleIsListedAMinuteLateAndHasItsPorts(t *testing.T) {
	for local, want := range map[string]string{"": "7000-7010", "8000": "8000-8010"} {
		l := newLab(t, New, R267)
		const port = `rows.#(description=="Game").destination_port`
		l.post("firewall/filter/search_rule", `{}`)
		l.post("firewall/d_nat/add_rule", `{"rule":{"interface":"wan","protocol":"tcp","destination":{"port":"7000-7010"},
			"target":"nas","local-port":"`+local+`","pass":"rule","descr":"Game"}}`).want("result", "saved")
		l.post("firewall/filter/search_rule", `{}`).want(port, "")
		l.clock = l.clock.Add(time.Minute)
		l.post("firewall/filter/search_rule", `{}`).want(port, want)
	}
}

func TestRulesDropOutOfPFInSilence(t *testing.T) {
	l := newLab(t, New, R267)
	l.SetSchedule("nights", false)
	scheduled := l.AddRule(map[string]string{"sched": "nights"})
	l.wantLoaded(scheduled, false)
	l.wantLoaded(l.AddRule(map[string]string{"source_net": "gone"}), false)
	l.wantLoaded(l.AddRule(map[string]string{"source_net": "gone,nas"}), true)

	l.SetSchedule("nights", true)
	l.wantLoaded(scheduled, false)
	l.post("firewall/alias/set_item/"+fixed(202), `{"alias":{"type":"port","content":"80"}}`).want("result", "saved")
	l.post("firewall/alias/reconfigure", `{}`).want("status", "ok")
	l.wantLoaded(scheduled, true)
	for _, userOfNAS := range []int{110, 119, 301} {
		l.wantLoaded(fixed(userOfNAS), false)
	}
}

func TestTiesAreListedInOneOrderAndLoadedInAnother(t *testing.T) {
	l := newLab(t, New, R267)
	const nine, ten = "9aaaaaaa-0000-4000-8000-000000000000", "10aaaaaa-0000-4000-8000-000000000000"
	for _, id := range []string{nine, ten} {
		l.AddRule(map[string]string{"uuid": id, "sequence": "5", "description": "Tie"})
	}
	l.post("firewall/filter/search_rule", `{"searchPhrase":"Tie"}`).want("rows.0.uuid", ten)
	if loaded := l.Loaded(); slices.Index(loaded, nine)+1 != slices.Index(loaded, ten) {
		t.Errorf("loaded in the order %q", loaded)
	}
}

func TestLegacyRulesAreExportedUploadedAndFlushed(t *testing.T) {
	l := newLab(t, New, R261)
	category := l.AddCategory("Guests")
	l.AddLegacyRule(map[string]string{"uuid": fixed(152), "enabled": "0", "interface": "opt2", "categories": "Guests,Gone", "description": `Off; "for now"`})
	invalid := l.AddLegacyRule(map[string]string{"interface": "opt2", "destination_port": "80"})
	l.post("firewall/filter/search_rule", `{"searchPhrase":"for now"}`).want("total", "0")
	l.get("firewall/migration/count_rules").want("count", "3")

	export := l.send(http.MethodGet, "firewall/migration/download_rules", "").Body.String()
	l.post("firewall/filter/upload_rules", string(php.AppendJSON(nil, php.Object{{"payload", export}}))).
		want("inserted", "3").want("validations.#.sequence", "[2]")
	l.post("firewall/filter/search_rule", `{"searchPhrase":"for now"}`).
		want("rows.0.uuid", fixed(152)).want("rows.0.description", `Off; "for now"`).want("rows.0.categories", category)

	l.post("firewall/migration/flush", `{}`).want("status", "ok")
	l.wantLoaded(invalid, true)
	l.Reload()
	l.wantLoaded(invalid, false)
}

func TestRenamingAnAliasRewritesLegacyRules(t *testing.T) {
	l := newLab(t, New, R267)
	l.AddLegacyRule(map[string]string{"interface": "lan", "source_net": "unused_hosts", "description": "Old user"})
	if w := l.send(http.MethodPost, "firewall/alias/del_item/"+fixed(210), `{}`); !strings.Contains(w.Body.String(), "filter.rule.1") {
		t.Errorf("deleting it: %s", w.Body)
	}
	l.post("firewall/alias/set_item/"+fixed(210), `{"alias":{"name":"used"}}`)
	l.post("firewall/filter/search_rule", `{"searchPhrase":"Old user"}`).want("rows.0.source_net", "used")
}

func TestOnlyTheNoteOfAuditDataCanBeWritten(t *testing.T) {
	l := newLab(t, New, R26710)
	set, get := "firewall/filter/set_rule/"+fixed(107), "firewall/filter/get_rule/"+fixed(107)
	l.post(set, `{"rule":{"audit":{"userdata":{"note":"Mine"},"updated":{"username":"other"}}}}`)
	first := l.get(get).want("rule.audit.updated.username", "admin@127.0.0.1").Get("rule.audit.updated.time").Str
	l.post(set, `{"rule":{"log":"1"}}`)
	second := l.get(get).want("rule.audit.userdata.note", "Mine").want("rule.audit.created.time", first)
	if second.Get("rule.audit.updated.time").Str == first {
		t.Error("the second save was not stamped")
	}
}

func TestHostAliasesFollowTheirOverride(t *testing.T) {
	l := newLab(t, New, R267)
	l.AddHostAlias(fixed(601), "files", "")
	l.post("unbound/settings/search_host_override", `{}`).want("rows.0.aliases", "files.home.arpa").want("rows.0._children.0.server", "10.20.1.10")
	l.post("unbound/settings/set_host_override/"+fixed(601), `{"host":{"aliases":"media.home.arpa"}}`)
	l.post("unbound/settings/search_host_alias", `{}`).want("rows.#.hostname", `["media"]`)
	l.post("unbound/settings/del_host_override/"+fixed(601), `{}`)
	l.post("unbound/settings/search_host_alias", `{}`).want("total", "0")
}

func TestAWildcardAboveANameStopsUnbound(t *testing.T) {
	for domain, want := range map[string]string{"home.arpa": "stopped", "lab.example": "running"} {
		l := newLab(t, New, R267)
		l.post("unbound/settings/add_host_override", `{"host":{"hostname":"*","domain":"`+domain+`","server":"10.20.1.9"}}`)
		l.post("unbound/service/reconfigure", `{}`).want("status", "ok")
		l.get("unbound/service/status").want("status", want)
	}
}

func TestTheOldStateSearchNeedsAnAddress(t *testing.T) {
	for release, want := range map[Release]bool{R257: false, R261: true} {
		l := newLab(t, New, release)
		finds := func(phrase string) bool {
			return l.post("diagnostics/firewall/query_states", `{"searchPhrase":"`+phrase+`"}`).Get("total").Int() > 0
		}
		if finds("443") != want || finds("10.20.1.0/24") != want || !finds("10.20.1.101 443") {
			t.Errorf("%s: a phrase without an address should find states: %t", release, want)
		}
	}
}

func TestLogsAreInTheFirewallsZone(t *testing.T) {
	l := newLab(t, New, R267)
	l.SetZone(time.FixedZone("EST", -5*60*60))
	l.AddSystemLog("core/system", "Error", "test", "now")
	l.AddLogEntry(nil)
	l.post("diagnostics/log/core/system", `{}`).want("rows.0.timestamp", "2031-05-06T07:00:00")
	l.get("diagnostics/firewall/log").want("0.__timestamp__", "2031-05-06T07:00:00-05:00")
	l.get("diagnostics/system/system_time").want("datetime", "Tue May 6 7:00:00 EST 2031")
}
