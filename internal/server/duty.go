package server

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/guardian"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/network"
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

// The newest guardian has read everything that older ones know, so it names
// itself in a file and they leave. One that a mere start has summoned may have
// credentials that do not work, so it relieves only others of its sort.
const (
	newestFile        = "guardian"
	newestResumedFile = "guardian-resumed"
	// onDutyLock is held for as long as any guardian lives.
	onDutyLock = "on-duty"
	// provenLock is shared by the guardians that a mere start cannot relieve.
	provenLock = "guardian-proven"
)

// serve does a task. It calls ready once it has what it needs.
func (d duty) serve(ctx context.Context, task guardian.Task, ready func()) error {
	if task.Trial != "" {
		var watched bool
		err := d.watch(d.Permit(ctx, network.GuardianPermit), task.Trial, func() { watched = true; ready() })
		if err == nil || !watched {
			return err
		}
		task.Resumed, ready = true, func() {} // the rollback failed, and is retried like anything overdue
	}
	file, me := newestFile, rand.Text()
	if task.Resumed {
		file = newestResumedFile
	} else if unlock, err := d.dir.Share(ctx, provenLock); err == nil {
		defer unlock()
	}
	unlock, err := d.dir.Lock(ctx, file)
	if err != nil {
		return err
	}
	d.dir.Write(file, []byte(me))
	unlock()
	ready()

	ctx, done := context.WithCancel(ctx)
	defer done()
	go func() {
		if unlock, err := d.dir.Lock(ctx, onDutyLock); err == nil {
			<-ctx.Done()
			unlock()
		}
	}()
	d.Settle(ctx, func() bool { return string(d.dir.Read(file)) != me })
	return nil
}

// unattended reports whether a change is pending that no guardian is seeing to.
func (d duty) unattended(ctx context.Context) bool {
	pending := d.Journal.OpenWhere(journal.Entry.Pending)
	if d.ReadOnly != nil || len(pending) == 0 {
		return false
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Millisecond)
	defer cancel()
	if unlock, err := d.dir.Lock(ctx, onDutyLock); err == nil {
		unlock()
		return true
	}
	return slices.ContainsFunc(pending, func(e journal.Entry) bool {
		return e.Status == journal.Writing || e.Trial != nil || time.Now().After(e.Ends)
	})
}

// guard hands an entry's deadline over, and says to whom.
func (d duty) guard(e journal.Entry) (string, error) {
	task := guardian.Task{Box: d.Name}
	if e.Trial != nil {
		task.Trial = e.ID
	}
	return d.summon(task)
}

func (d duty) summon(task guardian.Task) (string, error) {
	later := "the next start of homenet-mcp with this state directory does it."
	if !d.dir.Durable() {
		later = "nothing does."
	} else if d.catalog.Detach != nil {
		var refusal guardian.Refusal
		switch err := d.catalog.Detach(task); {
		case err == nil && guardian.Relayed():
			return "A guardian process takes it back then, or, if this client has quit, a container that the launcher leaves running for it. After a restart of the machine or the container engine, " + later, nil
		case err == nil && guardian.Contained():
			return "A guardian process takes it back then, but only while this container runs. If it has stopped, " + later, nil
		case err == nil:
			return "A guardian process takes it back then, even if this client has quit. If this machine is asleep it is done on waking; after a reboot, " + later, nil
		case errors.As(err, &refusal):
			return "", err
		}
	}
	started := make(chan error, 2)
	d.catalog.duties.Go(func() { started <- d.serve(d.catalog.life, task, func() { started <- nil }) })
	return "No guardian process can run here, so this server takes it back then. If it has quit, " + later, <-started
}

// Resume settles, in the background, what earlier processes left pending.
func (c *Catalog) Resume() {
	for _, d := range c.boxes {
		c.duties.Go(func() {
			if d.unattended(c.life) {
				_, _ = d.summon(guardian.Task{Box: d.Name, Resumed: true}) // there is nobody to tell, and the next start tries again
			}
		})
	}
}

// Keep does a guardian's work for every box, until nothing is pending or another guardian takes over.
func (c *Catalog) Keep(ctx context.Context) {
	var all sync.WaitGroup
	for _, d := range c.boxes {
		if d.ReadOnly == nil && len(d.Journal.OpenWhere(journal.Entry.Pending)) > 0 {
			all.Go(func() { _ = d.serve(ctx, guardian.Task{Resumed: d.hasProven(ctx)}, func() {}) }) // what is left shows in the journal
		}
	}
	all.Wait()
}

// hasProven reports whether a guardian lives that a mere start cannot relieve.
// It gives one that has just been relieved the time to leave.
func (d duty) hasProven(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	unlock, err := d.dir.Lock(ctx, provenLock)
	if err == nil {
		unlock()
	}
	return err != nil
}

// Guard is the work of a guardian process.
func (c *Catalog) Guard(ctx context.Context, task guardian.Task, ready func()) error {
	i := slices.IndexFunc(c.boxes, func(d duty) bool { return d.Name == task.Box })
	if i < 0 {
		return fmt.Errorf("%s is not configured", tool.Quote(task.Box))
	}
	return c.boxes[i].serve(ctx, task, ready)
}
