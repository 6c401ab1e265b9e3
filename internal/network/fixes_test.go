package network_test

import (
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// walk visits every value inside a JSON value, with the name of the nearest member that holds it.
func walk(name string, v gjson.Result, visit func(name string, v gjson.Result)) {
	visit(name, v)
	for key, member := range v.ForEach {
		if v.IsObject() {
			walk(key.Str, member, visit)
		} else if v.IsArray() {
			walk(name, member, visit)
		}
	}
}

// proposals returns the calls that an answer proposes.
func proposals(answer gjson.Result) (calls []gjson.Result) {
	walk("", answer, func(_ string, v gjson.Result) {
		if v.IsObject() && v.Get("tool").Exists() && v.Get("arguments").Exists() {
			calls = append(calls, v)
		}
	})
	return calls
}

func TestEveryProposedCallRuns(t *testing.T) {
	h := newHouse(t, ftl.Household)
	h.tryProposals([]testbed.Write{
		{Tool: "homenet_health"}, {Tool: "pihole_audit"}, {Tool: "opnsense_audit"}, {Tool: "homenet_find_dns_bypass"},
		{Tool: "homenet_inspect_device", Args: args{"device": "10.20.30.77"}},
		{Tool: "homenet_diagnose", Args: args{"device": "tv"}},
		{Tool: "homenet_diagnose", Args: args{"device": "tablet"}},
		{Tool: "homenet_diagnose", Args: args{"device": "camera", "destination": "nas"}},
		{Tool: "pihole_explain_domain", Args: args{"domain": "ads.example.com", "client": "tv"}},
		{Tool: "pihole_explain_domain", Args: args{"domain": "www.news.example"}},
		{Tool: "pihole_explain_domain", Args: args{"domain": "license.stream.example"}},
	})
	h.OK("opnsense_set_firewall_rule", args{"action": "pass", "interface": "IOT", "source": "10.20.30.21", "destination": "10.20.1.10", "protocol": "udp", "destination_port": 99})
	h.tryProposals([]testbed.Write{{Tool: "homenet_health"}})
}

// tryProposals makes every call that the answers propose, a write as a dry run.
func (h house) tryProposals(questions []testbed.Write) {
	_, catalog := testbed.Open(h.TB, h.both)
	tried := map[string]bool{}
	for len(questions) > 0 {
		q := questions[0]
		questions = questions[1:]
		answer := h.OK(q.Tool, q.Args)
		if next := answer.Get("next_offset"); next.Exists() && q.Tool != "homenet_diagnose" {
			questions = append(questions, testbed.Write{Tool: q.Tool, Args: args{"offset": next.Int()}})
		}
		calls := proposals(answer)
		if calls == nil {
			h.Errorf("%v proposes nothing", q)
		}
		for _, call := range calls {
			if tried[call.Raw] {
				continue
			}
			tried[call.Raw] = true
			arguments := testbed.ArgumentsOf(call)
			if proposed, err := catalog.Find(call.Get("tool").Str); err == nil && proposed.Class != tool.Read {
				arguments["dry_run"] = true
			}
			result := h.OK(call.Get("tool").Str, arguments)
			if result.Get("changed").Type == gjson.False {
				h.Errorf("%s changes nothing: %s", call, result)
			}
			if result.Get("needs_confirm").Exists() != call.Get("needs_confirm").Exists() {
				h.Errorf("%s and its dry run disagree on confirm: %s", call, result)
			}
		}
	}
}
