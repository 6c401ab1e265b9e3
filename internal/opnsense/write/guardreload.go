package write

import (
	"context"
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	schema "github.com/homenetmcp/homenet-mcp/internal/opnsense/model"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/ruleset"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// reloadsAside reports whether the work reloads the filter as a side effect of something else.
func (w *Work) reloadsAside() bool {
	starts := func(e change.Edit[store.ServiceState]) bool {
		return e.After != nil && e.After.Running && e.After.ReloadsFilter()
	}
	return w.Reloads || w.Services != nil && slices.ContainsFunc(w.Services.Edits(), starts) ||
		slices.ContainsFunc(w.tables, func(t store.Table) bool {
			return t.Model.Reconfigure != nil && remote.ReloadsFilter(t.Model.Reconfigure) && len(t.Edits()) > 0
		})
}

// guardReload refuses a reload while edits of ours are staged, and judges the
// saved rules that one would put in force.
func (w *Work) guardReload(ctx context.Context) error {
	aside := w.reloadsAside()
	if aside || slices.ContainsFunc(w.tables, func(t store.Table) bool {
		return t.Model.Reconfigure == opnsense.OpReconfigureAliases && len(t.Edits()) > 0
	}) {
		if err := w.MayReload(ctx); err != nil {
			return err
		}
	}
	if !aside {
		return nil
	}
	return w.GuardAccess(ctx, ruleset.Proposal{})
}

// KeepStaged refuses to reconfigure a service while edits to it are staged, since that would put them in force with no rollback.
func (w *Work) KeepStaged(reconfigure *rest.Operation) error {
	loadsStaged := func(c schema.Class) bool {
		return c.Access >= schema.Staged && opnsense.Models.Find(c.Model).Apply == reconfigure
	}
	if !slices.ContainsFunc(opnsense.ModelClasses, loadsStaged) {
		return nil
	}
	s, err := Staged(w.Firewall)
	if err != nil {
		return err
	}
	edits, err := store.EditsOf(s.Net)
	if slices.ContainsFunc(edits, func(e store.ItemEdit) bool { return e.Model.Load == reconfigure }) {
		return fmt.Errorf("nothing was changed: this reconfigures %s, which would also load the staged changes %s with no rollback. "+
			"First apply and keep them, or revert them, with opnsense_apply_firewall_changes", remote.ModuleOf(reconfigure), tool.Some(s.IDs))
	}
	return err
}
