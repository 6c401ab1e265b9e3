//go:build live

package live

import (
	"context"
	"encoding/json"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// TestOPNsenseFixNeedsConsent blocks a flow, and follows the fix that homenet_diagnose
// proposes for it. That overrides a block rule, so the client is asked, and first declines.
func TestOPNsenseFixNeedsConsent(t *testing.T) {
	const target, port = "198.51.100.77", "61010"
	var declines atomic.Bool
	var question atomic.Pointer[string]
	c := startWriting(t, &mcp.ClientOptions{
		ElicitationHandler: func(_ context.Context, req *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			question.Store(&req.Params.Message)
			if declines.Load() {
				return &mcp.ElicitResult{Action: "decline"}, nil
			}
			return &mcp.ElicitResult{Action: "accept", Content: map[string]any{"confirm": true}}, nil
		},
	})
	device := c.networks()["lan"].Addr().Next().String()
	ask := args{"device": device, "destination": target, "port": port}

	for _, iface := range []string{"lan", "any"} {
		t.Run("a block on "+iface, func(t *testing.T) {
			c.TB = t
			block := args{"action": "block", "interface": iface, "protocol": "tcp", "destination": target, "destination_port": port, "description": label}
			if iface == "lan" {
				block["before"] = c.Page("opnsense_search_firewall_rules", args{"interface": "lan"}).Get(`items.#(origin=="rule")#|#(interface=="lan").uuid`).Str
			}
			blocker := uuidPattern.FindString(c.write(true, "opnsense_set_firewall_rule", block))

			fix := c.OK("homenet_diagnose", ask, port+": block").Get(`findings.#(kind=="firewall_rule").fix`)
			var proposed args
			if err := json.Unmarshal([]byte(fix.Get("arguments").Raw), &proposed); err != nil {
				t.Fatalf("%v in the fix %s", err, fix)
			}

			before := c.saved()
			question.Store(new(""))
			declines.Store(true)
			proposed["confirm"] = true // an assistant's word, which must not count
			text, accepted := c.Do(fix.Get("tool").Str, proposed)
			declines.Store(false)
			if accepted || !strings.Contains(*question.Load(), blocker) {
				t.Fatalf("after the question %q, declined: %s", *question.Load(), text)
			}
			c.isBackTo(before)

			pass := uuidPattern.FindString(c.write(true, fix.Get("tool").Str, proposed))
			c.OK("homenet_diagnose", ask, port+": pass")
			rules := c.loadedRules()
			if at := lineWith(rules, pass, device, target, port); at < 0 || at > lineWith(rules, blocker) {
				t.Errorf("the fix's rule is not loaded ahead of the block:\n%s", strings.Join(rules, "\n"))
			}
		})
	}
}
