package server

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/guardian"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/network"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A duty keeps the deadlines of one box: in a guardian where one can run, and
// otherwise in this process.
type duty struct {
	network.Box
	catalog *Catalog
	dir     *state.Dir
	// watch sees an apply through to its confirmation or its rollback.
	watch func(ctx context.Context, id string, ready func()) error
}

// onDutyFile names the newest guardian, which has read everything that the older ones know.
const onDutyFile = "guardian"

// serve does a task. It calls ready once it has what it needs.
func (d duty) serve(ctx context.Context, trial string, ready func()) error {
	if trial != "" {
		return d.watch(d.Permit(ctx, rest.Permit{Tool: "guardian", Write: true, Confirmed: true}), trial, ready)
	}
	unlock, err := d.dir.Lock(ctx, onDutyFile)
	if err != nil {
		return err
	}
	me := rand.Text()
	d.dir.Write(onDutyFile, []byte(me))
	unlock()
	ready()
	d.Settle(ctx, func() bool { return string(d.dir.Read(onDutyFile)) != me })
	return nil
}

// guard hands an entry's deadline over, and says to whom.
func (d duty) guard(e journal.Entry) (string, error) {
	task := guardian.Task{Box: d.Name}
	if e.Trial != nil {
		task.Trial = e.ID
	}
	later := "the next start of homenet-mcp with this state directory does it."
	if !d.dir.Durable() {
		later = "nothing does."
	} else if d.catalog.Detach != nil {
		var refusal guardian.Refusal
		switch err := d.catalog.Detach(task); {
		case err == nil && guardian.Contained():
			return "A guardian process takes it back then, but only while this container runs. If it has stopped, " + later, nil
		case err == nil:
			return "A guardian process takes it back then, even if this client has quit. If this machine is asleep it is done on waking; after a reboot, " + later, nil
		case errors.As(err, &refusal):
			return "", err
		}
	}
	started := make(chan error, 2)
	d.catalog.duties.Go(func() { started <- d.serve(d.catalog.life, task.Trial, func() { started <- nil }) })
	return "No guardian process can run here, so this server takes it back then. If it has quit, " + later, <-started
}

// Resume settles, in the background, what earlier processes left pending.
func (c *Catalog) Resume() {
	for _, d := range c.boxes {
		c.duties.Go(func() {
			if d.Pending() {
				_, _ = d.guard(journal.Entry{}) // there is nobody to tell, and the next start tries again
			}
		})
	}
}

// Guard is the work of a guardian process.
func (c *Catalog) Guard(ctx context.Context, task guardian.Task, ready func()) error {
	i := slices.IndexFunc(c.boxes, func(d duty) bool { return d.Name == task.Box })
	if i < 0 {
		return fmt.Errorf("%s is not configured", tool.Quote(task.Box))
	}
	return c.boxes[i].serve(ctx, task.Trial, ready)
}
