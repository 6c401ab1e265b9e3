package keeper_test

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/cli"
	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/server"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

type args = testbed.Args

const (
	block  = "pihole_block_domain"
	allow  = "pihole_allow_domain"
	remove = "pihole_remove_domains"
	pause  = "pihole_set_blocking"
	apply  = "opnsense_apply_firewall_changes"
	toggle = "opnsense_toggle_firewall_rule"
	undo   = "homenet_undo_change"

	tablet = "192.0.2.7"
	laptop = "192.0.2.8"
	// disabledRule is one of the simulated firewall's.
	disabledRule = "00000000-0000-4000-8000-000000000114"
)

// A house is one simulated box, a clock that the test moves, and a process of ours.
// No keeper runs in it unless the test calls keep, as if each were killed at its start.
type house struct {
	testbed.Caller
	pihole   *ftl.Server
	firewall *firewall.Server
	snapshot func() string
	// owner writes to the box behind our back, as the web interface does.
	owner testbed.Caller

	env     config.Env
	catalog *server.Catalog
	ahead   atomic.Int64
}

func withPihole(t *testing.T) *house {
	h := new(house)
	h.pihole = ftl.New(ftl.Options{Now: h.now})
	t.Cleanup(h.pihole.Close)
	h.pihole.RunGravity()
	h.snapshot, h.env = h.pihole.Snapshot, config.Env{"PIHOLE_URL": testbed.Serve(t, h.pihole)}
	return h.moveIn(t)
}

func withFirewall(t *testing.T) *house {
	h := &house{firewall: testbed.NewFirewall(t, firewall.R267)}
	h.snapshot, h.env = h.firewall.Snapshot, testbed.FirewallEnv(t, h.firewall)
	h.env["OPNSENSE_ALLOW_WRITE"] = "true"
	return h.moveIn(t)
}

func (h *house) moveIn(t *testing.T) *house {
	h.TB = t
	h.forget()
	h.owner, h.catalog = h.Caller, nil
	h.forget()
	return h
}

// forget starts a process with an empty state directory.
func (h *house) forget() {
	h.env = maps.Clone(h.env)
	h.env["HOMENET_STATE_DIR"] = h.TempDir()
	h.restart()
}

// restart replaces our process with one that ends after its calls, as `call` does.
func (h *house) restart() {
	if h.catalog != nil {
		h.catalog.Close()
	}
	h.Caller, h.catalog = testbed.Open(h.TB, h.env)
	h.catalog.Keeping.Launch = func(string) error { return nil }
	h.journal().Now, h.journal().Resident = h.now, false
}

// serve makes our process a server that keeps the deadlines itself.
func (h *house) serve() {
	h.catalog.Keeping.Launch = nil
	h.catalog.Reside()
}

func (h *house) journal() *journal.Journal { return h.catalog.Network.Keepers[0].Journal() }

func (h *house) now() time.Time { return time.Now().Add(time.Duration(h.ahead.Load())) }

func (h *house) sleep(d time.Duration) { h.ahead.Add(int64(d)) }

// keep lets time pass, and has the keeper do what is due then.
func (h *house) keep(after time.Duration) {
	h.Helper()
	h.sleep(after)
	for _, done := range h.catalog.Network.Keepers[0].Once(h.Context()) {
		if done.Err != nil {
			h.Fatalf("%s: %v", done.Subject, done.Err)
		}
	}
}

// beginGravity starts a run that we cannot see. FTL stamps runs in whole seconds.
func (h *house) beginGravity() (end func()) {
	finish := h.pihole.BeginGravity()
	h.Cleanup(finish)
	return func() {
		h.sleep(2 * time.Second)
		finish()
	}
}

func (h *house) restartFTL() {
	h.pihole.Restart()
	eventually(h, "restarted", func() bool { return !h.pihole.Restarting() })
}

func (h *house) blocks(want bool, client, name string) {
	h.Helper()
	if h.pihole.Lookup(client, name, "A").Blocked != want {
		h.Fatalf("%s for %s: want blocked = %t\n%s\n%s", name, client, want, h.rows(), h.Text("homenet_list_changes", nil))
	}
}

// rows returns the snapshot without the settings.
func (h *house) rows() (rows string) {
	for line := range strings.Lines(h.snapshot()) {
		if first, _, _ := strings.Cut(line, " "); !strings.Contains(first, ".") {
			rows += line
		}
	}
	return rows
}

func (h *house) is(want string) {
	h.Helper()
	if got := h.snapshot(); got != want {
		extra := slices.DeleteFunc(strings.Split(got, "\n"), func(line string) bool { return strings.Contains(want, line+"\n") })
		h.Fatalf("the box is not as promised. It has %q\n%s", extra, h.Text("homenet_list_changes", nil))
	}
}

func (h *house) command(arguments ...string) (output string, status int) {
	var out strings.Builder
	status = cli.Main(arguments, testbed.Environ(h.env), nil, &out, &out)
	return out.String(), status
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never: " + what)
		}
	}
}

// together runs more subtests at once than t.Parallel would, since they mostly wait for the box to reload.
func together(t *testing.T, tests map[string]func(*testing.T)) {
	var all sync.WaitGroup
	defer all.Wait()
	places := make(chan struct{}, 16)
	for name, test := range tests {
		all.Go(func() {
			places <- struct{}{}
			defer func() { <-places }()
			t.Run(name, test)
		})
	}
}
