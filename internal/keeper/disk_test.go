package keeper_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

var errDisk = errors.New("the disk has failed")

// breakDisk makes the nth read, write, sync, rename or removal fail, and if lasting, all after it.
// The repair returns how many there were.
func (h *house) breakDisk(n int64, lasting bool) (repair func() (steps int64)) {
	var steps atomic.Int64
	dir := h.journal().Dir()
	dir.Inject(func(state.Op, string) error {
		if step := steps.Add(1); step == n || lasting && step > n {
			return errDisk
		}
		return nil
	})
	return func() int64 {
		dir.Inject(nil)
		return steps.Load()
	}
}

// atEachStep runs try on a sound disk, and then for each step that it took with a disk that fails there.
// At every third step the disk also fails for good.
func atEachStep(t *testing.T, build func(*testing.T) *house, try func(h *house, breakDisk func() (repair func()))) {
	run := func(t *testing.T, n int64, lasting bool) (steps int64) {
		h := build(t)
		try(h, func() func() {
			repair := h.breakDisk(n, lasting)
			return func() { steps = repair() }
		})
		return steps
	}
	steps := run(t, math.MaxInt64, false)
	if steps < 5 {
		t.Fatal("the change hardly used the disk")
	}
	cases := map[string]func(*testing.T){}
	for n := int64(1); n <= steps; n++ {
		if !testing.Short() || n%5 == 0 {
			cases[fmt.Sprint("at ", n)] = func(t *testing.T) { run(t, n, false) }
		}
		if !testing.Short() && n%3 == 0 {
			cases[fmt.Sprint("from ", n)] = func(t *testing.T) { run(t, n, true) }
		}
	}
	together(t, cases)
}

type write = testbed.Write

// A scenario is a write to fail, and the writes that come before it.
type scenario struct {
	build  func(*testing.T) *house
	writes []write
}

func TestATimedChangeEndsWhereverTheDiskFails(t *testing.T) {
	t.Parallel()
	blockFor := func(name, client, duration string) write {
		return write{Tool: block, Args: timed(subject{client, name}, duration)}
	}
	for name, s := range map[string]scenario{
		"an entry":     {withPihole, []write{blockFor("a.example", "", "10m")}},
		"on a server":  {withServer, []write{blockFor("a.example", tablet, "10m")}},
		"an extension": {withPihole, []write{blockFor("a.example", "", "5m"), blockFor("a.example", "", "10m")}},
		"an overlap":   {withPihole, []write{blockFor("a.example", tablet, "5m"), blockFor("b.example", tablet, "10m")}},
		"an undo":      {withPihole, []write{blockFor("a.example", tablet, "10m"), {Tool: undo}}},
		"a pause":      {withPihole, []write{{Tool: pause, Args: args{"enabled": false, "duration": "10m"}}}},
		"a device":     {withBlockList, []write{{Tool: "opnsense_block_device", Args: args{"device": "10.20.30.21", "duration": "10m"}}}},
	} {
		t.Run(name, func(t *testing.T) {
			atEachStep(t, s.build, s.endsAnyway)
		})
	}
}

// withBlockList is a firewall that has what the first block of a device sets up for good.
func withBlockList(t *testing.T) *house {
	h := withFirewall(t)
	h.serve()
	h.OK("opnsense_block_device", args{"device": "10.20.30.99", "duration": "10m"})
	h.keep(10 * time.Minute)
	h.forget()
	return h
}

func withServer(t *testing.T) *house {
	h := withPihole(t)
	h.catalog.Reside()
	return h
}

func (s scenario) endsAnyway(h *house, breakDisk func() func()) {
	original, last := h.snapshot(), s.writes[len(s.writes)-1]
	for _, w := range s.writes[:len(s.writes)-1] {
		h.OK(w.Tool, w.Args)
	}
	before, repair := h.snapshot(), breakDisk()
	if text, ok := h.Do(last.Tool, last.Args); !ok && !strings.Contains(text, "was made, but") {
		h.is(before)
	}
	h.sleep(10 * time.Minute)
	h.catalog.Network.Keepers[0].Once(h.Context())
	repair()
	if !h.journal().Resident {
		h.restart()
	}
	h.keep(time.Minute)
	h.is(original)
}

func TestALastingChangeIsJournalledOrNotMadeWhereverTheDiskFails(t *testing.T) {
	t.Parallel()
	for name, s := range map[string]scenario{
		"a client":    {withPihole, []write{{Tool: "pihole_add_client", Args: args{"client": tablet, "comment": "tablet"}}}},
		"a setting":   {withPihole, []write{{Tool: "pihole_set_dns_record", Args: args{"hostname": "nas.home.arpa", "ip": laptop}}}},
		"an alias":    {withFirewall, []write{{Tool: "opnsense_set_alias", Args: args{"name": "new", "type": "host", "content": "192.0.2.1"}}}},
		"a rule":      {withFirewall, []write{{Tool: toggle, Args: args{"uuid": disabledRule, "enabled": true}}}},
		"an override": {withFirewall, []write{{Tool: "opnsense_set_dns_override", Args: args{"hostname": "x.home.arpa", "ip": laptop}}}},
	} {
		t.Run(name, func(t *testing.T) {
			atEachStep(t, s.build, func(h *house, breakDisk func() func()) {
				before, repair := h.snapshot(), breakDisk()
				text, ok := h.Do(s.writes[0].Tool, s.writes[0].Args)
				repair()
				if !ok && !strings.Contains(text, "was made, but") {
					h.is(before)
				}
				h.restart()
				h.keep(time.Second)
				if c := h.Page("homenet_list_changes", nil).Get(`items.#(tool=="` + s.writes[0].Tool + `")`); ok || c.Get("undoable").Bool() {
					h.OK(undo, args{"change_id": c.Get("change_id").Str}, `"changed":true`)
				}
				h.is(before)
			})
		})
	}
}

func TestAnApplyEndsAsItsResultsSayWhereverTheDiskFails(t *testing.T) {
	t.Parallel()
	atEachStep(t, withFirewall, func(h *house, breakDisk func() func()) {
		h.serve()
		before := h.snapshot()
		h.OK(toggle, args{"uuid": disabledRule, "enabled": true})
		want, repair := h.snapshot(), breakDisk()
		_, applied := h.Do(apply, args{"mode": "apply"})
		text, kept := h.Do(apply, args{"mode": "keep"})
		repair()
		h.sleep(5 * time.Minute)
		eventually(h, "settled", func() bool {
			h.catalog.Network.Keepers[0].Once(h.Context())
			return h.Page("homenet_list_changes", args{"pending": true}).Get(`items.#(tool=="`+apply+`")`).Raw == ""
		})
		if !kept || !applied && strings.Contains(text, `"changed":false`) {
			want = before
			h.OK(apply, args{"mode": "revert"}) // it may never have been applied
		}
		if h.is(want); h.firewall.Staged() {
			h.Fatalf("the saved rules are not those in force, after: %s", text)
		}
	})
}

func TestAConfirmationThatIsInPlaceCountsThoughTheDiskFailsRightAfter(t *testing.T) {
	t.Parallel()
	h := withFirewall(t)
	h.serve()
	h.OK(toggle, args{"uuid": disabledRule, "enabled": true})
	h.OK(apply, args{"mode": "apply"})
	want := h.snapshot()
	var renamed atomic.Bool
	h.journal().Dir().Inject(func(op state.Op, name string) error {
		if renamed.Load() {
			return errDisk
		}
		if op == state.OpRename && strings.HasSuffix(name, ".json") {
			renamed.Store(true)
		}
		return nil
	})
	h.OK(apply, args{"mode": "keep"}, "permanent")
	h.journal().Dir().Inject(nil)
	h.keep(5 * time.Minute)
	h.is(want)
}

func (h *house) failWrites() {
	h.journal().Dir().Inject(func(op state.Op, _ string) error {
		if op == state.OpWrite {
			return errDisk
		}
		return nil
	})
}

func TestWithoutADiskOnlyAServerTakesATimedChange(t *testing.T) {
	t.Parallel()
	h := withPihole(t)
	brief, before := timed(subject{name: "a.example"}, "10m"), h.snapshot()
	h.failWrites()
	h.Fails(block, brief, "nothing was changed", "HOMENET_STATE_DIR")
	h.is(before)

	h.serve()
	h.OK(block, brief, "only if this server is still running")
	h.sleep(10 * time.Minute)
	eventually(t, "ended", func() bool { return h.snapshot() == before })
}
