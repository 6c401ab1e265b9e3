package household_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/audit"
	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/household"
	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	overrides "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

type args = testbed.Args

var today = args{"period": "today"}

// A fake is a Pi-hole without a password that gives these replies, by path.
type fake map[string]string

func healthy() fake {
	return fake{
		"dns/blocking":           `"blocking":"enabled"`,
		"info/ftl":               `"ftl":{"privacy_level":0}`,
		"stats/summary":          `"queries":{"total":900},"clients":{"active":6},"gravity":{"domains_being_blocked":70000}`,
		"stats/database/summary": `"sum_queries":800,"sum_blocked":100,"total_clients":11`,
	}
}

func (f fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	fmt.Fprintf(w, `{%s,"took":0}`, f[strings.TrimPrefix(r.URL.Path, "/api/")])
}

func profile(t *testing.T, url string) config.Env {
	return config.Env{"HOMENET_PROFILE": "household", "PIHOLE_URL": url, "PIHOLE_PASSWORD": testbed.Password, "HOMENET_STATE_DIR": t.TempDir()}
}

// with returns a client of the household profile, for a healthy Pi-hole with one reply replaced.
func with(t *testing.T, path, reply string) testbed.Caller {
	f := healthy()
	f["auth"], f[path] = `"session":{"valid":true}`, reply
	c, _ := testbed.Open(t, profile(t, testbed.Serve(t, f)))
	return c
}

func TestResults(t *testing.T) {
	with(t, "", "").OK("pihole_summary", today,
		`{"period":"today","queries_total":800,"queries_blocked":100,"blocked_percentage":12.5,"blocklist_size":70000,"unique_clients":6,"checked_at":"`)
	for state, want := range map[string]string{"enabled": "true", "disabled": "false", "failed": "null", "failure": "null", "unknown": "null"} {
		with(t, "dns/blocking", `"blocking":"`+state+`"`).OK("pihole_status", nil, `{"reachable":true,"blocking_enabled":`+want+`,"checked_at":"`)
	}
}

func TestBlockingIsOffWhenTheCountsShowThatNothingApplies(t *testing.T) {
	const noEntries = `"domains":{"denied":{"total":3,"enabled":0}},"regex":{"denied":0}`
	for counts, want := range map[string]string{
		`"gravity":9,"groups":0,"lists":1,` + noEntries:                       "false",
		`"gravity":9,"groups":1,"lists":0,` + noEntries:                       "false",
		`"gravity":9,"groups":1,"lists":1,` + noEntries:                       "true",
		`"gravity":9,"groups":1,"lists":0,"domains":{"denied":{"enabled":1}}`: "true",
	} {
		with(t, "info/ftl", `"ftl":{"database":{`+counts+`}}`).OK("pihole_status", nil, `"blocking_enabled":`+want)
	}
}

func TestNothingIsGuessed(t *testing.T) {
	with(t, "info/ftl", `"ftl":`).Fails("pihole_status", nil, "not what its API should give")
	with(t, "dns/blocking", `"x":1`).Fails("pihole_status", nil, "not what its API should give")
	for _, c := range [][3]string{
		{"info/ftl", `"ftl":{"privacy_level":3}`, "privacy level"},
		{"info/ftl", `"ftl":{}`, "not what its API"},
		{"stats/summary", `"queries":{"total":9},"clients":{"active":6},"gravity":{"domains_being_blocked":-2}`, "no figure"},
		{"stats/database/summary", `"sum_queries":0,"sum_blocked":0`, "stored none"},
		{"stats/database/summary", `"sum_queries":5,"sum_blocked":null`, "not what its API"},
		{"stats/database/summary", `"sum_queries":5,"sum_blocked":6`, "not what its API"},
		{"stats/database/summary", `"sum_queries":5.5,"sum_blocked":1`, "not what its API"},
	} {
		with(t, c[0], c[1]).Fails("pihole_summary", today, c[2])
	}
}

func TestUnreachableIsAnAnswerAndAFailedLoginIsNot(t *testing.T) {
	t.Parallel()
	stopped := httptest.NewServer(nil)
	stopped.Close()
	release := make(chan struct{})
	defer close(release)
	for _, url := range []string{
		stopped.URL,
		testbed.Serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-release })),
		testbed.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })),
	} {
		c, _ := testbed.Open(t, profile(t, url))
		c.OK("pihole_status", nil, `{"reachable":false,"blocking_enabled":null,`)
	}
	sim := ftl.New(ftl.Options{Password: "another"})
	t.Cleanup(sim.Close)
	c, _ := testbed.Open(t, profile(t, testbed.Serve(t, sim)))
	c.Fails("pihole_status", nil, "login")
}

func TestTheProfileHasNothingElse(t *testing.T) {
	sim := ftl.Household(ftl.Options{Password: testbed.Password})
	t.Cleanup(sim.Close)
	env := profile(t, testbed.Serve(t, sim))
	env["OPNSENSE_API_KEY_FILE"], env["HOMENET_TOOLSETS"] = "not even read", "all"
	_, catalog := testbed.Open(t, env)
	for _, transport := range testbed.Transports {
		c, session := testbed.Connect(t, transport(t, catalog), nil)
		list, err := session.ListTools(t.Context(), nil)
		if can := session.InitializeResult().Capabilities; err != nil || len(list.Tools) != 2 || can.Resources != nil || can.Prompts != nil || can.Completions != nil {
			t.Fatalf("%v, %+v, %v", list, can, err)
		}
		sim.ResetRequests()
		for _, name := range []string{"pihole_query_log", "pihole_api_raw", "pihole_set_blocking", "homenet_list_changes", "opnsense_list_services"} {
			c.Fails(name, nil, "unknown tool")
		}
		for _, a := range []args{nil, {"period": "week"}, {"period": "TODAY"}, {"period": 1}, {"period": "today", "client": "tablet"}, {"period": "today", "client": nil}} {
			c.Fails("pihole_summary", a, "the arguments must match")
		}
		c.Fails("pihole_status", args{"dry_run": true}, "the arguments must match")
		if sent := sim.Requests(); len(sent) > 0 {
			t.Errorf("sent %v", sent)
		}
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "pihole_summary", Arguments: args{"period": "last_24h"}})
		if err != nil || jsontext.Of(result.StructuredContent).Get("queries_blocked").Int() == 0 {
			t.Errorf("%v, %v", jsontext.Of(result), err)
		}
	}
	if changes, _ := filepath.Glob(filepath.Join(env["HOMENET_STATE_DIR"], "*", "change-*")); changes != nil {
		t.Error(changes)
	}
}

func TestItsHTTPLayerSendsNothingElseUnderAnyPermit(t *testing.T) {
	sim := ftl.New(ftl.Options{Password: testbed.Password})
	t.Cleanup(sim.Close)
	settings, _ := config.Load(profile(t, testbed.Serve(t, sim)))
	p := settings.Piholes[0]
	client := overrides.New(overrides.Options{Endpoint: p.Endpoint, Password: p.Password, State: state.For("", ""), Redactor: redact.New(), Only: household.Operations()})
	ctx := rest.WithPermit(t.Context(), rest.Permit{Uses: pihole.Operations, Write: true})
	for _, op := range pihole.Operations {
		_ = rest.Exec(ctx, client.Do, &rest.Request{Op: op, Path: slices.Repeat([]string{"x"}, strings.Count(op.Path, "{"))})
	}
	client.Close(t.Context())
	sent := slices.Compact(slices.Sorted(slices.Values(slice.Each(sim.Requests(), func(r ftl.Request) string { return r.Method + " " + r.Target }))))
	if got := strings.Join(sent, ", "); got != "DELETE /api/auth, GET /api/auth, GET /api/dns/blocking, GET /api/info/ftl, GET /api/stats/database/summary, GET /api/stats/summary, POST /api/auth" {
		t.Error(got)
	}
}

// Each way of lying is tried on each path in turn, through the real binary.
func TestAHostilePiholeGetsNothingThrough(t *testing.T) {
	t.Parallel()
	const domain, client, stamp = "diary.example", "kids-tablet", "1798870972"
	secrets := domain + " " + client + " " + stamp
	var lie atomic.Pointer[func(http.ResponseWriter, string) bool]
	env := profile(t, testbed.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Last", secrets)
		w.Header().Set("Location", "http://"+domain)
		if !(*lie.Load())(w, strings.TrimPrefix(r.URL.Path, "/api/")) {
			f := healthy()
			f["auth"] = `"session":{"valid":true}`
			f.ServeHTTP(w, r)
		}
	})))
	var heard strings.Builder
	stderr, _ := os.Create(filepath.Join(t.TempDir(), "stderr"))
	defer stderr.Close()
	cmd := exec.CommandContext(t.Context(), testbed.Build(t))
	cmd.Env, cmd.Stderr = testbed.Environ(env), stderr
	c, _ := testbed.Connect(t, &mcp.CommandTransport{Command: cmd}, nil)

	answer := func(status int, body string) func(http.ResponseWriter, string) {
		return func(w http.ResponseWriter, good string) {
			w.WriteHeader(status)
			fmt.Fprint(w, strings.ReplaceAll(body, "GOOD", good))
		}
	}
	numbers := regexp.MustCompile(`:(\d+|"enabled")`)
	replacing := func(value string) func(http.ResponseWriter, string) {
		return func(w http.ResponseWriter, good string) {
			fmt.Fprintf(w, `{%s,"took":0}`, numbers.ReplaceAllString(good, ":"+value))
		}
	}
	raw := func(reply string) func(http.ResponseWriter, string) {
		return func(w http.ResponseWriter, _ string) {
			conn, _, _ := http.NewResponseController(w).Hijack()
			fmt.Fprint(conn, reply)
			_ = conn.Close()
		}
	}
	failure := `{"error":{"key":"` + domain + `","message":"` + secrets + `","hint":"` + client + `"},"took":0}`
	calls := 0
	for _, tell := range []func(http.ResponseWriter, string){
		answer(200, `{GOOD,"top":["`+secrets+`"],"checked_at":"`+stamp+`","took":`+stamp+`}`),
		replacing(`"` + secrets + `"`), replacing(stamp), replacing(`{"` + domain + `":1}`),
		answer(400, failure), answer(401, failure), answer(500, failure), answer(302, secrets), answer(200, secrets),
		raw("HTTP/1.1 " + secrets + "\r\n\r\n"), raw("HTTP/1.1 200 OK\r\nContent-Length: 10\r\n\r\n" + `{"took":0}` + secrets),
	} {
		for path, good := range healthy() {
			lie.Store(new(func(w http.ResponseWriter, asked string) bool {
				if asked == path {
					tell(w, good)
				}
				return asked == path
			}))
			status, _ := c.Do("pihole_status", nil)
			summary, _ := c.Do("pihole_summary", today)
			heard.WriteString(status + summary)
			calls += 2
		}
	}

	logged, _ := os.ReadFile(filepath.Join(env["HOMENET_STATE_DIR"], audit.File))
	printed, _ := os.ReadFile(stderr.Name())
	for _, secret := range []string{domain, client, stamp, testbed.Password} {
		if all := heard.String() + string(logged) + string(printed); strings.Contains(all, secret) {
			t.Errorf("%s is in %s", secret, all)
		}
	}
	if strings.Count(string(logged), "\n") != calls || !strings.Contains(string(logged), `"outcome":"error","failure":"bad_reply"`) || !strings.Contains(heard.String(), "70000") {
		t.Errorf("%d calls, logged as %s", calls, logged)
	}
}

func TestAResultBeyondItsSchemaIsWithheld(t *testing.T) {
	for _, result := range []string{
		`{"reachable":true,"blocking_enabled":true,"checked_at":"2027-01-02T10:00:00Z","client":"tablet"}`,
		`{"reachable":true,"blocking_enabled":true,"checked_at":"tablet"}`,
	} {
		buggy := tool.Tool[int]{Def: tools.HouseholdTools[0].Def, Bind: func(int, *tool.Input) tool.Run {
			return func(context.Context) (tool.Result, error) { return tool.JSON(json.RawMessage(result)), nil }
		}}
		if text, ok := tool.BindAll(0, []*tool.Tool[int]{&buggy}, nil)[0].Call(t.Context(), nil, redact.New()); ok || strings.Contains(text, "tablet") {
			t.Error(text)
		}
	}
}
