package firewall

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestEditsAreStagedUntilAnyReload(t *testing.T) {
	for _, reload := range []string{
		"firewall/filter/apply", "firewall/d_nat/apply", "firewall/source_nat/apply",
		"firewall/alias/reconfigure", "core/service/restart/pf",
	} {
		l := newLab(t, New, R267)
		id := l.post("firewall/filter/add_rule", `{"rule":{"interface":"lan"}}`).Get("uuid").Str
		l.post("firewall/filter/toggle_rule/"+fixed(109)+"/0", `{}`)
		l.get("firewall/filter_util/rule_stats").want("stats."+id, "").want("stats."+fixed(109)+".pf_rules", "1")
		if !l.Staged() {
			t.Error("nothing is staged after two edits")
		}
		l.post(reload, `{}`)
		l.get("firewall/filter_util/rule_stats").want("stats."+id+".packets", "0").want("stats."+fixed(109), "")
		if l.Staged() {
			t.Errorf("edits are still staged after %s", reload)
		}
	}
}

func TestRejectedRulesetIsNotLoaded(t *testing.T) {
	l := newLab(t, New, R267)
	l.RejectRulesets(true)
	id := l.post("firewall/filter/add_rule", `{"rule":{"interface":"lan"}}`).Get("uuid").Str
	l.post("firewall/filter/apply", `{}`).want("status", "OK\n\n")
	l.get("firewall/filter_util/rule_stats").want("stats."+id, "")
	if got := l.get("core/system/status").Get("subsystems.firewall.timestamp").Int(); got != l.clock.Unix() {
		t.Errorf("the failure is dated %d, want %d", got, l.clock.Unix())
	}
}

func TestEveryModelCanBeEditedAndRestored(t *testing.T) {
	for _, m := range []struct{ controller, noun, wrapper, fields, text string }{
		{"firewall/filter", "rule", "rule", `"interface":"lan"`, "description"},
		{"firewall/alias", "item", "alias", `"name":"x","type":"host"`, "description"},
		{"firewall/d_nat", "rule", "rule", `"interface":"wan","target":"nas"`, "descr"},
		{"unbound/settings", "host_override", "host", `"domain":"home.arpa","server":"10.20.1.9"`, "description"},
		{"dnsmasq/settings", "host", "host", `"host":"tv","ip":"10.20.1.9"`, "descr"},
		{"kea/dhcpv4", "reservation", "reservation", `"subnet":"` + fixed(603) + `","ip_address":"10.20.1.9","hw_address":"00:00:5e:00:53:09"`, "description"},
	} {
		t.Run(m.controller, func(t *testing.T) {
			l := newLab(t, New, R267)
			action := func(verb string) string { return m.controller + "/" + verb + "_" + m.noun + "/" + fixed(998) }
			body := func(fields string) string { return `{"` + m.wrapper + `":{` + fields + `}}` }
			start := l.Snapshot()

			l.post(action("set"), body(m.fields+`,"`+m.text+`":"é / 😀"`)).want("result", "saved")
			created := l.Snapshot()
			l.clock = l.clock.Add(time.Second)
			l.post(action("set"), body(`"misspelt":"x"`)).want("result", "saved")
			l.get(action("get")).want(m.wrapper+"."+m.text, "é / 😀")
			if created == start || l.Snapshot() != created {
				t.Errorf("a set should create the item and then keep its fields:\n%s", l.Snapshot())
			}

			l.post(action("del"), `{}`).want("result", "deleted")
			l.get("core/backup/backups/this").want("items.#", "3")
			if l.Snapshot() != start {
				t.Errorf("the delete left something behind:\n%s", l.Snapshot())
			}
		})
	}
}

func TestValidation(t *testing.T) {
	l := newLab(t, New, R267)
	start := l.Snapshot()
	for _, tt := range []struct{ path, body, field string }{
		{"firewall/filter/add_rule", `{"rule":{"source_net":"2001:db8::/32"}}`, "rule.source_net"},
		{"firewall/filter/add_rule", `{"rule":{"source_net":"web_ports"}}`, "rule.source_net"},
		{"firewall/filter/add_rule", `{"rule":{"source_net":"any,nas"}}`, "rule.source_net"},
		{"firewall/filter/add_rule", `{"rule":{"interface":"lan,wan","interfacenot":"1"}}`, "rule.interfacenot"},
		{"firewall/filter/add_rule", `{"rule":{"log":"yes"}}`, "rule.log"},
		{"firewall/filter/add_rule", `{"rule":{"sequence":"-1"}}`, "rule.sequence"},
		{"firewall/d_nat/add_rule", `{"rule":{"protocol":"icmp","local-port":"80"}}`, "rule.local-port"},
		{"firewall/alias/add_item", `{"alias":{"name":"x","type":"port","content":"80-90"}}`, "alias.content"},
		{"firewall/alias/add_item", `{"alias":{"name":"x","type":"external","expire":"59"}}`, "alias.expire"},
		{"unbound/settings/add_host_override", `{"host":{"domain":"a.example","server":"2001:db8::1"}}`, "host.server"},
		{"kea/dhcpv4/set_reservation/" + fixed(604), `{"reservation":{"hw_address":""}}`, "reservation.hw_address"},
	} {
		got := l.post(tt.path, tt.body).Get("validations").Map()
		if len(got) != 1 || !got[tt.field].Exists() {
			t.Errorf("%s: got %v, want a complaint about %s alone", tt.body, got, tt.field)
		}
	}
	if l.Snapshot() != start {
		t.Error("a rejected write changed the configuration")
	}
}

func TestMove(t *testing.T) {
	l := newLab(t, New, R267)
	move := func(rule, target int) {
		l.post("firewall/filter/move_rule_before/"+fixed(rule)+"/"+fixed(target), `{}`).want("status", "ok")
	}
	const lan = `{"searchPhrase":"400000.0 LAN net","interface":"lan"}`
	move(109, 108)
	l.post("firewall/filter/search_rule", lan).want("rows.#.sequence", `["700","750","800"]`)

	l.post("firewall/filter/set_rule/"+fixed(109), `{"rule":{"sequence":"701"}}`)
	move(108, 109) // with no gap, the target gives way
	l.post("firewall/filter/search_rule", lan).want("rows.#.sequence", `["700","750","800"]`).want("rows.1.uuid", fixed(108))

	l.post("firewall/d_nat/move_rule_before/"+fixed(304)+"/"+fixed(301), `{}`)
	l.post("firewall/d_nat/search_rule", `{}`).want("rows.2.uuid", fixed(304))
}

func TestForwardGeneratesItsPass(t *testing.T) {
	l := newLab(t, New, R267)
	const search = `{"searchPhrase":"game"}`
	id := l.post("firewall/d_nat/add_rule", `{"rule":{"interface":"wan","protocol":"UDP","target":"10.20.1.101",
		"local-port":"27015","descr":"Game","pass":"rule"}}`).Get("uuid").Str
	l.post("firewall/filter/search_rule", search).want("rows.0.interface", "WAN").want("rows.0.destination_net", "10.20.1.101")
	l.post("firewall/d_nat/toggle_rule/"+id, `{}`).want("result", "Disabled")
	l.ExpireCaches()
	l.post("firewall/filter/search_rule", search).want("total", "0")
}

func TestAddressFindsRulesThroughAliases(t *testing.T) {
	l := newLab(t, New, R267)
	l.post("firewall/filter/search_rule", `{"searchPhrase":"198.51.100.66"}`).want("total", "0")
	l.post("firewall/filter/search_rule", `{"searchPhrase":"198.51.100.66","show_all":"1"}`).want("rows.#.uuid", `["`+fixed(101)+`"]`)
}

func TestRollbackTimer(t *testing.T) {
	for _, tt := range []struct {
		name              string
		historyID, cancel bool
		enabled           string
	}{
		{"the savepoint's revision finds no file", false, false, "0"},
		{"the history id rolls back", true, false, "1"},
		{"a cancelled timer does not", true, true, "0"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			l := newLab(t, New, R261)
			revision := l.post("firewall/filter/savepoint", `{}`).Get("revision").Str
			if tt.historyID {
				id := l.get("core/backup/backups/this").Get(`items.#(time=="` + revision + `").id`).Str
				revision = strings.TrimSuffix(strings.TrimPrefix(id, "config-"), ".xml")
			}
			l.post("firewall/filter/toggle_rule/"+fixed(107)+"/0", `{}`)
			l.post("firewall/d_nat/toggle_rule/"+fixed(301)+"/1", `{}`)
			l.post("firewall/filter/apply/"+revision, `{}`)
			l.post("firewall/filter/apply/1.23", `{}`) // leaves the first timer alone

			l.clock = l.clock.Add(59 * time.Second)
			l.get("firewall/filter/get_rule/"+fixed(107)).want("rule.enabled", "0")
			if tt.cancel {
				l.post("firewall/filter/cancel_rollback/"+revision, `{}`).want("status", "\n\n")
			}
			l.clock = l.clock.Add(time.Second)
			l.get("firewall/filter/get_rule/"+fixed(107)).want("rule.enabled", tt.enabled)
			l.get("firewall/d_nat/get_rule/"+fixed(301)).want("rule.disabled", "1")
			if l.Staged() {
				t.Error("the saved rules are not loaded")
			}
		})
	}
}

func TestTablesFollowAliasesAtReconfigure(t *testing.T) {
	l := newLab(t, New, R267)
	l.post("firewall/alias/set_item/"+fixed(202), `{"alias":{"content":"10.20.1.11-10.20.1.12\nservers\nnas.example"}}`).want("result", "saved")
	l.post("firewall/alias/set_item/"+fixed(204), `{"alias":{"content":"10.0.0.0/8\n!10.20.1.11"}}`).want("result", "saved")
	l.post("firewall/alias/toggle_item/"+fixed(201)+"/0", `{}`)
	l.post("firewall/filter/apply", `{}`)
	l.get("firewall/alias_util/list/nas").want("rows.#.ip", `["10.20.1.10"]`)

	l.post("firewall/alias/reconfigure", `{}`)
	l.get("firewall/alias_util/list/servers").want("rows.#.ip", `["10.20.1.11","10.20.1.12"]`)
	l.get("firewall/alias_util/list/threat_feed").want("total", "2")
	l.post("firewall/alias_util/find_references", `{"ip":"10.20.1.11"}`).want("matches", `["__lan_network","nas","servers"]`)
}

func TestRenamedAliasKeepsItsUsers(t *testing.T) {
	l := newLab(t, New, R267)
	l.post("firewall/alias/set_item/"+fixed(201), `{"alias":{"name":"resolver"}}`)
	l.get("firewall/filter/get_rule/"+fixed(103)).want("rule.destination_net", "resolver")
	l.get("firewall/d_nat/get_rule/"+fixed(304)).want("rule.target", "resolver").want("rule.destination.network", "resolver")
	l.get("firewall/alias/export").want("aliases.alias."+fixed(208)+".content", "resolver\nnas")
	if w := l.send(http.MethodPost, "firewall/alias/del_item/"+fixed(201), `{}`); w.Code != http.StatusInternalServerError {
		t.Errorf("deleting it got %d %s", w.Code, w.Body)
	}
}

func TestHostEntryOfANetworkAlias(t *testing.T) {
	l := newLab(t, New, R267)
	start := l.Snapshot()
	l.post("firewall/alias_util/add/private_nets", `{"address":"100.64.0.1"}`)
	l.get("firewall/alias/get_item/"+fixed(204)).want(`alias.content.100\.64\.0\.1/32.selected`, "1")
	l.post("firewall/alias_util/delete/private_nets", `{"address":"100.64.0.1/32"}`)
	l.get("firewall/alias_util/list/private_nets").want("total", "4") // pf spells it without the mask
	l.post("firewall/alias_util/delete/private_nets", `{"address":"100.64.0.1"}`)
	if l.Snapshot() != start {
		t.Errorf("something is left:\n%s", l.Snapshot())
	}
}

func TestExternalEntriesExpire(t *testing.T) {
	l := newLab(t, New, R267)
	for range 2 { // adding again does not renew
		l.post("firewall/alias_util/add/quarantine", `{"address":"10.20.30.22"}`)
		l.clock = l.clock.Add(37 * time.Minute)
	}
	l.get("firewall/alias_util/list/quarantine").want("total", "1")
	l.clock = l.clock.Add(time.Minute) // the next quarter of an hour
	l.get("firewall/alias_util/list/quarantine").want("total", "0")
}
