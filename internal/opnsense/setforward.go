package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/match"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/write"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// openForward reads a port forward, which may not be there, or all of them.
func openForward(ctx context.Context, w *write.Work, uuid string, all bool) (store.Table, error) {
	if strings.HasPrefix(uuid, "lockout") || strings.HasPrefix(uuid, "automatic") {
		return store.Table{}, fmt.Errorf("%s is an automatic port forward, which the firewall generates and the API can only read. "+
			"Change the setting that it comes from: anti-lockout under Firewall > Settings > Advanced, or a zone under Services > Captive Portal", tool.Quote(uuid))
	}
	if all {
		return w.Open(ctx, store.ForwardModel)
	}
	return w.Open(ctx, store.ForwardModel, uuid)
}

// DeletePortForward implements opnsense_delete_port_forward.
func (b *Box) DeletePortForward(ctx context.Context, args tools.OPNsenseDeletePortForwardArgs) (tool.Result, error) {
	uuid := pf.AsUUID(args.UUID)
	return write.Run(ctx, b.Firewall, func(w *write.Work) error {
		forwards, err := openForward(ctx, w, uuid, false)
		if err == nil {
			w.Remove(forwards, uuid, uuid)
		}
		return err
	})
}

// SetPortForward implements opnsense_set_port_forward.
func (b *Box) SetPortForward(ctx context.Context, args tools.OPNsenseSetPortForwardArgs) (tool.Result, error) {
	return write.Run(ctx, b.Firewall, func(w *write.Work) error {
		m, err := match.New(ctx, w)
		if err != nil {
			return err
		}
		values, err := m.ForwardFields(ctx, args)
		if err != nil {
			return err
		}
		uuid := pf.AsUUID(args.UUID)
		forwards, err := openForward(ctx, w, uuid, uuid == "" || len(match.ForwardLists.ToSplit(values)) > 0)
		if err != nil {
			return err
		}
		forward, exists := forwards.Get(uuid)
		if uuid != "" && !exists {
			return fmt.Errorf("there is no port forward %s. opnsense_search_nat_rules lists them", tool.Quote(uuid))
		}
		if err := m.ForwardVersion(values, forward); err != nil {
			return err
		}
		variants, err := match.ForwardLists.Split(values)
		if err != nil {
			return err
		}
		if !exists {
			forward, err = newForward(ctx, w, forwards, variants[0])
		}
		if err != nil {
			return err
		}
		for _, it := range match.Spread(w, forwards, forward, variants, match.ForwardLists) {
			forwards.Put(it)
			if !exists {
				noteRivals(w, forwards, it)
			}
		}
		return nil
	})
}

// newForward returns a port forward with these values, which is a saved one if that has them all.
func newForward(ctx context.Context, w *write.Work, forwards store.Table, given store.Fields) (store.Item, error) {
	for _, name := range []string{field.ForwardInterface, field.ForwardProtocol, field.ForwardDestinationPort, field.ForwardTarget} {
		if _, ok := given[name]; !ok {
			return store.Item{}, errors.New("a new port forward needs interface, protocol, port and target. To change one, give its uuid")
		}
	}
	if given[field.ForwardDestinationNetwork] == "" && strings.Contains(given[field.ForwardInterface], ",") {
		return store.Item{}, errors.New("a port forward on several interfaces needs a destination")
	}
	values := store.Fields{
		field.ForwardIpprotocol:         cmp.Or(given.Family(field.ForwardTarget, field.ForwardDestinationNetwork, field.ForwardSourceNetwork), "inet"),
		field.ForwardSourceNetwork:      "any",
		field.ForwardDestinationNetwork: given[field.ForwardInterface] + "ip",
		field.ForwardPass:               "rule",
	}
	maps.Copy(values, given)
	return w.FindOrBlank(ctx, forwards, values)
}

// noteRivals names the port forwards that match the same packets as a new one.
func noteRivals(w *write.Work, forwards store.Table, forward store.Item) {
	match := store.Fields{field.ForwardDisabled: "0"}
	matching := []string{
		field.ForwardInterface, field.ForwardProtocol, field.ForwardSourceNetwork, field.ForwardSourceNot,
		field.ForwardDestinationNetwork, field.ForwardDestinationNot, field.ForwardDestinationPort,
	}
	for _, name := range matching {
		match[name] = forward.Fields[name]
	}
	for _, other := range forwards.Where(func(it store.Item) bool { return it.UUID != forward.UUID && store.ForwardModel.Has(it, match) }) {
		w.Notef("The port forward %s matches the same packets, and the earlier of the two takes them.", other.UUID)
	}
}
