package pihole

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/effect"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/instance"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A discardKind is a sort of object that FTL makes and that can only be deleted.
type discardKind[T change.Object] struct {
	what   string
	load   func(context.Context) ([]T, error)
	remove func(context.Context, T) error
}

func (k discardKind[T]) Load(ctx context.Context, _ []string) ([]T, error) { return k.load(ctx) }
func (discardKind[T]) Check(change.Edit[T]) error                          { return nil }

func (k discardKind[T]) Describe(e change.Edit[T]) change.Change {
	return change.Diff(k.what+" "+e.Subject().Key(), e.Before, e.After)
}

func (k discardKind[T]) Apply(ctx context.Context, edits []change.Edit[T]) error {
	for _, e := range edits {
		if e.After != nil {
			return fmt.Errorf("a %s cannot be put back", k.what)
		}
		if err := k.remove(ctx, *e.Before); err != nil {
			return err
		}
	}
	return nil
}

func discard[T change.Object](ctx context.Context, b *instance.Pihole, kind discardKind[T], key string) (tool.Result, error) {
	return change.Run(ctx, effect.OtherScope(b), func(tx *change.Tx) error {
		table, err := change.Open(ctx, tx, kind)
		if _, ok := table.Get(key); !ok {
			tx.Notef("Nothing to remove: there is no %s %s.", kind.what, key)
		}
		table.Delete(key)
		return err
	})
}

type lease struct {
	IP   string `json:"ip"`
	MAC  string `json:"mac"`
	Name string `json:"name"`
}

func (l lease) Key() string { return l.IP }

// RemoveDHCPLease implements pihole_remove_dhcp_lease.
func (b *Box) RemoveDHCPLease(ctx context.Context, args tools.PiholeRemoveDHCPLeaseArgs) (tool.Result, error) {
	leases := func(ctx context.Context) ([]lease, error) {
		reply, err := b.API().ListLeases(ctx)
		return slice.Each(reply.Leases, func(l pihole.Lease) lease { return lease{l.IP, l.HWAddr, l.Name} }), err
	}
	remove := func(ctx context.Context, l lease) error { return ftl.DeleteLease(ctx, b.API(), l.IP, 5*time.Second) }
	return discard(ctx, b.Pihole, discardKind[lease]{"lease", leases, remove}, args.IP.String())
}

type message struct {
	id   int64
	Type string `json:"type"`
	Text string `json:"message"`
}

func (m message) Key() string { return strconv.FormatInt(m.id, 10) }

// DismissMessage implements pihole_dismiss_message.
func (b *Box) DismissMessage(ctx context.Context, args tools.PiholeDismissMessageArgs) (tool.Result, error) {
	messages := func(ctx context.Context) ([]message, error) {
		reply, err := b.API().ListMessages(ctx)
		return slice.Each(reply.Messages, func(m pihole.Message) message { return message{m.ID, m.Type, m.Plain} }), err
	}
	remove := func(ctx context.Context, m message) error { return b.API().DeleteMessage(ctx, m.id) }
	return discard(ctx, b.Pihole, discardKind[message]{"message", messages, remove}, message{id: args.ID}.Key())
}
