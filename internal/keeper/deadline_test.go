package keeper_test

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

func onPihole(t *testing.T, cases map[string]func(*house)) {
	t.Parallel()
	tests := map[string]func(*testing.T){}
	for name, test := range cases {
		tests[name] = func(t *testing.T) {
			h := withPihole(t)
			h.pihole.AddClient(laptop, "", 0, h.pihole.AddGroup("Kids", ""))
			h.pihole.AddDomain("deny", "exact", "casino.example", "", 0)
			test(h)
		}
	}
	together(t, tests)
}

func (h *house) renameGroup(from, to string) {
	h.owner.OK("pihole_update_group", args{"name": from, "new_name": to})
}

func TestADeadlineFollowsARename(t *testing.T) {
	onPihole(t, map[string]func(*house){
		"of its group": func(h *house) {
			h.OK(allow, args{"domains": "casino.example", "groups": "Kids", "duration": "10m"})
			h.renameGroup("Kids", "Children")
			h.blocks(false, laptop, "casino.example")
			h.keep(10 * time.Minute)
			h.blocks(true, laptop, "casino.example")
		},
		"when another group takes the name": func(h *house) {
			h.OK(allow, args{"domains": "casino.example", "groups": "Kids", "duration": "10m"})
			h.renameGroup("Kids", "Children")
			h.owner.OK("pihole_add_group", args{"name": "Kids"})
			h.owner.OK("pihole_add_client", args{"client": tablet, "groups": "Default,Kids"})
			h.owner.OK(allow, args{"domains": "casino.example", "groups": "Kids"})
			h.keep(10 * time.Minute)
			h.blocks(true, laptop, "casino.example")
			h.blocks(false, tablet, "casino.example")
		},
	})
}

func TestAPauseEnds(t *testing.T) {
	off := args{"enabled": false, "duration": "10m"}
	onPihole(t, map[string]func(*house){
		"although a restart has made FTL forget its timer": func(h *house) {
			h.OK(pause, off, "It ends at")
			h.restartFTL()
			h.keep(9 * time.Minute)
			h.blocks(false, tablet, "casino.example")
			h.keep(time.Minute)
			h.blocks(true, tablet, "casino.example")
		},
		"when it was asked for twice": func(h *house) {
			for range 3 {
				h.OK(pause, off, "It ends at")
			}
			h.restartFTL()
			h.keep(10 * time.Minute)
			h.blocks(true, tablet, "casino.example")
		},
		"at the time of the last one": func(h *house) {
			h.OK(pause, off)
			h.OK(pause, args{"enabled": false, "duration": "1h"})
			h.restartFTL()
			h.keep(30 * time.Minute)
			h.blocks(false, tablet, "casino.example")
			h.keep(30 * time.Minute)
			h.blocks(true, tablet, "casino.example")
		},
		"unless the owner has switched blocking off for good": func(h *house) {
			h.OK(pause, off)
			h.owner.OK(pause, args{"enabled": false})
			h.keep(10 * time.Minute)
			h.blocks(false, tablet, "casino.example")
		},
		"early when it is undone after a restart": func(h *house) {
			h.OK(pause, off)
			h.restartFTL()
			h.OK(undo, nil)
			h.blocks(true, tablet, "casino.example")
		},
	})
}

func TestWhatGravityLosesIsMadeAgain(t *testing.T) {
	onPihole(t, map[string]func(*house){
		"an end and a block": func(h *house) {
			h.OK(allow, args{"domains": "casino.example", "duration": "4s"})
			end := h.beginGravity()
			h.keep(4 * time.Second)
			h.OK(block, args{"domains": "ads.example"})
			end()
			h.blocks(false, tablet, "casino.example")
			h.keep(time.Second)
			h.blocks(true, tablet, "casino.example")
			h.blocks(true, tablet, "ads.example")
		},
		"a timed block for one device, which still ends": func(h *house) {
			before, end := h.snapshot(), h.beginGravity()
			h.OK(block, args{"domains": "ads.example", "client": tablet, "duration": "1h"})
			end()
			h.keep(time.Second)
			h.blocks(true, tablet, "ads.example")
			h.blocks(false, laptop, "ads.example")
			h.keep(time.Hour)
			h.is(before)
		},
		"a removal, a rename and an edit": func(h *house) {
			end := h.beginGravity()
			h.OK(remove, args{"domains": "casino.example"})
			h.OK("pihole_update_group", args{"name": "Kids", "new_name": "Children"})
			h.OK("pihole_update_client", args{"client": laptop, "groups": "Children"})
			want := h.snapshot()
			end()
			h.keep(time.Second)
			h.is(want)
		},
		"by a keeper that starts the next day": func(h *house) {
			end := h.beginGravity()
			h.OK(block, args{"domains": "ads.example"})
			end()
			h.restart()
			h.keep(24 * time.Hour)
			h.blocks(true, tablet, "ads.example")
		},
		"but not what the owner has removed": func(h *house) {
			h.OK(block, args{"domains": "ads.example"})
			h.owner.OK(remove, args{"domains": "ads.example"})
			h.keep(time.Second)
			h.beginGravity()()
			h.keep(time.Second)
			h.blocks(false, tablet, "ads.example")
		},
		"nor what we have removed, although it was added when FTL had no stamp": func(h *house) {
			id := h.OK(block, args{"domains": "ads.example"}).Get("change_id").Str
			h.must(h.journal().Update(id, func(e *journal.Entry) { e.Recheck.Generation = 0 }))
			h.OK(remove, args{"domains": "ads.example"})
			for range 2 {
				h.beginGravity()()
				h.keep(time.Second)
			}
			h.blocks(false, tablet, "ads.example")
		},
		"nor what the owner has added again": func(h *house) {
			h.OK(remove, args{"domains": "casino.example"})
			h.sleep(2 * time.Second)
			h.owner.OK(block, args{"domains": "casino.example"})
			h.beginGravity()()
			h.keep(time.Second)
			h.blocks(true, tablet, "casino.example")
		},
	})
}

func TestTheOwnersOwnEntryOutlastsOurDeadline(t *testing.T) {
	name := args{"domains": "ads.example"}
	after := func(removal func(*house)) func(*house) {
		return func(h *house) {
			h.OK(block, args{"domains": "ads.example", "duration": "10m"})
			removal(h)
			h.sleep(2 * time.Second)
			h.owner.OK(block, name)
			h.keep(10 * time.Minute)
			h.blocks(true, tablet, "ads.example")
		}
	}
	onPihole(t, map[string]func(*house){
		"after we removed ours":          after(func(h *house) { h.OK(remove, name) }),
		"after the owner removed ours":   after(func(h *house) { h.owner.OK(remove, name) }),
		"after gravity has freed its id": after(func(h *house) { h.OK(remove, name); h.beginGravity()() }),
	})
}

func TestAnEntryThatTheOwnerHasMovedStaysAndIsNamed(t *testing.T) {
	t.Parallel()
	h := withPihole(t)
	h.pihole.AddGroup("Kids", "")
	h.OK(block, args{"domains": "ads.example", "groups": "Kids", "duration": "10m"})
	h.owner.OK("pihole_update_domain", args{"domain": "ads.example", "groups": "Default"})
	h.keep(10 * time.Minute)
	h.blocks(true, tablet, "ads.example")
	h.Text("homenet_list_changes", nil, `left as they are: "deny exact ads.example".`)
}

func TestARepairThatNoKeeperMakesIsReported(t *testing.T) {
	t.Parallel()
	h := withPihole(t)
	end := h.beginGravity()
	h.OK(block, args{"domains": "ads.example"})
	end()
	for _, step := range [][2]string{{"doctor", "no keeper runs with these settings"}, {"expire", "Settled recent changes"}} {
		if out, _ := h.command(step[0]); !strings.Contains(out, step[1]) {
			t.Errorf("%s: %s", step[0], out)
		}
	}
	h.blocks(true, tablet, "ads.example")
	h.Text("homenet_list_changes", nil, "It was made again")
}

func TestAServerThatQuitsLeavesAKeeper(t *testing.T) {
	t.Parallel()
	h := withPihole(t)
	h.OK(block, args{"domains": "ads.example", "duration": "10m"})
	h.restart()
	var launches atomic.Int64
	h.catalog.Keeping.Launch = func(string) error {
		launches.Add(1) // and it dies at once
		return nil
	}
	h.catalog.Network.Keepers[0].Supervise()
	eventually(t, "launched", func() bool { return launches.Load() > 0 })
	before := launches.Load()
	if h.catalog.Close(); launches.Load() == before {
		t.Error("the keeper that died was not replaced")
	}
}

func TestOurEntryStillEndsAfterItsRemovalIsUndone(t *testing.T) {
	t.Parallel()
	h := withPihole(t)
	h.OK(block, args{"domains": "ads.example", "duration": "10m"})
	h.OK(remove, args{"domains": "ads.example"})
	h.OK(undo, nil)
	h.blocks(true, tablet, "ads.example")
	h.keep(10 * time.Minute)
	h.blocks(false, tablet, "ads.example")
}

func TestUndoingARemovalDoesNotBringBackWhatHasEnded(t *testing.T) {
	t.Parallel()
	h := withPihole(t)
	h.OK(block, args{"domains": "ads.example", "duration": "10m"})
	removal := h.OK(remove, args{"domains": "ads.example"}).Get("change_id").Str
	h.keep(10 * time.Minute)
	h.Fails(undo, args{"change_id": removal}, "whose time is up")
	h.blocks(false, tablet, "ads.example")
}

func TestOverlappingBlocksForADeviceLeaveNothing(t *testing.T) {
	overlap := func(client, first, second string) func(*house) {
		return func(h *house) {
			before := h.snapshot()
			h.OK(block, args{"domains": "a.example", "client": client, "duration": first})
			h.OK(block, args{"domains": "b.example", "client": client, "duration": second})
			h.keep(10 * time.Minute)
			h.blocks(first == "20m", client, "a.example")
			h.blocks(second == "20m", client, "b.example")
			h.keep(10 * time.Minute)
			h.is(before)
		}
	}
	onPihole(t, map[string]func(*house){
		"the first ends first":    overlap(tablet, "10m", "20m"),
		"the first ends last":     overlap(tablet, "20m", "10m"),
		"both end at once":        overlap(tablet, "10m", "10m"),
		"on a row that was there": overlap(laptop, "10m", "20m"),
		"after the group's renaming": func(h *house) {
			before := h.snapshot()
			h.OK(block, args{"domains": "a.example", "client": tablet, "duration": "10m"})
			h.renameGroup("Only "+tablet, "Tablet")
			h.keep(10 * time.Minute)
			h.blocks(false, tablet, "a.example")
			h.is(before)
		},
	})
}

func TestTheKeepersActionsAreAudited(t *testing.T) {
	t.Parallel()
	h := withPihole(t)
	h.OK(block, args{"domains": "ads.example", "duration": "10m"})
	var events []tool.Event
	h.catalog.Audit(func(e tool.Event) { events = append(events, e) })
	h.keep(time.Minute)
	h.keep(9 * time.Minute)
	if len(events) != 1 || events[0].Tool != "keeper" || !events[0].Write {
		t.Errorf("audited %+v", events)
	}
}
