package opnsense

import (
	"context"
	"fmt"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/write"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// ControlService implements opnsense_control_service.
func (b *Box) ControlService(ctx context.Context, args tools.OPNsenseControlServiceArgs) (tool.Result, error) {
	return write.Run(ctx, b.Firewall, func(w *write.Work) error {
		kind, err := w.OpenServices(ctx)
		if err != nil {
			return err
		}
		s, err := serviceNamed(w.Services, strings.TrimSpace(args.Service))
		if err != nil {
			return err
		}
		if args.Action != "restart" || !s.Running {
			s.Running = args.Action != "stop"
			w.Services.Put(s)
			return nil
		}
		w.Reloads = s.ReloadsFilter()
		w.Do("restart "+s.ID, func(ctx context.Context) error { return kind.Control(ctx, b.API().RestartService, s) })
		return kind.CheckTransition(s, true)
	})
}

func serviceNamed(table *change.Table[store.ServiceState], text string) (store.ServiceState, error) {
	if s, ok := table.Get(text); ok {
		return s, nil
	}
	found := table.Where(func(s store.ServiceState) bool {
		return strings.EqualFold(s.ID, text) || strings.EqualFold(s.Name(), text) || strings.EqualFold(s.Description, text)
	})
	switch len(found) {
	case 1:
		return found[0], nil
	case 0:
		return store.ServiceState{}, fmt.Errorf("the firewall has no enabled service %s. It has: %s",
			tool.Quote(text), tool.Some(slice.Each(table.All(), store.ServiceState.Key)))
	}
	return store.ServiceState{}, fmt.Errorf("%s has several instances. Give one of: %s",
		tool.Quote(text), tool.Some(slice.Each(found, store.ServiceState.Key)))
}
