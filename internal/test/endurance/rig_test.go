package endurance

import (
	"cmp"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

type args = testbed.Args

// The boxes, by the prefix of their settings.
const (
	pihole   = "PIHOLE"
	spare    = "PIHOLE_2"
	opnsense = "OPNSENSE"
)

// A box is a simulator, behind a proxy that can misbehave.
type box struct {
	http.Handler
	pihole       *ftl.Server      // or nil
	firewall     *firewall.Server // or nil
	passwordFile string
}

// A request is the nth of its method and path that a box gets, which stays the
// same when a call sends several at once.
type request struct {
	box, route string
	nth        int
}

// A rig is some boxes and the settings of a server for them.
type rig struct {
	*testing.T
	env   config.Env
	boxes map[string]*box

	mu      sync.Mutex // guards what follows
	watched bool
	seen    []request
	at      request
	fault   fault
	struck  bool
	outage  int      // how many more requests to that box meet the fault
	delayed []func() // what the box has yet to do
}

// stopped keeps the simulators' answers the same from run to run.
var stopped = time.Now().Truncate(time.Second)

func newRig(t *testing.T, boxes ...string) *rig {
	r := &rig{T: t, boxes: map[string]*box{}, env: config.Env{"HOMENET_STATE_DIR": testbed.StateDir(t)}}
	for _, name := range boxes {
		b := &box{}
		if name == opnsense {
			b.firewall = firewall.New(firewall.Options{Key: testbed.Key, Secret: testbed.Secret, Now: func() time.Time { return stopped }})
			b.Handler = b.firewall
			maps.Copy(r.env, config.Env{"OPNSENSE_API_KEY": testbed.Key, "OPNSENSE_API_SECRET": testbed.Secret, "OPNSENSE_ALLOW_WRITE": "true"})
		} else {
			b.pihole = ftl.New(ftl.Options{Password: testbed.Password, RestartLag: 5 * time.Millisecond})
			t.Cleanup(b.pihole.Close)
			b.Handler, b.passwordFile = b.pihole, filepath.Join(t.TempDir(), "password")
			r.savePassword(b, testbed.Password)
			r.env[name+"_PASSWORD_FILE"], r.env[name+"_NAME"] = b.passwordFile, map[string]string{pihole: "main", spare: "spare"}[name]
		}
		r.boxes[name] = b
		r.env[name+"_URL"] = testbed.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
			if f := r.meet(name, req); f != nil {
				f(exchange{r, b, w, req})
			} else {
				b.ServeHTTP(w, req)
			}
		}))
	}
	return r
}

func (r *rig) savePassword(b *box, password string) {
	if err := os.WriteFile(b.passwordFile, []byte(password), 0o600); err != nil {
		r.Error(err)
	}
}

// open returns a server, as a new process would be.
func (r *rig) open() testbed.Caller {
	c, _ := testbed.Open(r.T, r.env)
	return c
}

// uuid matches the id of a new item, which is random, and those of the sample network, which begin with zeros.
var uuid = regexp.MustCompile(`[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}`)

func withoutRandomIDs(text string) string {
	return uuid.ReplaceAllStringFunc(text, func(id string) string {
		if strings.HasPrefix(id, "00000000-") {
			return id
		}
		return "new"
	})
}

// meet notes a request, and returns the fault that it meets, if any.
func (r *rig) meet(name string, req *http.Request) func(exchange) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.watched {
		return nil
	}
	this := request{name, req.Method + " " + withoutRandomIDs(req.URL.Path), 1}
	for slices.Contains(r.seen, this) {
		this.nth++
	}
	r.seen = append(r.seen, this)
	if this == r.at {
		r.struck, r.outage = true, cmp.Or(r.fault.lasts, 1)
	}
	if r.outage == 0 || name != r.at.box {
		return nil
	}
	r.outage--
	return r.fault.strike
}

// during runs call with a fault lying in wait at a request. When it returns, the
// fault is over and the boxes have done all that they were going to.
func (r *rig) during(at request, f fault, call func()) (seen []request, struck bool) {
	r.mu.Lock()
	r.watched, r.at, r.fault = true, at, f
	r.mu.Unlock()
	call()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.watched = false
	for _, late := range r.delayed {
		r.settle()
		late()
	}
	r.settle()
	return r.seen, r.struck
}

func (r *rig) settle() {
	for _, b := range r.boxes {
		if b.pihole != nil {
			b.pihole.Wait()
		}
	}
}

// state returns all that a write can change, a line for each item.
func (r *rig) state() string {
	var lines []string
	for name, b := range r.boxes {
		var snapshot string
		if b.pihole != nil {
			snapshot = b.pihole.Snapshot()
		} else if snapshot = withoutRandomIDs(b.firewall.Snapshot()); b.firewall.Staged() {
			snapshot += "has staged edits\n"
		}
		for line := range strings.Lines(snapshot) {
			lines = append(lines, name+" "+line)
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

// expect fails the test, with the difference, unless the boxes are in that state.
func (r *rig) expect(want, why, text string) {
	r.Helper()
	if got := r.state(); got != want {
		r.Fatalf("%s: %s\n%s", why, text, testbed.Difference(want, got))
	}
}
