package opnsense

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// openForward reads a port forward, which may not be there, or all of them.
func (w *work) openForward(ctx context.Context, uuid string, all bool) (itemTable, error) {
	if strings.HasPrefix(uuid, "lockout") || strings.HasPrefix(uuid, "automatic") {
		return itemTable{}, fmt.Errorf("%s is an automatic port forward, which the firewall generates and the API can only read. Change the setting that it comes from: "+
			"anti-lockout under Firewall > Settings > Advanced, or a zone under Services > Captive Portal", tool.Quote(uuid))
	}
	if all {
		return w.open(ctx, forwardModel)
	}
	return w.open(ctx, forwardModel, uuid)
}

// DeletePortForward implements opnsense_delete_port_forward.
func (b *Box) DeletePortForward(ctx context.Context, args tools.OPNsenseDeletePortForwardArgs) (tool.Result, error) {
	uuid := asUUID(args.UUID)
	return b.write(ctx, func(w *work) error {
		forwards, err := w.openForward(ctx, uuid, false)
		if err == nil {
			w.remove(forwards, uuid, uuid)
		}
		return err
	})
}

// SetPortForward implements opnsense_set_port_forward.
func (b *Box) SetPortForward(ctx context.Context, args tools.OPNsenseSetPortForwardArgs) (tool.Result, error) {
	return b.write(ctx, func(w *work) error {
		m, err := w.matcher(ctx)
		if err != nil {
			return err
		}
		values, err := m.forwardFields(ctx, args)
		if err != nil {
			return err
		}
		uuid := asUUID(args.UUID)
		forwards, err := w.openForward(ctx, uuid, uuid == "" || len(forwardLists.toSplit(values)) > 0)
		if err != nil {
			return err
		}
		forward, exists := forwards.Get(uuid)
		if uuid != "" && !exists {
			return fmt.Errorf("there is no port forward %s. opnsense_search_nat_rules lists them", tool.Quote(uuid))
		}
		if err := m.forwardVersion(values, forward); err != nil {
			return err
		}
		variants, err := forwardLists.split(values)
		if err != nil {
			return err
		}
		if !exists {
			forward, err = w.newForward(ctx, forwards, variants[0])
		}
		if err != nil {
			return err
		}
		for _, it := range w.spread(forwards, forward, variants, forwardLists) {
			forwards.Put(it)
			if !exists {
				w.noteRivals(forwards, it)
			}
		}
		return nil
	})
}

func (m matcher) forwardFields(ctx context.Context, args tools.OPNsenseSetPortForwardArgs) (fields, error) {
	f := fields{}
	f.word(field.ForwardProtocol, strings.ToLower(args.Protocol))
	if f[field.ForwardProtocol] == "any" {
		f[field.ForwardProtocol] = ""
	}
	f.flag(field.ForwardLog, args.Log)
	f.text(field.ForwardDescr, args.Description)
	if args.Filter != "" {
		f[field.ForwardPass] = when(args.Filter != "manual", args.Filter)
	}
	if args.Enabled != nil {
		f[field.ForwardDisabled] = bit(!*args.Enabled)
	}
	err := cmp.Or(
		f.interfaces(field.ForwardInterface, args.Interface, m.labels),
		m.network(ctx, f, field.ForwardSourceNetwork, field.ForwardSourceNot, args.Source),
		m.network(ctx, f, field.ForwardDestinationNetwork, field.ForwardDestinationNot, args.Destination),
		m.ports(f, field.ForwardDestinationPort, args.Port),
		m.addresses(ctx, f, field.ForwardTarget, args.Target),
		m.ports(f, field.ForwardLocalPort, args.TargetPort),
		m.box.chooser(ctx, forwardModel).choose(f, forwardCategoryChoice, args.Category),
	)
	if err != nil {
		return nil, err
	}
	port := f[field.ForwardDestinationPort]
	if f[field.ForwardLocalPort] == port && strings.ContainsAny(port, ",-") {
		f[field.ForwardLocalPort] = "" // each port stays what it is
	}
	if strings.ContainsAny(f[field.ForwardLocalPort], ",-") {
		return nil, errors.New("target_port is one port. For a range give the first, and for a list leave it out or make one call for each port")
	}
	if args.Interface != nil && f[field.ForwardInterface] == "" {
		return nil, errors.New("a port forward cannot be on any interface. Name one, such as WAN")
	}
	return f, nil
}

// forwardVersion keeps those addresses of devices that suit the port forward: IPv4, unless it is for IPv6.
func (m matcher) forwardVersion(f fields, old item) error {
	names := []string{field.ForwardTarget, field.ForwardDestinationNetwork, field.ForwardSourceNetwork}
	forIPv6 := old.Fields[field.ForwardIpprotocol] == "inet6" ||
		slices.ContainsFunc(names, func(name string) bool { return f.family(name) == "inet6" })
	if err := m.narrow(f, "inet"+when(forIPv6, "6"), names...); err != nil {
		return err
	}
	if strings.Contains(f[field.ForwardTarget], ",") {
		return fmt.Errorf("a port forward has one target. Give one of %s", f[field.ForwardTarget])
	}
	return cmp.Or(
		checkNegation(f, field.ForwardSourceNetwork, field.ForwardSourceNot),
		checkNegation(f, field.ForwardDestinationNetwork, field.ForwardDestinationNot),
	)
}

// newForward returns a port forward with these values, which is a saved one if that has them all.
func (w *work) newForward(ctx context.Context, forwards itemTable, given fields) (item, error) {
	for _, name := range []string{field.ForwardInterface, field.ForwardProtocol, field.ForwardDestinationPort, field.ForwardTarget} {
		if _, ok := given[name]; !ok {
			return item{}, errors.New("a new port forward needs interface, protocol, port and target. To change one, give its uuid")
		}
	}
	if given[field.ForwardDestinationNetwork] == "" && strings.Contains(given[field.ForwardInterface], ",") {
		return item{}, errors.New("a port forward on several interfaces needs a destination")
	}
	values := fields{
		field.ForwardIpprotocol:         cmp.Or(given.family(field.ForwardTarget, field.ForwardDestinationNetwork, field.ForwardSourceNetwork), "inet"),
		field.ForwardSourceNetwork:      "any",
		field.ForwardDestinationNetwork: given[field.ForwardInterface] + "ip",
		field.ForwardPass:               "rule",
	}
	maps.Copy(values, given)
	return w.findOrBlank(ctx, forwards, values)
}

// noteRivals names the port forwards that match the same packets as a new one.
func (w *work) noteRivals(forwards itemTable, forward item) {
	match := fields{field.ForwardDisabled: "0"}
	matching := []string{
		field.ForwardInterface, field.ForwardProtocol, field.ForwardSourceNetwork, field.ForwardSourceNot,
		field.ForwardDestinationNetwork, field.ForwardDestinationNot, field.ForwardDestinationPort,
	}
	for _, name := range matching {
		match[name] = forward.Fields[name]
	}
	for _, other := range forwards.Where(func(it item) bool { return it.UUID != forward.UUID && forwardModel.has(it, match) }) {
		w.Notef("The port forward %s matches the same packets, and the earlier of the two takes them.", other.UUID)
	}
}
