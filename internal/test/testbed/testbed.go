// Package testbed runs the real pipeline against a simulator over HTTP, for tests.
package testbed

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/server"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

// Password is the web password of a simulated Pi-hole.
const Password = "correct horse&sid=x"

// Args are the arguments of a call, as a client might send them.
type Args map[string]any

// A Caller calls tools, and fails the test when they do not do as expected.
type Caller struct {
	testing.TB
	Do func(name string, args Args) (text string, ok bool)
}

// OK calls a tool that must succeed, and whose result must hold each of want.
func (c Caller) OK(name string, args Args, want ...string) gjson.Result {
	c.Helper()
	return gjson.Parse(c.expect(true, name, args, want))
}

// Text is OK for a result that is not JSON.
func (c Caller) Text(name string, args Args, want ...string) string {
	c.Helper()
	return c.expect(true, name, args, want)
}

// Fails calls a tool that must fail, with an error that holds each of want.
func (c Caller) Fails(name string, args Args, want ...string) string {
	c.Helper()
	return c.expect(false, name, args, want)
}

// Changes calls a write three times: as a dry run, for real, and again, when it
// must find nothing left to do.
func (c Caller) Changes(name string, args Args, want ...string) gjson.Result {
	c.Helper()
	c.OK(name, with(args, "dry_run", true), `"changed":true`, `"dry_run":true`)
	result := c.OK(name, args, append(want, `"changed":true`)...)
	c.OK(name, args, `"changed":false`)
	return result
}

// Page returns a collection's page as JSON.
func (c Caller) Page(name string, args Args) gjson.Result {
	c.Helper()
	return c.OK(name, with(args, "response_format", "json"))
}

// Rows returns one field of every row of a page, joined by spaces.
func (c Caller) Rows(name string, args Args, field string) string {
	c.Helper()
	var values []string
	for _, row := range c.Page(name, args).Get("items").Array() {
		values = append(values, row.Get(field).String())
	}
	return strings.Join(values, " ")
}

// Equal ends the test unless two texts are the same.
func (c Caller) Equal(got, want string) {
	c.Helper()
	if got != want {
		c.Fatalf("got  %s\nwant %s", got, want)
	}
}

// Follow makes the call that an answer proposes. It must succeed, and its result must hold each of want.
func (c Caller) Follow(fix gjson.Result, want ...string) gjson.Result {
	c.Helper()
	return c.OK(fix.Get("tool").Str, ArgumentsOf(fix), want...)
}

// ArgumentsOf returns the arguments of a proposed call.
func ArgumentsOf(fix gjson.Result) Args {
	args, _ := fix.Get("arguments").Value().(map[string]any)
	return args
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func with[T any](args Args, name string, value T) Args {
	out := Args{name: value}
	maps.Copy(out, args)
	return out
}

func (c Caller) expect(wantOK bool, name string, args Args, want []string) string {
	c.Helper()
	text, ok := c.Do(name, args)
	if ok != wantOK {
		c.Fatalf("%s %.300s: ok = %t, want %t: %.1000s", name, fmt.Sprint(args), ok, wantOK, text)
	}
	for _, part := range want {
		if !strings.Contains(text, part) {
			c.Fatalf("%s %.300s: no %q in: %.2000s", name, fmt.Sprint(args), part, text)
		}
	}
	return text
}

// Open returns a Caller for a catalog of its own, as a new process would have.
func Open(t testing.TB, env config.Env) (Caller, *server.Catalog) {
	t.Helper()
	settings, err := config.Load(env)
	Must(t, err)
	catalog, err := server.Open(settings)
	Must(t, err)
	t.Cleanup(catalog.Close)
	catalog.Reside()
	catalog.Keeping.RecheckEvery = time.Hour // so that the requests which a box gets are those of the test's calls
	return Caller{t, func(name string, args Args) (string, bool) {
		tool, err := catalog.Find(name)
		if err != nil {
			return err.Error(), false
		}
		data, err := json.Marshal(args)
		if err != nil {
			return err.Error(), false
		}
		return tool.Call(t.Context(), data, catalog.Redactor)
	}}, catalog
}

// StateDir returns a temporary state directory. A keeper process may write there while it is
// removed, which would fail a test that used t.TempDir. The keeper leaves once its journal is gone.
func StateDir(t testing.TB) string {
	dir, err := os.MkdirTemp("", "homenet-state") //nolint:usetesting // see above
	Must(t, err)
	t.Cleanup(func() {
		if err := os.RemoveAll(dir); err != nil {
			t.Log(err)
		}
	})
	return dir
}

// Serve serves a handler on loopback for the length of a test, and returns its URL.
func Serve(t testing.TB, h http.Handler) string {
	srv := httptest.NewServer(h)
	t.Cleanup(srv.Close)
	return srv.URL
}

// A Pihole is a simulated Pi-hole and a server that is set up for it.
type Pihole struct {
	Caller
	Sim *ftl.Server
	Env config.Env
}

// NewPihole serves sim, whose password must be [Password] unless env gives another.
func NewPihole(t testing.TB, sim *ftl.Server, env config.Env) Pihole {
	t.Helper()
	t.Cleanup(sim.Close)
	all := config.Env{"PIHOLE_URL": Serve(t, sim), "PIHOLE_PASSWORD": Password, "HOMENET_STATE_DIR": StateDir(t)}
	maps.Copy(all, env)
	caller, _ := Open(t, all)
	return Pihole{caller, sim, all}
}

// Writes returns the requests that the simulator got, apart from reads and logins.
func (p Pihole) Writes() (writes []string) {
	for _, r := range p.Sim.Requests() {
		if r.Method != http.MethodGet && r.Target != "/api/auth" {
			writes = append(writes, r.Method+" "+r.Target)
		}
	}
	return writes
}

// Blocked checks whether each of some names, given with spaces between them, is blocked for a client.
func (p Pihole) Blocked(want bool, client, names string) {
	p.Helper()
	for name := range strings.FieldsSeq(names) {
		if got := p.Sim.Lookup(client, name, "A"); got.Blocked != want {
			p.Fatalf("%s for %s is %s, want blocked = %t", name, client, got.Status, want)
		}
	}
}

// WroteNothing ends the test if the simulator has got a write.
func (p Pihole) WroteNothing() {
	p.Helper()
	if writes := p.Writes(); writes != nil {
		p.Fatalf("sent %q", writes)
	}
}
