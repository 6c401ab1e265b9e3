package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// The firewall has one configuration and no list of pending changes, so the
// journal is the only record of which of our edits pf has yet to load. Every
// change to rules and port forwards since the last apply is staged, undos too.
// What they come to together leads from the rules in force to the saved ones.

// A staging is our changes that are saved and not applied.
type staging struct {
	changes []journal.Change
	ids     []string
	net     []journal.Record // what they come to, together
	trial   *journal.Entry   // the apply that is neither confirmed nor rolled back
	kept    []journal.Entry  // confirmed applies whose changes are still marked as staged
}

// staged fails when the journal cannot be read, since anything may then be staged.
func (b *Box) staged() (s staging, err error) {
	changes, damaged, err := b.journal.Load(func(e journal.Entry) bool { return e.Staged || e.OnTrial() })
	for _, d := range damaged {
		if err == nil && b.mayBeStaged(d.ID) {
			err = d
		}
	}
	if err != nil {
		return s, fmt.Errorf("nothing was changed, since it is not known which rule changes are staged: %w", err)
	}
	var applied []string
	for _, c := range changes {
		if c.OnTrial() {
			s.trial = &c.Entry
		} else if c.Trial != nil {
			s.kept, applied = append(s.kept, c.Entry), append(applied, c.Trial.Covers...)
		}
	}
	s.changes = slices.DeleteFunc(changes, func(c journal.Change) bool { return c.Trial != nil || slices.Contains(applied, c.ID) })
	s.ids = tool.Each(s.changes, func(c journal.Change) string { return c.ID })
	s.net, err = netOf(s.changes)
	return s, err
}

// mayBeStaged is false for a damaged change whose edits can be read, and were all live at once.
func (b *Box) mayBeStaged(id string) bool {
	records, err := b.journal.Records(id)
	if err != nil {
		e, err := b.journal.Get(id)
		return err != nil || e.Staged || e.Trial != nil
	}
	return slices.ContainsFunc(records, func(r journal.Record) bool {
		m, unknown := modelNamed(r.Kind)
		if unknown != nil {
			return r.Kind != entryKind{}.Name() && r.Kind != (&serviceKind{}).Name()
		}
		return m.isStaged()
	})
}

// unstage journals that changes need no apply.
func (b *Box) unstage(ids ...string) error {
	for _, id := range ids {
		if err := b.journal.Update(id, func(e *journal.Entry) { e.Staged = false }); err != nil {
			return err
		}
	}
	return nil
}

// staging returns what is staged, for a work that depends on it. It refuses while a rollback may yet reload the rules.
func (w *work) staging(ctx context.Context) (staging, error) {
	if w.stagedNow != nil {
		return *w.stagedNow, nil
	}
	s, err := w.box.staged()
	if err != nil {
		return s, err
	}
	if s.trial != nil {
		return s, fmt.Errorf("nothing was changed: the apply of revision %s awaits confirmation. "+
			"First call opnsense_apply_firewall_changes with mode=keep or mode=revert", s.trial.Trial.Revision)
	}
	var inForce []string
	for _, e := range s.kept {
		inForce = slices.Concat(inForce, e.Trial.Covers, []string{e.ID})
	}
	if len(s.net) > 0 && w.reloadedElsewhere(ctx, s.net) {
		w.Notef("The filter has been reloaded by other means, which put the staged changes %s in force.", tool.Some(s.ids))
		inForce, s = append(inForce, s.ids...), staging{}
	}
	if rest.PermitOf(ctx).Write {
		if err := w.box.unstage(inForce...); err != nil {
			return s, fmt.Errorf("nothing was changed: %w", err)
		}
	}
	w.stagedNow = &s
	return s, nil
}

// mayReload refuses a write that reloads the filter, if that would load our staged edits unguarded.
func (w *work) mayReload(ctx context.Context) error {
	s, err := w.staging(ctx)
	if err == nil && len(s.net) > 0 {
		return fmt.Errorf("nothing was changed: this reloads the filter, which would also load the staged changes %s with no rollback. "+
			"First call opnsense_apply_firewall_changes, with mode=apply or mode=revert", tool.Some(s.ids))
	}
	return err
}

// stage prepares for edits that are saved but not loaded.
func (w *work) stage(ctx context.Context) error {
	s, err := w.staging(ctx)
	if err != nil {
		return err
	}
	net, err := netOf(append(slices.Clone(s.changes), journal.Change{Records: w.records()}))
	if err != nil {
		return err
	}
	if len(net) == 0 || w.discardsAll {
		w.Finally(func() error { return w.box.unstage(s.ids...) })
		w.Notef("That leaves the rules as they were at the last apply, so nothing needs applying. " +
			"If the filter has been reloaded by other means since, apply with confirm=true.")
		return nil
	}
	w.Stage()
	w.Notef("This is only staged. Next: opnsense_apply_firewall_changes puts it in force.")
	if !rest.PermitOf(ctx).Write {
		return nil
	}
	var g tool.Gather
	tool.Go(&g, "loaded rules", func() (struct{}, error) { return struct{}{}, w.noteLoaded(ctx) })
	if len(s.net) == 0 {
		tool.Go(&g, "history", func() (struct{}, error) { return struct{}{}, w.box.noteBaseRevision(ctx) })
	}
	if err := g.Wait(); err != nil {
		return fmt.Errorf("nothing was changed: %w", err)
	}
	return nil
}

// unstageIfLast is for the undo of a staged change that finds nothing of it on the firewall.
// Later staged changes may start from it, and then it stays in the sequence.
func (w *work) unstageIfLast(id string) {
	w.Finally(func() error {
		s, err := w.box.staged()
		if err != nil || cmp.Or(tool.Slice(s.ids, max(0, len(s.ids)-1), 1)...) != id {
			return err
		}
		return w.box.unstage(id)
	})
}

// undoesStaged reports whether the work takes back changes that have never been in force.
func (w *work) undoesStaged() bool {
	if w.undo == nil || w.stagedNow == nil {
		return false
	}
	id := w.undo.Entry.ID // none when several are discarded
	return id == "" || slices.Contains(w.stagedNow.ids, id)
}
