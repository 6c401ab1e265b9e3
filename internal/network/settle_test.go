package network_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/testbed"
)

func call(t *testing.T, binary string, env config.Env, arguments ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), binary, append([]string{"call"}, arguments...)...)
	cmd.Env = testbed.Environ(env)
	return cmd
}

func pending(c testbed.Caller) int64 {
	return c.Page("homenet_list_changes", args{"pending": true}).Get("total").Int()
}

func TestTheGuardianOutlivesItsClient(t *testing.T) {
	p := pihole(t)
	binary := testbed.Build(t)
	out, err := call(t, binary, p.Env, block, "domains=a.example", "duration=3s").Output()
	if err != nil || !strings.Contains(string(out), "A guardian process takes it back") {
		t.Fatalf("%v: %s", err, out)
	}
	blocked(t, p, true, tablet, "a.example")
	p.Env["PIHOLE_PASSWORD"] = "wrong" // such a process must not take the guardian's place
	_ = call(t, binary, p.Env, "homenet_list_changes").Run()
	settled(p.Caller, made(gjson.ParseBytes(out)), "expired")
	blocked(t, p, false, tablet, "a.example")
}

func TestTheNextStartEndsWhatIsOverdue(t *testing.T) {
	p := pihole(t)
	first, catalog := testbed.Open(t, p.Env)
	change := made(first.OK(block, args{"domains": "a.example", "duration": "2s"}))
	catalog.Close()
	blocked(t, p, true, tablet, "a.example")
	_, next := testbed.Open(t, p.Env)
	next.Resume()
	settled(p.Caller, change, "expired")
	blocked(t, p, false, tablet, "a.example")
}

// The change makes a group, a client and two entries. It is killed once the box
// has carried out its first request, then its second, and so on to its last.
func TestAWriteKilledAtAnyStepIsWholeOrGone(t *testing.T) {
	p, binary := pihole(t), testbed.Build(t)
	var (
		left   atomic.Int64
		victim = make(chan *os.Process, 1)
	)
	p.Env["PIHOLE_URL"] = testbed.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/auth" || left.Add(-1) != 0 {
			p.Sim.ServeHTTP(w, r)
			return
		}
		p.Sim.ServeHTTP(httptest.NewRecorder(), r)
		_ = (<-victim).Kill()
		<-r.Context().Done()
	}))
	before, outcomes := p.PiholeSnapshot(), map[string]int{}
	for step := int64(1); ; step++ {
		left.Store(step)
		cmd := call(t, binary, p.Env, block, "domains=a.example b.example", "client="+tablet)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		if victim <- cmd.Process; cmd.Wait() == nil {
			break
		}
		next, catalog := testbed.Open(t, p.Env)
		journalled := pending(next) > 0
		catalog.Resume()
		eventually(t, "settled", func() bool { return pending(next) == 0 })
		if journalled {
			last := next.Page("homenet_list_changes", nil).Get(`items.#(tool=="pihole_block_domain")`)
			if outcomes[last.Get("status").Str]++; last.Get("status").Str == "done" {
				blocked(t, p, true, tablet, "b.example")
				next.OK(undo, made(last))
			}
		}
		if catalog.Close(); p.PiholeSnapshot() != before {
			t.Fatalf("killed at request %d, it left %s", step, p.PiholeSnapshot())
		}
	}
	if len(outcomes) != 2 || outcomes["done"] == 0 || outcomes["taken back"] < 3 {
		t.Errorf("outcomes: %v", outcomes)
	}
}
