package pihole

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
)

func TestGravityOutlastsTheTimeoutOnItsOwnConnection(t *testing.T) {
	t.Parallel()
	b := newBed(t, ftl.Options{GravityTime: 1500 * time.Millisecond})
	b.sim.ServeList("http://lists.example/good", "ads.example")
	b.sim.AddList("block", "http://lists.example/good", "")
	b.sim.AddList("block", "http://lists.example/gone", "")
	opts := b.options()
	opts.Timeout = time.Second
	c := New(opts)
	b.must(b.ping(c))

	var steps []string
	run, err := RunGravity(b.ctx, c.API, func(step string) { steps = append(steps, step) })
	b.must(err)
	equal(t, "done", run.Done, true)
	equal(t, "lists with problems", fmt.Sprint(slices.Collect(maps.Keys(run.Problems))), "[http://lists.example/gone]")
	equal(t, "a step names a list", slices.Contains(steps, "Target: http://lists.example/good"), true)
	b.must(b.ping(c))
}

func TestGravityOutputIsReadAsATerminalWouldShowIt(t *testing.T) {
	b := answering(t, 200, "  [i] Target: u\n  [i] Status: Pending...\r\x1b[K  [\x1b[91m✗\x1b[0m] Status: Not found\n"+
		"      Sample of non-domain entries:\n        - root:x:0:0\n\n  [✗] Unable to build tree")
	var steps []string
	run, err := RunGravity(b.ctx, b.client().API, func(step string) { steps = append(steps, step) })
	b.must(err)
	equal(t, "steps", strings.Join(steps, "|"), "Target: u|Status: Not found|Unable to build tree")
	equal(t, "problems", fmt.Sprint(run.Problems), "map[:[Unable to build tree] u:[Not found]]")
	equal(t, "done", run.Done, false)
}
