package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/system"
)

// reloadAliases puts the saved aliases in force, which reloads the filter.
func (k ItemKind) reloadAliases(ctx context.Context) error {
	watch := opn.WatchRejection(ctx, k.Firewall.API())
	if err := k.Firewall.API().ReconfigureAliases(ctx); err != nil {
		return err
	}
	err := watch.Check(ctx)
	if _, rejected := errors.AsType[opn.Rejection](err); rejected {
		return change.NotInForce(err)
	} else if err != nil {
		k.Tx.Notef("Whether pf took the new rules could not be checked: %v.", err)
	}
	return nil
}

// AwaitService checks that a model's service survived its reconfigure, which answers "ok" regardless.
func (k ItemKind) AwaitService(ctx context.Context) error {
	if k.status == nil {
		return nil
	}
	up, err := eventually(ctx, func() (bool, error) {
		reply, err := rest.Call[opnsense.UnboundStatusReply](ctx, k.Firewall.API().Do, &rest.Request{Op: k.status})
		return !system.ServiceFailed(k.status, reply.Status), err
	})
	if err == nil && !up {
		err = fmt.Errorf("%s did not come back after the %s was saved. opnsense_get_system_log may say why", remote.ModuleOf(k.status), k.Noun)
	}
	return err
}
