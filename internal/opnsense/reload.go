package opnsense

import (
	"context"
	"errors"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// reloadsFilter reports whether a write may make pf load the saved rules,
// anyone's staged edits included. A plugin counts, unless its controller is known not to.
func reloadsFilter(op *rest.Operation) bool {
	return slices.Contains([]string{"reconfigure", "apply_config"}, actionOf(op)) &&
		(op.Plugin && !isProxy(op) || slices.Contains([]string{"dnsmasq", "ipsec", "openvpn", "wireguard", "captiveportal"}, moduleOf(op)))
}

// reloadsAside reports whether the work reloads the filter as a side effect of something else.
func (w *work) reloadsAside() bool {
	starts := func(e change.Edit[serviceState]) bool {
		return e.After != nil && e.After.Running && e.After.reloadsFilter()
	}
	return w.reloads || w.services != nil && slices.ContainsFunc(w.services.Edits(), starts) ||
		slices.ContainsFunc(w.tables, func(t itemTable) bool {
			return t.model.reconfigure != nil && reloadsFilter(t.model.reconfigure) && len(t.Edits()) > 0
		})
}

// guardReload refuses a reload while edits of ours are staged, and judges the
// saved rules that one would put in force.
func (w *work) guardReload(ctx context.Context) error {
	aside := w.reloadsAside()
	if aside || slices.ContainsFunc(w.tables, func(t itemTable) bool {
		return t.model.reconfigure == opnsense.OpReconfigureAliases && len(t.Edits()) > 0
	}) {
		if err := w.mayReload(ctx); err != nil {
			return err
		}
	}
	if !aside {
		return nil
	}
	return w.guardAccess(ctx, proposal{})
}

// reloadAliases puts the saved aliases in force, which reloads the filter.
func (w *work) reloadAliases(ctx context.Context) error {
	watch := opn.WatchRejection(ctx, w.box.api)
	if err := w.box.api.ReconfigureAliases(ctx); err != nil {
		return err
	}
	err := watch.Check(ctx)
	if _, rejected := errors.AsType[opn.Rejection](err); rejected {
		return change.NotInForce(err)
	} else if err != nil {
		w.Notef("Whether pf took the new rules could not be checked: %v.", err)
	}
	return nil
}
