package keeper_test

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/testbed"
)

var errDisk = errors.New("the disk has failed")

// breakDisk makes the nth read, write, sync, rename or removal fail, and if lasting, all after it.
func (h *house) breakDisk(n int64, lasting bool) (repair func() (reached bool)) {
	var steps atomic.Int64
	dir := h.journal().Dir()
	dir.Inject(func(state.Op, string) error {
		if step := steps.Add(1); step == n || lasting && step > n {
			return errDisk
		}
		return nil
	})
	return func() bool {
		dir.Inject(nil)
		return steps.Load() >= n
	}
}

// atEachStep runs try with the disk failing at its first step, then its second, and so on to its last.
func atEachStep(t *testing.T, build func(*testing.T) *house, try func(h *house, breakDisk func() (repair func()))) {
	for _, lasting := range []bool{false, true} {
		t.Run(fmt.Sprint("lasting=", lasting), func(t *testing.T) {
			t.Parallel()
			h := build(t)
			n := int64(0)
			defer func() { t.Log("the last failure was at step", n) }()
			for reached := true; reached; {
				n++
				h.forget()
				try(h, func() func() {
					repair := h.breakDisk(n, lasting)
					return func() { reached = repair() }
				})
			}
			if n < 5 {
				t.Error("the change hardly used the disk")
			}
		})
	}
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
		return write{Tool: block, Args: args{"domains": name, "client": client, "duration": duration}}
	}
	for name, s := range map[string]scenario{
		"an entry":     {withPihole, []write{blockFor("a.example", "", "10m")}},
		"an extension": {withPihole, []write{blockFor("a.example", "", "5m"), blockFor("a.example", "", "10m")}},
		"an overlap":   {withPihole, []write{blockFor("a.example", tablet, "5m"), blockFor("b.example", tablet, "10m")}},
		"an undo":      {withPihole, []write{blockFor("a.example", tablet, "10m"), {Tool: undo}}},
		"a pause":      {withPihole, []write{{Tool: pause, Args: args{"enabled": false, "duration": "10m"}}}},
		"a device":     {withBlockList, []write{{Tool: "opnsense_block_device", Args: args{"device": "10.20.30.21", "duration": "10m"}}}},
	} {
		for _, server := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s, server=%t", name, server), func(t *testing.T) {
				t.Parallel()
				atEachStep(t, s.build, func(h *house, breakDisk func() func()) { s.endsAnyway(h, breakDisk, server) })
			})
		}
	}
}

// withBlockList is a firewall that has what the first block of a device sets up for good.
func withBlockList(t *testing.T) *house {
	h := withFirewall(t)
	h.serve()
	h.OK("opnsense_block_device", args{"device": "10.20.30.99", "duration": "10m"})
	h.keep(10 * time.Minute)
	return h
}

func (s scenario) endsAnyway(h *house, breakDisk func() func(), server bool) {
	h.journal().Resident = server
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
	if !server {
		h.restart()
	}
	h.keep(time.Minute)
	h.is(original)
}

func TestALastingChangeIsJournalledOrNotMadeWhereverTheDiskFails(t *testing.T) {
	t.Parallel()
	for name, s := range map[string]scenario{
		"a client":    {withPihole, []write{{Tool: "pihole_set_client", Args: args{"client": tablet, "comment": "tablet"}}}},
		"a setting":   {withPihole, []write{{Tool: "pihole_set_dns_record", Args: args{"name": "nas.home.arpa", "ip": laptop}}}},
		"an alias":    {withFirewall, []write{{Tool: "opnsense_set_alias", Args: args{"name": "new", "type": "host", "content": "192.0.2.1"}}}},
		"a rule":      {withFirewall, []write{{Tool: toggle, Args: args{"uuid": disabledRule, "enabled": true}}}},
		"an override": {withFirewall, []write{{Tool: "opnsense_set_dns_override", Args: args{"hostname": "x.home.arpa", "ip": laptop}}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			atEachStep(t, s.build, func(h *house, breakDisk func() func()) {
				before, repair := h.snapshot(), breakDisk()
				text, ok := h.Do(s.writes[0].Tool, s.writes[0].Args)
				repair()
				if !ok && !strings.Contains(text, "was made, but") {
					h.is(before)
				}
				h.restart()
				h.keep(time.Second)
				if id := h.Page("homenet_list_changes", nil).Get(`items.#(status=="done").change_id`).Str; id != "" || ok {
					h.OK(undo, args{"change_id": id}, `"changed":true`)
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
		h.OK(toggle, args{"uuid": disabledRule, "enabled": h.toggled()})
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

// toggled returns the state that disabledRule does not have.
func (h *house) toggled() bool {
	return h.OK(toggle, args{"uuid": disabledRule, "enabled": true, "dry_run": true}).Get("changed").Bool()
}

func TestATrialWhoseEntryCannotBeReadIsRolledBack(t *testing.T) {
	t.Parallel()
	h := withFirewall(t)
	h.serve()
	before := h.snapshot()
	h.OK(toggle, args{"uuid": disabledRule, "enabled": true})
	h.OK(apply, args{"mode": "apply"})
	defer h.breakDisk(1, true)()
	h.sleep(5 * time.Minute)
	eventually(t, "rolled back", func() bool { return h.snapshot() == before && !h.firewall.Staged() })
}

func TestAConfirmationThatCannotBeSavedSaysWhatWillHappen(t *testing.T) {
	t.Parallel()
	h := withFirewall(t)
	h.serve()
	h.OK(toggle, args{"uuid": disabledRule, "enabled": true})
	h.OK(apply, args{"mode": "apply"})
	h.failWrites()
	h.Fails(apply, args{"mode": "keep"}, errDisk.Error(), "rolled back at")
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
	timed, before := args{"domains": "a.example", "duration": "10m"}, h.snapshot()
	h.failWrites()
	h.Fails(block, timed, "nothing was changed", "HOMENET_STATE_DIR")
	h.is(before)

	h.serve()
	h.OK(block, timed, "only if this server is still running")
	h.sleep(10 * time.Minute)
	eventually(t, "ended", func() bool { return h.snapshot() == before })
}
