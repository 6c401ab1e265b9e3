package network_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/cli"
	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/testbed"
)

type args = testbed.Args

const (
	undo   = "homenet_undo_change"
	block  = "pihole_block_domain"
	tablet = "192.0.2.7"
	laptop = "192.0.2.8"
)

func pihole(t *testing.T) testbed.Pihole {
	t.Parallel()
	return testbed.NewPihole(t, ftl.New(ftl.Options{Password: testbed.Password}), nil)
}

func made(result gjson.Result) args { return args{"change_id": result.Get("change_id").Str} }

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never: " + what)
		}
	}
}

// settled waits until a change has a status.
func settled(c testbed.Caller, change args, status string) {
	c.Helper()
	eventually(c, status, func() bool {
		changes := c.Page("homenet_list_changes", nil)
		return changes.Get(fmt.Sprintf("items.#(change_id==%q).status", change["change_id"])).Str == status && !changes.Get(`items.#(status=="writing")`).Exists()
	})
}

func TestRandomPiholeWritesAreUndone(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := pihole(t)
			p.Walk(seed, 60, testbed.PiholeWrites("walk"), p.PiholeSnapshot)
		})
	}
}

func TestUndoRefusesWithTheDifference(t *testing.T) {
	p := pihole(t)
	first := made(p.OK(block, args{"domains": "a.example b.example"}))
	p.OK("pihole_update_domain", args{"domain": "b.example", "comment": "mine"})
	p.Fails(undo, first, "nothing was changed", "b.example", `"comment":"mine"`)
	p.Blocked(true, tablet, "a.example")

	p.OK(undo, nil, `"changed":true`)
	p.OK(undo, args{"dry_run": true}, `"dry_run":true`, "a.example")
	second := made(p.OK(undo, first))
	p.Blocked(false, tablet, "a.example")
	p.OK(undo, first, `"changed":false`, "already undone")
	p.Fails(undo, nil, "give change_id")
	p.OK(undo, second)
	p.Blocked(true, tablet, "a.example")

	p.Fails(undo, args{"change_id": "../url"}, "there is no change")
	p.Fails(undo, made(p.OK("pihole_restart_ftl", nil)), "cannot be undone")
}

func TestUndoLeavesLaterRecordsAndGroups(t *testing.T) {
	p := pihole(t)
	record := made(p.OK("pihole_set_dns_record", args{"hostname": "a.lan", "ip": tablet}))
	p.OK("pihole_set_dns_record", args{"hostname": "b.lan", "ip": laptop})
	p.OK(undo, record)
	p.Equal(fmt.Sprint(p.Sim.Config("dns.hosts")), "[192.0.2.8 b.lan]")
	group := made(p.OK("pihole_add_group", args{"name": "Kids"}))
	p.OK(block, args{"domains": "a.example", "groups": "Kids"})
	p.Fails(undo, group, "has since been given", "a.example")
}

func TestAnotherProcessUndoesUnlessReadOnly(t *testing.T) {
	p := pihole(t)
	change := made(p.OK(block, args{"domains": "a.example"}))
	other, _ := testbed.Open(t, p.Env)
	other.Fails(undo, nil, "give change_id")
	p.Env["PIHOLE_READ_ONLY"] = "true"
	reader, _ := testbed.Open(t, p.Env)
	reader.Fails(undo, change, "read-only")
	other.OK(undo, change)
	p.Blocked(false, tablet, "a.example")
}

func TestWithoutAStateDirectory(t *testing.T) {
	t.Parallel()
	p := testbed.NewPihole(t, ftl.New(ftl.Options{Password: testbed.Password}), config.Env{"HOMENET_STATE_DIR": ""})
	p.OK(undo, made(p.OK(block, args{"domains": "a.example"}, "only as long as this process")))
	settled(p.Caller, made(p.OK(block, args{"domains": "b.example", "duration": "1s"}, `"ends":"`, "only if this server is still running")), "expired")
	p.Blocked(false, tablet, "b.example")
}

func TestATimedEntryReturnsToWhatItWas(t *testing.T) {
	p := pihole(t)
	p.OK(block, args{"domains": "a.example", "comment": "old"})
	p.OK(block, args{"domains": "a.example", "duration": "1s"}, `"changed":false`, "nothing will end it")
	p.OK("pihole_update_domain", args{"domain": "a.example", "enabled": false})
	before := p.PiholeSnapshot()
	settled(p.Caller, made(p.OK(block, args{"domains": "a.example b.example", "comment": "new", "duration": "1s"})), "expired")
	p.Equal(p.PiholeSnapshot(), before)
}

func TestTimedEntriesEndEachForItself(t *testing.T) {
	p := pihole(t)
	short := made(p.OK(block, args{"domains": "a.example", "client": tablet, "duration": "3s"}))
	long := made(p.OK(block, args{"domains": "a.example", "client": laptop, "duration": "1h"}))
	p.OK(block, args{"domains": "b.example", "client": tablet})
	settled(p.Caller, short, "expired")
	p.Blocked(false, tablet, "a.example")
	p.Blocked(true, laptop, "a.example")
	p.Blocked(true, tablet, "b.example")
	p.OK(undo, long)
	p.Blocked(false, laptop, "a.example")
}

func TestALaterBlockTakesOverTheEnd(t *testing.T) {
	p := pihole(t)
	first := made(p.OK(block, args{"domains": "a.example b.example c.example", "duration": "3s"}))
	p.OK(block, args{"domains": "a.example"}, `"changed":true`, "end of deny exact a.example")
	longer := made(p.OK(block, args{"domains": "b.example", "duration": "1h"}, `"changed":true`))
	settled(p.Caller, first, "expired")
	p.Blocked(true, tablet, "a.example")
	p.Blocked(true, tablet, "b.example")
	p.Blocked(false, tablet, "c.example")
	p.OK(undo, longer)
	p.Blocked(false, tablet, "b.example")
}

func TestUndoBringsAnEndBack(t *testing.T) {
	p := pihole(t)
	ends := p.OK(block, args{"domains": "a.example", "duration": "1h"}).Get("ends").Str
	p.OK(block, args{"domains": "a.example"})
	p.OK(undo, nil, `"after":"`+ends)
	p.Blocked(true, tablet, "a.example")
	ended := made(p.OK(undo, made(p.Page("homenet_list_changes", args{"pending": true}).Get("items.0"))))
	p.Blocked(false, tablet, "a.example")
	again := made(p.OK(undo, ended, `"ends":"`+ends))
	p.OK("pihole_update_domain", args{"domain": "a.example", "comment": "mine"})
	p.Fails(undo, again, "has been changed since")
}

func TestExpireEndsWhatIsDueAndNothingElse(t *testing.T) {
	p := pihole(t)
	c, catalog := testbed.Open(t, p.Env)
	due := c.OK("pihole_block_domain", testbed.Args{"domains": "due.example", "duration": "1h"}).Get("change_id").Str
	c.OK("pihole_block_domain", testbed.Args{"domains": "later.example", "duration": "1h"})
	catalog.Close()
	err := catalog.Network.Piholes[0].Journal().Update(due, func(e *journal.Entry) { e.Ends = time.Now().Add(-time.Minute) })

	var out strings.Builder
	status := cli.Main([]string{"expire"}, testbed.Environ(p.Env), nil, &out, &out)
	if left := p.Rows("pihole_list_domains", nil, "domain"); err != nil || status != 0 || !strings.Contains(out.String(), due) || left != "later.example" {
		t.Errorf("%v, status %d, %s, and left %s", err, status, &out, left)
	}
}
