package network_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

// addUnloadedRules adds rules that pf does not have, though each is saved: one outside its schedule, and one that is disabled.
func (b box) addUnloadedRules() []string {
	b.sim.SetSchedule("night", false)
	return []string{
		b.sim.AddRule(map[string]string{"action": "block", "interface": "opt1", "sched": "night", "description": "Bedtime"}),
		b.sim.AddRule(map[string]string{"action": "block", "interface": "opt1", "enabled": "0", "description": "Spare"}),
	}
}

func TestUndoingTheDeleteOfAnUnloadedRuleBringsItBackForGood(t *testing.T) {
	onEachRelease(t, func(_ *testing.T, b box, _ firewall.Release) {
		rules := b.addUnloadedRules()
		before := b.sim.Snapshot()
		for _, rule := range rules {
			b.OK(undo, made(b.OK("opnsense_delete_firewall_rule", args{"uuid": rule, "confirm": true})), "nothing needs applying")
			b.OK(apply, args{"mode": "revert"}, `"changed":false`)
			b.inForce(before)
		}
	})
}

func TestAReloadByTheOwnerIsNoticed(t *testing.T) {
	onEachRelease(t, func(_ *testing.T, b box, _ firewall.Release) {
		b.OK(toggle, args{"uuid": id(114), "enabled": true, "confirm": true})
		b.asOwner("firewall/filter/apply", `{}`)
		after := b.sim.Snapshot()
		b.OK(apply, args{"mode": "revert"}, `"changed":false`, "reloaded by other means")
		b.inForce(after)
	})
}

func TestARollbackKeepsWhatTheOwnerDidToTheSameRule(t *testing.T) {
	onEachRelease(t, func(_ *testing.T, b box, _ firewall.Release) {
		b.OK("opnsense_set_firewall_rule", args{"uuid": id(114), "destination_port": 81})
		b.asOwner("firewall/filter/set_rule/"+id(114), `{"rule":{"description":"Mine"}}`)
		b.OK("opnsense_set_firewall_rule", args{"uuid": id(114), "enabled": true, "confirm": true})
		b.asOwner("firewall/filter/set_rule/"+id(114), `{"rule":{"log":"1"}}`)
		b.OK(apply, args{"mode": "apply"})
		b.OK(apply, args{"mode": "revert"})
		if rule := b.OK("opnsense_get_firewall_rule", args{"uuid": id(114)}, `"description":"Mine"`, `"log":"1"`, `"enabled":"0"`); rule.Get("destination_port").Str == "81" {
			b.Error(rule)
		}
	})
}

// Whatever is written, undone and applied, a revert or a time-out must return to the rules that were last kept.
func TestNoSequenceLosesARule(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			onEachRelease(t, func(t *testing.T, b box, _ firewall.Release) {
				r := rand.New(rand.NewPCG(seed, 1))
				rules := append(b.addUnloadedRules(), id(109), id(114))
				kept := b.sim.Snapshot()
				var ids, steps []string
				t.Cleanup(func() {
					if t.Failed() {
						t.Log(strings.Join(steps, "\n"))
					}
				})
				do := func(name string, a args) gjson.Result {
					a["confirm"] = a["mode"] == nil
					text, _ := b.Do(name, a)
					steps = append(steps, fmt.Sprintf("%s %v: %.200s", name, a, text))
					if id := gjson.Get(text, "change_id").Str; id != "" {
						ids = append(ids, id)
					}
					return gjson.Parse(text)
				}
				for range 40 {
					switch rule, step := testbed.Pick(r, rules...), r.IntN(14); {
					case step < 2:
						do("opnsense_delete_firewall_rule", args{"uuid": rule})
					case step < 4:
						do(toggle, args{"uuid": rule, "enabled": r.IntN(2) == 0})
					case step < 5:
						do("opnsense_set_firewall_rule", args{"action": "block", "interface": "iot", "protocol": "tcp", "destination_port": 7000 + r.IntN(2)})
					case step < 10 && ids != nil:
						do(undo, args{"change_id": ids[max(0, len(ids)-1-r.IntN(4))]})
					case step < 11:
						b.OK(apply, args{"mode": "revert"})
						b.inForce(kept)
					default:
						kept = b.try(r, do(apply, args{"mode": "apply"}), kept)
					}
				}
			})
		})
	}
}

// try ends a trial in one of the three ways, and returns the rules that are then in force.
func (b box) try(r *rand.Rand, trial gjson.Result, kept string) string {
	b.Helper()
	switch ending := r.IntN(3); {
	case !trial.Get("changed").Bool():
	case ending == 0:
		b.OK(apply, args{"mode": "keep"})
		kept = b.sim.Snapshot()
	case ending == 1:
		b.OK(apply, args{"mode": "revert"})
	default:
		b.expire(made(trial))
		settled(b.Caller, made(trial), "taken back")
	}
	b.inForce(kept)
	return kept
}

// asOwner posts to the firewall as someone else would.
func (b box) asOwner(path, body string) {
	b.Helper()
	req, reply := httptest.NewRequest(http.MethodPost, "/api/"+path, strings.NewReader(body)), httptest.NewRecorder()
	req.Header.Set("Content-Type", "application/json")
	req.SetBasicAuth(testbed.Key, testbed.Secret)
	if b.sim.ServeHTTP(reply, req); reply.Code != http.StatusOK || strings.Contains(reply.Body.String(), "failed") {
		b.Fatal(reply.Body)
	}
}
