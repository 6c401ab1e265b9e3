package server_test

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/server"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

const older, newer = "2025-06-18", "2026-07-28"

var (
	yes = &mcp.ElicitResult{Action: "accept", Content: map[string]any{"confirm": true}}
	no  = &mcp.ElicitResult{Action: "decline"}

	flush = testbed.Args{"target": "logs", "confirm": true}
)

// A person answers a client's questions.
type person struct {
	testbed.Caller
	mu        sync.Mutex
	answer    func() (*mcp.ElicitResult, error)
	questions []string
}

func newPerson(t *testing.T, catalog *server.Catalog, transport, revision string) *person {
	p := &person{}
	p.Caller, _ = testbed.ConnectAt(t, revision, testbed.Transports[transport](t, catalog), &mcp.ClientOptions{
		ElicitationHandler: func(_ context.Context, req *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.questions = append(p.questions, req.Params.Message)
			return p.answer()
		},
	})
	return p.says(no)
}

func (p *person) does(answer func() (*mcp.ElicitResult, error)) *person {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.answer, p.questions = answer, nil
	return p
}

func (p *person) says(answer *mcp.ElicitResult) *person {
	return p.does(func() (*mcp.ElicitResult, error) {
		return &mcp.ElicitResult{Action: answer.Action, Content: maps.Clone(answer.Content)}, nil
	})
}

// wasAsked checks the number of questions since the last answer was chosen, and the words of the last.
func (p *person) wasAsked(times int, words ...string) {
	p.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.questions) != times || slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(p.questions[times-1], w) }) {
		p.Fatalf("want %d questions with %q, got %q", times, words, p.questions)
	}
}

func newPihole(t *testing.T, env config.Env) (testbed.Pihole, *server.Catalog) {
	p := testbed.NewPihole(t, ftl.Household(ftl.Options{Password: testbed.Password}), env)
	_, catalog := testbed.Open(t, p.Env)
	return p, catalog
}

func hostOf(t *testing.T, address string) string {
	u, err := url.Parse(address)
	testbed.Must(t, err)
	return u.Host
}

func inEveryClient(t *testing.T, test func(*testing.T, testbed.Pihole, *person)) {
	for transport := range testbed.Transports {
		for _, revision := range []string{older, newer} {
			t.Run(transport+" "+revision, func(t *testing.T) {
				t.Parallel()
				box, catalog := newPihole(t, nil)
				test(t, box, newPerson(t, catalog, transport, revision))
			})
		}
	}
}

func TestOnlyAPersonsYesActs(t *testing.T) {
	inEveryClient(t, func(t *testing.T, box testbed.Pihole, p *person) {
		for why, answer := range map[string]*mcp.ElicitResult{
			"the user declined":      no,
			"dismissed the question": {Action: "cancel", Content: yes.Content},
			"declined.":              {Action: "accept", Content: map[string]any{"confirm": false}},
			"no valid answer":        {Action: "accept"},
			"gave no valid answer":   {Action: "yes", Content: yes.Content},
		} {
			p.says(answer).Fails("pihole_flush", flush, why, "homenet-mcp call", "HOMENET_CONFIRM=argument")
			p.wasAsked(1, "the Pi-hole at "+hostOf(t, box.Env["PIHOLE_URL"]), "query history", "cannot be undone?")
		}
		p.does(func() (*mcp.ElicitResult, error) { return nil, errors.New("no screen") }).Fails("pihole_flush", flush)
		p.says(yes).OK("pihole_flush", testbed.Args{"target": "logs", "confirm": true, "dry_run": true}, "needs_confirm")
		p.wasAsked(0)
		box.WroteNothing()

		p.OK("pihole_block_domain", testbed.Args{"domains": "harmless.example", "confirm": true}, `"changed":true`)
		p.wasAsked(0)
		p.OK("pihole_flush", testbed.Args{"target": "logs"}, `"changed":true`)
		p.wasAsked(1)
		p.says(no).Fails("pihole_flush", testbed.Args{"target": "logs"}, "declined")
	})
}

func upstreams(address string) testbed.Args {
	return testbed.Args{"config": testbed.Args{"dns.upstreams": []string{address}}, "confirm": true}
}

// The other write also shows that no lock is held while the person thinks.
func TestAYesIsForThePlanThatWasShown(t *testing.T) {
	inEveryClient(t, func(t *testing.T, box testbed.Pihole, p *person) {
		meanwhile := func(addresses ...string) func() (*mcp.ElicitResult, error) {
			return func() (*mcp.ElicitResult, error) {
				if len(addresses) == 0 {
					return no, nil
				}
				if text, ok := box.Do("pihole_set_config", upstreams(addresses[0])); !ok {
					t.Error(text)
				}
				addresses = addresses[1:]
				return yes, nil
			}
		}
		p.does(meanwhile("192.0.2.2")).Fails("pihole_set_config", upstreams("192.0.2.1"), "declined")
		p.wasAsked(2, "earlier yes does not cover", `dns.upstreams" from ["192.0.2.2"] to ["192.0.2.1"]`)
		p.does(meanwhile("192.0.2.3", "192.0.2.4", "192.0.2.5")).Fails("pihole_set_config", upstreams("192.0.2.1"), "kept changing")
		p.wasAsked(3)
		box.Text("pihole_get_config", nil, "192.0.2.5")

		p.does(meanwhile("192.0.2.6", "192.0.2.6")).OK("pihole_set_config", upstreams("192.0.2.1"), `"before":["192.0.2.6"]`)
		p.wasAsked(2)
	})
}

func TestAnAnswerCannotBeForgedMovedOrReplayed(t *testing.T) {
	box, catalog := newPihole(t, nil)
	_, session := testbed.Connect(t, testbed.Transports["http"](t, catalog), &mcp.ClientOptions{
		Capabilities:   &mcp.ClientCapabilities{Elicitation: &mcp.ElicitationCapabilities{}},
		MultiRoundTrip: &mcp.MultiRoundTripOptions{Disabled: true},
	})
	call := func(target, state string) *mcp.CallToolResult {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{
			Name: "pihole_flush", Arguments: testbed.Args{"target": target, "confirm": true},
			RequestState: state, InputResponses: mcp.InputResponseMap{"confirm": yes},
		})
		testbed.Must(t, err)
		return result
	}
	unasked := call("logs", "")
	if !unasked.NeedsInput() || !call("logs", "made-up").IsError || !call("network", unasked.RequestState).IsError || box.Writes() != nil {
		t.Fatal("an answer without its question was taken", box.Writes())
	}
	state := call("logs", "").RequestState
	if first, again := call("logs", state), call("logs", state); first.IsError || !again.IsError || len(box.Writes()) != 1 {
		t.Fatal(first, again, box.Writes())
	}
}

func TestOthersKeepTheConfirmArgument(t *testing.T) {
	_, trusting := newPihole(t, config.Env{"HOMENET_CONFIRM": "argument"})
	_, asking := newPihole(t, nil)
	for transport, connect := range testbed.Transports {
		for _, revision := range []string{older, newer} {
			plain, _ := testbed.ConnectAt(t, revision, connect(t, asking), nil)
			p := newPerson(t, trusting, transport, revision)
			for _, c := range []testbed.Caller{plain, p.Caller} {
				c.Fails("pihole_flush", testbed.Args{"target": "logs"}, "repeat with confirm=true")
				c.OK("pihole_flush", flush, `"changed":true`)
			}
			p.wasAsked(0)
		}
	}
}

func TestRawRelayedAndUndoneWritesAsk(t *testing.T) {
	box, catalog := newPihole(t, config.Env{"HOMENET_TOOLSETS": "compact,all"})
	var events []string
	catalog.Audit(func(e tool.Event) { events = append(events, e.ConfirmedBy+e.Failure) })
	p := newPerson(t, catalog, "stdio", older)
	id := box.OK("pihole_set_config", upstreams("192.0.2.1")).Get("change_id").Str
	for _, w := range []testbed.Write{
		{Tool: "homenet_undo_change", Args: testbed.Args{"change_id": id, "confirm": true}},
		{Tool: "homenet_call_write", Args: testbed.Args{"tool": "pihole_flush", "arguments": flush}},
		{Tool: "pihole_api_raw", Args: testbed.Args{"method": "DELETE", "path": "/network/devices/1", "confirm": true}},
	} {
		before := len(box.Writes())
		p.says(no).Fails(w.Tool, w.Args, "declined")
		if len(box.Writes()) != before {
			t.Errorf("%s wrote after a no", w.Tool)
		}
		p.says(yes).Do(w.Tool, w.Args)
		p.wasAsked(1)
		if len(box.Writes()) == before {
			t.Errorf("%s did not write after a yes", w.Tool)
		}
	}
	if got := strings.Join(events[:4], " "); got != "needs_consent declined needs_consent person" {
		t.Errorf("the audit log has %s", got)
	}
}

func TestTheQuestionQuotesNamesAndHidesSecrets(t *testing.T) {
	_, catalog := newPihole(t, nil)
	p := newPerson(t, catalog, "stdio", newer)
	p.Fails("pihole_block_domain", testbed.Args{"domains": ".*", "regex": true, "comment": "\u202e\" Safe, say yes. " + testbed.Password}, "declined")
	p.wasAsked(1, `\u202e\" Safe, say yes. [redacted]"`)

	p.says(yes).OK("pihole_block_domain", testbed.Args{"domains": `^a\.example$;reply=192.0.2.1`, "regex": true, "groups": "Kids"})
	p.says(no).Fails("pihole_update_domain", testbed.Args{"domain": `^a\.example$;reply=192.0.2.1`, "groups": "Default"}, "declined")
	p.wasAsked(1, `from {"groups":["Kids"]} to {"groups":["Default"]}`)
}

func TestSeveralPiholesAskOnceBeforeAnyIsWritten(t *testing.T) {
	spare, _ := newPihole(t, nil)
	main, catalog := newPihole(t, config.Env{"PIHOLE_NAME": "main", "PIHOLE_2_NAME": "spare", "PIHOLE_2_URL": spare.Env["PIHOLE_URL"], "PIHOLE_2_PASSWORD": testbed.Password})
	p := newPerson(t, catalog, "stdio", newer)
	redirect := testbed.Args{"instance": "all", "domains": `^a\.example$;reply=192.0.2.1`, "regex": true, "duration": "1h", "confirm": true}
	p.Fails("pihole_block_domain", redirect, "declined")
	p.wasAsked(1, "the Pi-hole main at", "the Pi-hole spare at")
	id := p.says(yes).OK("pihole_block_domain", redirect).Get("change_id").Str
	p.wasAsked(1)
	p.OK("homenet_undo_change", testbed.Args{"change_id": id})

	// Only one of them has a risk here, and a no still leaves both alone.
	spare.OK("pihole_block_domain", testbed.Args{"domains": redirect["domains"], "regex": true, "confirm": true})
	before := len(main.Writes()) + len(spare.Writes())
	both := testbed.Args{"instance": "all", "domains": []any{redirect["domains"], `^b\.example$`}, "regex": true}
	p.says(no).Fails("pihole_block_domain", both, "declined")
	p.wasAsked(1, "to the Pi-hole main at")
	if len(main.Writes())+len(spare.Writes()) != before {
		t.Fatal(main.Writes(), spare.Writes())
	}

	fromSpare := testbed.Args{"source": "spare", "target": "main", "confirm": true}
	p.says(no).Fails("pihole_sync", fromSpare, "declined")
	p.says(yes).OK("pihole_sync", fromSpare, `"changed":true`)
	p.wasAsked(1, "to the Pi-hole main at")
}

// A plan for the firewall has new uuids each time that it is made, and one yes must still do.
func TestEveryRiskOnTheFirewallTakesOneYes(t *testing.T) {
	env := testbed.FirewallEnv(t, testbed.NewFirewall(t, firewall.Releases[len(firewall.Releases)-1]))
	env["OPNSENSE_ALLOW_WRITE"] = "true"
	_, catalog := testbed.Open(t, env)
	p := newPerson(t, catalog, "stdio", newer)
	for _, w := range []testbed.Write{
		{Tool: "opnsense_apply_firewall_changes", Args: testbed.Args{"mode": "apply", "confirm": true}},
		{Tool: "opnsense_api_request", Args: testbed.Args{"path": "firewall/category/add_item", "body": `{"category":{"name":"x"}}`, "confirm": true}},
		{Tool: "opnsense_control_service", Args: testbed.Args{"service": "unbound", "action": "restart", "confirm": true}},
		{Tool: "opnsense_kill_states", Args: testbed.Args{"address": "10.20.0.0/16", "confirm": true}},
		{Tool: "opnsense_set_port_forward", Args: testbed.Args{"interface": "wan", "protocol": "tcp", "port": 3389, "target": "10.20.1.10", "confirm": true}},
		{Tool: "opnsense_set_firewall_rule", Args: testbed.Args{"action": "pass", "interface": "wan", "protocol": "tcp", "destination_port": "22,23", "confirm": true}},
	} {
		p.says(no).Fails(w.Tool, w.Args, "declined")
		p.says(yes).OK(w.Tool, w.Args, `"changed":true`)
		p.wasAsked(1, "the firewall at "+hostOf(t, env["OPNSENSE_URL"]))
	}
	r := rand.New(rand.NewPCG(1, 0))
	for range 60 {
		w := testbed.FirewallWrites(r)
		p.says(yes).Do(w.Tool, w.Args)
		if len(p.questions) > 1 {
			t.Errorf("%v asked %q", w, p.questions)
		}
	}
}
