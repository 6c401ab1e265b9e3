package opnsense

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// Before 26.7 the firewall has a rollback timer of its own, which restores
// the filter rules of a revision even when this machine has gone.

// baseFile holds the id of the firewall's last revision from before our staged changes.
const baseFile = "base-revision"

// noteBaseRevision is called before the first change is staged. An older id must not stay, or the timer would restore too much.
func (b *Box) noteBaseRevision(ctx context.Context) error {
	history, unread := b.api.ListBackups(ctx, "this") // if that fails, the apply says that the timer is not armed
	err := b.state.Remove(baseFile)
	if err == nil && unread == nil && len(history.Items) > 0 {
		b.state.Cache(baseFile, []byte(history.Items[0].ID))
	}
	return err
}

// timerRevision returns what the firewall's own timer should restore, or why it cannot be used.
// It finds its file only by the history's id, not by the revision that a savepoint returns.
func (b *Box) timerRevision(ctx context.Context, staged []journal.Change) (revision, why string) {
	base, err := b.state.Read(baseFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err.Error()
	}
	b.awaitTimer()
	// Cancelling a timer that does not run is harmless, and 26.7 takes a revision without arming anything.
	if err := b.api.CancelRollback(ctx, "0"); opn.Absent(err) {
		return "", "this release has none"
	} else if err != nil {
		return "", err.Error()
	}
	history, err := b.api.ListBackups(ctx, "this")
	if err != nil {
		return "", err.Error()
	}
	since := slices.IndexFunc(history.Items, func(i opnsense.Item) bool { return i.ID == string(base) })
	if since < 1 {
		return "", "its history has no revision from before the staged changes"
	}
	for _, later := range history.Items[:since] {
		if later.Username != history.Items[since-1].Username {
			return "", "it would also take back what " + tool.Quote(later.Username) + " saved meanwhile"
		}
	}
	if since > countEdits(staged) { // the owner may share the key's user, and this machine
		return "", "it would also take back what was saved by other means meanwhile"
	}
	return strings.TrimSuffix(strings.TrimPrefix(string(base), "config-"), ".xml"), ""
}

// countEdits returns the most revisions that the changes can have added to the firewall's history.
func countEdits(changes []journal.Change) (n int) {
	for _, c := range changes {
		for _, r := range c.Records {
			n += len(r.Edits)
		}
	}
	return n
}

// timerFile holds the time by which the timer that was last cancelled has ended.
const timerFile = "timer-free"

// stopTimer cancels the firewall's own rollback. That looks once a second whether it
// has been cancelled, and until then the next apply would silently get no timer.
func (b *Box) stopTimer(ctx context.Context, t *journal.Trial) error {
	if t.Timer == "" {
		return nil
	}
	err := b.api.CancelRollback(ctx, t.Timer)
	b.state.Cache(timerFile, []byte(time.Now().Add(timerLag).Format(time.RFC3339Nano)))
	return err
}

const timerLag = 1500 * time.Millisecond

// awaitTimer waits the whole lag if it cannot tell when a timer was cancelled.
func (b *Box) awaitTimer() {
	text, err := b.state.Read(timerFile)
	if errors.Is(err, fs.ErrNotExist) {
		return
	}
	free, err := time.Parse(time.RFC3339Nano, string(text))
	if err != nil {
		free = time.Now().Add(timerLag)
	}
	time.Sleep(min(time.Until(free), timerLag))
}
