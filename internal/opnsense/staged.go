package opnsense

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// The firewall has one configuration and no list of pending changes, so the
// journal is the only record of which of our edits pf has yet to load.

// A staging is our changes that are saved and not applied.
type staging struct {
	ids []string
	net []journal.Record // what they come to, together
}

func (b *Box) staged() (s staging, err error) {
	for _, e := range b.journal.OpenWhere(func(e journal.Entry) bool { return e.Staged && e.Stands() }) {
		records, err := b.journal.Records(e.ID)
		if err != nil {
			return s, err
		}
		s.ids, s.net = append(s.ids, e.ID), append(s.net, records...)
	}
	s.net = journal.Compose(s.net)
	return s, nil
}

// unstage journals what became of staged changes.
func (b *Box) unstage(ids []string, status journal.Status) {
	for _, id := range ids {
		if e, err := b.journal.Get(id); err == nil {
			e.Staged, e.Status = false, status
			b.journal.Save(e)
			if first, err := b.journal.Get(e.Undoes); err == nil && !e.Stands() {
				first.Status = journal.Done
				b.journal.Save(first)
			}
		}
	}
}

// loadable reports whether pf would list a state of a filter rule.
func loadable(rule *item) bool { return rule != nil && rule.Fields["enabled"] == "1" }

// reloadedElsewhere reports whether pf shows a staged edit to be in force. It shows only which rules it has.
func (b *Box) reloadedElsewhere(ctx context.Context) bool {
	s, _ := b.staged()
	edits, _ := b.editsOf(s.net)
	loaded, err := b.api.GetRuleCounters(ctx)
	return err == nil && slices.ContainsFunc(edits, func(e itemEdit) bool {
		_, isLoaded := loaded.Stats[e.Subject().UUID]
		return e.kind.model == ruleModel && loadable(e.Before) != loadable(e.After) && isLoaded == loadable(e.After)
	})
}

// openTrial returns the apply that is neither confirmed nor rolled back.
func (b *Box) openTrial() (journal.Entry, bool) {
	for _, e := range b.journal.OpenWhere(func(e journal.Entry) bool { return e.Trial != nil && e.Pending() }) {
		return e, true
	}
	return journal.Entry{}, false
}

// noTrial refuses to touch the rules while a rollback may yet reload them.
func (b *Box) noTrial() error {
	if e, open := b.openTrial(); open {
		return fmt.Errorf("nothing was changed: the apply of revision %s awaits confirmation. First call opnsense_apply_firewall_changes with mode=cancel_rollback or mode=revert", e.Trial.Revision)
	}
	return nil
}

// mayReload refuses a write that reloads the filter, if that would load our staged edits unguarded.
func (b *Box) mayReload() error {
	if err := b.noTrial(); err != nil {
		return err
	}
	s, err := b.staged()
	if len(s.net) > 0 {
		return fmt.Errorf("nothing was changed: this reloads the filter, which would also load the staged changes %s with no rollback. "+
			"First call opnsense_apply_firewall_changes, with mode=apply or mode=revert", tool.Some(s.ids))
	}
	return err
}

// baseFile holds the id of the firewall's last revision from before our staged changes.
const baseFile = "base-revision"

// stage prepares for an edit that is saved but not loaded.
func (w *work) stage(ctx context.Context) error {
	b := w.box
	if err := b.noTrial(); err != nil {
		return err
	}
	w.Stage()
	if u := w.undo; u != nil && u.Entry.Staged && !u.InForce {
		w.Notef("That change was only staged, so nothing needs applying. If the filter has been reloaded by other means since, apply with confirm=true.")
	} else {
		w.Notef("This is only staged. Next: opnsense_apply_firewall_changes puts it in force.")
	}
	s, err := b.staged()
	if len(s.net) == 0 && rest.PermitOf(ctx).Write {
		b.state.Remove(baseFile)
		// Without the privilege for this, only the firewall's own timer is lost.
		if history, _ := b.api.ListBackups(ctx, "this"); len(history.Items) > 0 {
			b.state.Write(baseFile, []byte(history.Items[0].ID))
		}
	}
	return err
}

// timerRevision returns what the firewall's own timer should restore, or why it cannot be used.
// It finds its file only by the history's id, not by the revision that a savepoint returns.
func (b *Box) timerRevision(ctx context.Context) (revision, why string) {
	base := string(b.state.Read(baseFile))
	revision = strings.TrimSuffix(strings.TrimPrefix(base, "config-"), ".xml")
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
	since := slices.IndexFunc(history.Items, func(i opnsense.Item) bool { return i.ID == base })
	if since < 1 {
		return "", "its history has no revision from before the staged changes"
	}
	for _, later := range history.Items[:since] {
		if later.Username != history.Items[since-1].Username {
			return "", "it would also take back what " + tool.Quote(later.Username) + " saved meanwhile"
		}
	}
	return revision, ""
}
