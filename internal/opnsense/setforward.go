package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// openForward reads a port forward, which may not be there.
func (w *work) openForward(ctx context.Context, uuid string) (itemTable, error) {
	if strings.HasPrefix(uuid, "lockout") {
		return itemTable{}, fmt.Errorf("%s is an automatic anti-lockout rule, which the API cannot change", tool.Quote(uuid))
	}
	return w.open(ctx, forwardModel, uuid)
}

// DeletePortForward implements opnsense_delete_port_forward.
func (b *Box) DeletePortForward(ctx context.Context, args tools.OPNsenseDeletePortForwardArgs) (tool.Result, error) {
	uuid := asUUID(args.UUID)
	return b.write(ctx, func(w *work) error {
		forwards, err := w.openForward(ctx, uuid)
		if err == nil {
			w.remove(forwards, uuid, uuid)
		}
		return err
	})
}

// SetPortForward implements opnsense_set_port_forward.
func (b *Box) SetPortForward(ctx context.Context, args tools.OPNsenseSetPortForwardArgs) (tool.Result, error) {
	return b.write(ctx, func(w *work) error {
		labels, err := opn.RuleInterfaces(ctx, b.api)
		if err != nil {
			return err
		}
		values, err := forwardFields(args, labels)
		if err != nil {
			return err
		}
		if args.UUID == "" {
			return w.createForward(ctx, values)
		}
		uuid := asUUID(args.UUID)
		forwards, err := w.openForward(ctx, uuid)
		if err != nil {
			return err
		}
		forward, ok := forwards.Get(uuid)
		if !ok {
			return fmt.Errorf("there is no port forward %s. opnsense_search_nat_rules lists them", tool.Quote(uuid))
		}
		forwards.Put(forwardModel.with(forward, values))
		return nil
	})
}

func forwardFields(args tools.OPNsenseSetPortForwardArgs, labels opn.Interfaces) (fields, error) {
	f := fields{}
	f.port("protocol", strings.ToLower(args.Protocol)) // "any" is empty here too
	f.network("source.network", "source.not", args.Source, labels)
	f.network("destination.network", "destination.not", args.Destination, labels)
	f.port("destination.port", args.Port)
	f.word("target", args.Target)
	f.port("local-port", args.TargetPort)
	f.flag("log", args.Log)
	f.text("descr", args.Description)
	if args.Filter != "" {
		f["pass"] = when(args.Filter != "manual", args.Filter)
	}
	if args.Enabled != nil {
		f["disabled"] = bit(!*args.Enabled)
	}
	if err := f.interfaces(args.Interface, labels); err != nil {
		return nil, err
	}
	if args.Interface != nil && f["interface"] == "" {
		return nil, errors.New("a port forward cannot be on any interface. Name one, such as WAN")
	}
	return f, nil
}

func (w *work) createForward(ctx context.Context, given fields) error {
	for _, name := range []string{"interface", "protocol", "destination.port", "target"} {
		if _, ok := given[name]; !ok {
			return errors.New("a new port forward needs interface, protocol, port and target. To change one, give its uuid")
		}
	}
	if given["destination.network"] == "" && strings.Contains(given["interface"], ",") {
		return errors.New("a port forward on several interfaces needs a destination")
	}
	values := fields{
		"ipprotocol":     cmp.Or(given.family("target", "destination.network", "source.network"), "inet"),
		"source.network": "any", "destination.network": given["interface"] + "ip", "pass": "rule",
	}
	maps.Copy(values, given)
	forwards, err := w.open(ctx, forwardModel)
	if err != nil {
		return err
	}
	forward, err := w.findOrBlank(ctx, forwards, values)
	if err != nil {
		return err
	}
	forwards.Put(forward)

	match := fields{"disabled": "0"}
	for _, name := range []string{"interface", "protocol", "source.network", "source.not", "destination.network", "destination.not", "destination.port"} {
		match[name] = forward.Fields[name]
	}
	for _, other := range forwards.Where(func(it item) bool { return it.UUID != forward.UUID && forwardModel.has(it, match) }) {
		w.Notef("The port forward %s matches the same packets, and the earlier of the two takes them.", other.UUID)
	}
	return nil
}
