package apply

import (
	"context"
	"errors"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/write"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// load reloads the filter, and checks that pf took the rules and that they let us in.
func load(ctx context.Context, w *write.Work, timer string, edits []store.ItemEdit) error {
	b := w.Firewall
	watch := opn.WatchRejection(ctx, b.API())
	if err := b.API().ApplyRules(ctx, timer); err != nil {
		return fmt.Errorf("the apply failed: %w", err)
	}
	if err := loadServices(ctx, w, edits); err != nil {
		return fmt.Errorf("the apply failed: %w", err)
	}
	if err := b.Client.Probe(ctx); err != nil {
		return fmt.Errorf("with the new rules, a new connection to the firewall failed (%w)", err)
	}

	var g gather.Group
	loaded := gather.Get(ctx, &g, "rules", b.API().GetRuleCounters)
	unchecked, unread := watch.Check(ctx), g.Wait()
	if _, rejected := errors.AsType[opn.Rejection](unchecked); rejected {
		return unchecked
	}
	if err := errors.Join(unchecked, unread); err != nil {
		w.Notef("Whether pf loaded the rules could not be checked in full: %v.", err)
	}
	if unread != nil {
		return nil //nolint:nilerr // the result says so, and the trial goes on
	}
	c := write.CompareLoaded(edits, *loaded)
	if c.Left != nil {
		return fmt.Errorf("pf still has %s, so it did not load the new rules", tool.Some(c.Left))
	}
	if c.Missing != nil && !c.Gained {
		// Leaving a rule out is no reason to roll back, unless a rejection could have gone unseen.
		if sees, err := b.Client.SeesRejections(ctx); !sees || unchecked != nil {
			return errors.Join(err, fmt.Errorf("pf did not load %s. It rejected the ruleset, or the rule names something that is not there. "+
				"With the privilege \"Diagnostics: Log: Firewall: General\" this server could tell which", tool.Some(c.Missing)))
		}
	}
	if c.Missing != nil {
		w.Notef("No effect for now: %s. The firewall leaves out a rule whose interface, gateway or alias is missing or down.", tool.Some(c.Missing))
	}
	return nil
}

func loadService(ctx context.Context, fw *remote.Firewall, m *store.Model) error {
	return rest.Exec(remote.Permitting(ctx, m.Load), fw.API().Do, &rest.Request{Op: m.Load})
}

// loadServices puts staged edits in force in their services, and checks that each came back.
func loadServices(ctx context.Context, w *write.Work, edits []store.ItemEdit) error {
	for _, m := range store.LoadedApart(edits) {
		if err := loadService(ctx, w.Firewall, m); err != nil {
			return err
		}
		if err := w.KindOf(m).AwaitService(m.Permit(ctx)); err != nil {
			return err
		}
	}
	return nil
}

// reloadServices reconfigures the services after a rollback. It tries every one, and waits for none.
func (b Applier) reloadServices(ctx context.Context, records []journal.Record) error {
	edits, failed := store.EditsOf(records)
	for _, m := range store.LoadedApart(edits) {
		failed = errors.Join(failed, loadService(ctx, b.Firewall, m))
	}
	return failed
}
