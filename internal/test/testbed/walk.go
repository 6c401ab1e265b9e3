package testbed

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/overrides/pihole/ftlconfig"
)

// A Write is a tool and its arguments.
type Write struct {
	Tool string
	Args Args
}

// Pick returns one of its choices.
func Pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// Walk makes random writes and then undoes them, last first. Each undo must
// bring back the snapshot from before its write, and a write that fails must leave it.
func (c Caller) Walk(seed uint64, steps int, next func(*rand.Rand) Write, snapshot func() string) {
	c.Helper()
	type made struct {
		Write
		id, before string
	}
	var history []made
	r, now := rand.New(rand.NewPCG(seed, 0)), snapshot()
	for range steps {
		w := next(r)
		text, _ := c.Do(w.Tool, w.Args)
		before := now
		now = snapshot()
		if id := gjson.Get(text, "change_id").Str; id != "" {
			history = append(history, made{w, id, before})
		} else if now != before {
			c.Errorf("%v changed the box without a change_id: %s\n%s", w, text, Difference(before, now))
		}
	}
	if len(history) < steps/4 {
		c.Errorf("only %d of %d writes changed anything", len(history), steps)
	}
	for _, m := range slices.Backward(history) {
		if text, ok := c.Do("homenet_undo_change", Args{"change_id": m.id, "confirm": true}); !ok {
			c.Fatalf("undoing %v: %s", m.Write, text)
		}
		if now := snapshot(); now != m.before {
			c.Fatalf("undoing %v left:\n%s", m.Write, Difference(m.before, now))
		}
	}
}

// Difference shows the lines that only one of two snapshots has.
func Difference(before, after string) string {
	var out strings.Builder
	for sign, pair := range map[string][2]string{"- ": {before, after}, "+ ": {after, before}} {
		for line := range strings.Lines(pair[0]) {
			if !strings.Contains(pair[1], line) {
				out.WriteString(sign + line)
			}
		}
	}
	return out.String()
}

// PiholeWrites returns random writes to a few objects, which all have label in their names.
func PiholeWrites(label string) func(*rand.Rand) Write {
	return func(r *rand.Rand) Write {
		name := func() string { return Pick(r, "a.", "b.", "c.") + label + ".example" }
		group := func() string { return label + Pick(r, " one", " twö", "-3") }
		groups := func() []string { return Pick(r, []string{"Default"}, []string{group()}, []string{"Default", group()}) }
		comment, on := Pick(r, "", "plain", `"q" & <ü>`), r.IntN(2) == 0
		client, url := Pick(r, "192.0.2.7", "192.0.2.64/26", "2001:db8::7"), "http://127.0.0.1:9/"+label+Pick(r, ".txt", "?a=b&c")
		ip, mac := Pick(r, "192.0.2.10", "192.0.2.11"), Pick(r, "00:00:5e:00:53:e1", "00:00:5e:00:53:e2")
		w := Pick(r,
			Write{"add_group", Args{"name": group(), "comment": comment}},
			Write{"add_group", Args{"name": group()}},
			Write{"update_group", Args{"name": group(), "new_name": group(), "enabled": on}},
			Write{"remove_group", Args{"name": group()}},
			Write{"add_client", Args{"client": client, "groups": groups(), "comment": comment}},
			Write{"update_client", Args{"client": client, "groups": groups()}},
			Write{"remove_client", Args{"client": client}},
			Write{"block_domain", Args{"domains": []string{name(), name()}, "groups": groups(), "comment": comment}},
			Write{"block_domain", Args{"domains": name(), "client": "192.0.2.7"}},
			Write{"allow_domain", Args{"domains": name(), "subdomains": on}},
			Write{"update_domain", Args{"domain": name(), "enabled": on, "groups": groups()}},
			Write{"remove_domains", Args{"domains": []string{name(), name()}}},
			Write{"add_list", Args{"url": url, "groups": groups(), "comment": comment}},
			Write{"update_list", Args{"url": url, "enabled": on}},
			Write{"remove_list", Args{"url": url}},
			Write{"set_dns_record", Args{"hostname": name(), "ip": ip}},
			Write{"remove_dns_record", Args{"hostname": name()}},
			Write{"set_cname_record", Args{"alias": "alias." + name(), "target": name()}},
			Write{"set_dhcp_reservation", Args{"mac": mac, "ip": ip}},
			Write{"remove_dhcp_reservation", Args{"mac": mac}},
			Write{"set_blocking", Args{"enabled": on}},
		)
		w.Tool = "pihole_" + w.Tool
		return w
	}
}

// PiholeSnapshot returns what [PiholeWrites] can change, without the ids that FTL assigns.
func (c Caller) PiholeSnapshot() string {
	var lines []string
	for name, fields := range map[string]string{
		"domains": "[domain,type,kind,enabled,groups,comment]", "groups": "[name,enabled,comment]",
		"clients": "[client,groups,comment]", "lists": "[url,type,enabled,groups,comment]",
	} {
		for _, row := range c.Page("pihole_list_"+name, Args{"limit": 1000}).Get("items.#." + fields).Array() {
			lines = append(lines, row.Raw)
		}
	}
	slices.Sort(lines)
	var settings []string
	for key, value := range ftlconfig.Of(c.OK("pihole_get_config", nil)) {
		// An item that is put back goes to the end of its array.
		settings = append(settings, fmt.Sprintf("%s = %q", key, ftlconfig.InOrder(key, ftlconfig.Strings(value))))
	}
	slices.Sort(settings)
	return strings.Join(append(lines, settings...), "\n") + "\n"
}

// FirewallWrites returns random writes to the sample network of the firewall's simulator.
func FirewallWrites(r *rand.Rand) Write {
	uuid := func(numbers ...int) string { return fmt.Sprintf("00000000-0000-4000-8000-%012d", Pick(r, numbers...)) }
	rule := func() string { return uuid(102, 103, 105, 107, 108, 109, 114) }
	address := func() string { return Pick(r, "10.20.30.21", "10.20.30.22", "10.20.30.77", "2001:db8:20:30::7") }
	alias, host, mac := Pick(r, "one", "two", "cameras"), Pick(r, "a", "nas")+".home.arpa", Pick(r, "00:00:5e:00:53:e1", "00:00:5e:00:53:1a")
	on, text := r.IntN(2) == 0, Pick(r, "", "plain", `"q" & <ü>`)
	w := Pick(r,
		Write{"toggle_firewall_rule", Args{"uuid": rule(), "enabled": on}},
		Write{"set_firewall_rule", Args{"uuid": rule(), "description": text, "log": on}},
		Write{"set_firewall_rule", Args{"uuid": rule(), "before": rule()}},
		Write{"set_firewall_rule", Args{"action": "block", "interface": Pick(r, "lan", "iot"), "source": Pick(r, address(), alias), "ip_version": "any"}},
		Write{"delete_firewall_rule", Args{"uuid": rule()}},
		Write{"set_port_forward", Args{"interface": "wan", "protocol": "tcp", "port": 9000 + r.IntN(3), "target": "10.20.1.10"}},
		Write{"delete_port_forward", Args{"uuid": uuid(301, 302)}},
		Write{"set_alias", Args{"name": alias, "type": "host", "content": []string{address(), address()}, "description": text}},
		Write{"delete_alias", Args{"name": alias}},
		Write{"update_alias_entries", Args{"alias": alias, Pick(r, "add", "remove"): address()}},
		Write{"block_device", Args{"device": address()}},
		Write{"unblock_device", Args{"device": address()}},
		Write{"set_dns_override", Args{"hostname": host, "ip": address(), "description": text}},
		Write{"delete_dns_override", Args{"hostname": host}},
		Write{"set_dhcp_reservation", Args{"mac": mac, "ip": Pick(r, "10.20.1.50", "10.20.1.51")}},
		Write{"delete_dhcp_reservation", Args{"mac": mac}},
	)
	w.Tool, w.Args["confirm"] = "opnsense_"+w.Tool, true
	return w
}
