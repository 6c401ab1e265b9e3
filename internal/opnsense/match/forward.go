package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/phrase"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/store"
)

// ForwardFields returns the fields that the arguments set on a port forward.
func (m Matcher) ForwardFields(ctx context.Context, args tools.OPNsenseSetPortForwardArgs) (store.Fields, error) {
	f := store.Fields{}
	f.SetWord(field.ForwardProtocol, strings.ToLower(args.Protocol))
	if f[field.ForwardProtocol] == "any" {
		f[field.ForwardProtocol] = ""
	}
	f.SetBool(field.ForwardLog, args.Log)
	f.SetText(field.ForwardDescr, args.Description)
	if args.Filter != "" {
		f[field.ForwardPass] = phrase.If(args.Filter != "manual", args.Filter)
	}
	if args.Enabled != nil {
		f[field.ForwardDisabled] = pf.Bit(!*args.Enabled)
	}
	err := cmp.Or(
		m.interfaces(f, field.ForwardInterface, args.Interface),
		m.network(ctx, f, field.ForwardSourceNetwork, field.ForwardSourceNot, args.Source),
		m.network(ctx, f, field.ForwardDestinationNetwork, field.ForwardDestinationNot, args.Destination),
		m.ports(f, field.ForwardDestinationPort, args.Port),
		m.addresses(ctx, f, field.ForwardTarget, args.Target),
		m.ports(f, field.ForwardLocalPort, args.TargetPort),
		newChooser(ctx, m.Firewall, store.ForwardModel).choose(f, forwardCategoryChoice, args.Category),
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

// ForwardVersion keeps those addresses of devices that suit the port forward: IPv4, unless it is for IPv6.
func (m Matcher) ForwardVersion(f store.Fields, old store.Item) error {
	names := []string{field.ForwardTarget, field.ForwardDestinationNetwork, field.ForwardSourceNetwork}
	forIPv6 := old.Fields[field.ForwardIpprotocol] == "inet6" ||
		slices.ContainsFunc(names, func(name string) bool { return f.Family(name) == "inet6" })
	if err := m.narrow(f, "inet"+phrase.If(forIPv6, "6"), names...); err != nil {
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
