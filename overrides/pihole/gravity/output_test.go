package gravity_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	overrides "github.com/homenetmcp/homenet-mcp/overrides/pihole"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
)

func TestGravityOutlastsTheTimeoutOnItsOwnConnection(t *testing.T) {
	t.Parallel()
	b := ftltest.New(t, ftl.Options{GravityTime: 1500 * time.Millisecond})
	b.Sim.ServeList("http://lists.example/good", "ads.example")
	b.Sim.AddList("block", "http://lists.example/good", "")
	b.Sim.AddList("block", "http://lists.example/gone", "")
	opts := b.Options()
	opts.Timeout = time.Second
	c := overrides.New(opts)
	b.Must(b.Ping(c))

	var steps []string
	run, err := gravity.Run(b.Ctx, c.API, func(step string) { steps = append(steps, step) })
	b.Must(err)
	ftltest.Equal(t, "done", run.Done, true)
	ftltest.Equal(t, "lists with problems", fmt.Sprint(slices.Collect(maps.Keys(run.Problems))), "[http://lists.example/gone]")
	ftltest.Equal(t, "a step names a list", slices.Contains(steps, "Target: http://lists.example/good"), true)
	b.Must(b.Ping(c))
}

func TestGravityOutputIsReadAsATerminalWouldShowIt(t *testing.T) {
	b := ftltest.Answering(t, 200, "  [i] Target: u\n  [i] Status: Pending...\r\x1b[K  [\x1b[91m✗\x1b[0m] Status: Not found\n"+
		"      Sample of non-domain entries:\n        - root:x:0:0\n\n  [✗] Unable to build tree")
	var steps []string
	run, err := gravity.Run(b.Ctx, b.Client().API, func(step string) { steps = append(steps, step) })
	b.Must(err)
	ftltest.Equal(t, "steps", strings.Join(steps, "|"), "Target: u|Status: Not found|Unable to build tree")
	ftltest.Equal(t, "problems", fmt.Sprint(run.Problems), "map[:[Unable to build tree] u:[Not found]]")
	ftltest.Equal(t, "done", run.Done, false)
}
