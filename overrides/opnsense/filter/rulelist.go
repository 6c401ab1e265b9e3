// Package filter holds the quirks of OPNsense's filter rules, NAT rules and aliases.
package filter

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// The list of filter rules differs between releases and within itself:
//
//   - before 26.1.1 it holds only the floating rules unless an interface is named;
//   - before 26.1.10 it holds legacy and automatic rules only with show_all;
//   - those name interfaces by label, leave out whatever has its default, and
//     before 26.1.9 give labels for action and family too;
//   - is_automatic is also set on a legacy rule that was never edited, such as
//     the factory's pass rule for LAN, so the class has to tell them apart;
//   - 25.7 writes tables as <name>, and keeps
//     some addresses in source and destination objects.

// ofLabel prefers labels, since one interface can be labelled with another's identifier.
func ofLabel(all pf.Interfaces, label string) string {
	for id := range all {
		if all[id] == label {
			return id
		}
	}
	return label
}

// RuleInterfaces returns what rules can be on.
func RuleInterfaces(ctx context.Context, api opnsense.API) (pf.Interfaces, error) {
	reply, err := api.GetRuleInterfaces(ctx)
	all := pf.Interfaces{}
	for _, i := range reply.Interfaces.Items {
		all[i.Value] = i.Label
	}
	for _, g := range reply.Groups.Items {
		all[g.Value] = g.Label
	}
	return all, err
}

// A List is filter rules in the order of evaluation, with the labels of what they can be on.
type List struct {
	Rules  []pf.Rule
	Labels pf.Interfaces
}

// Rules returns every rule.
func Rules(ctx context.Context, api opnsense.API) (List, error) {
	var (
		interfaces pf.Interfaces
		reply      opnsense.RulesReply
		g          errgroup.Group
	)
	g.Go(func() (err error) { interfaces, err = RuleInterfaces(ctx, api); return err })
	g.Go(func() (err error) { reply, err = api.ListRules(ctx, opnsense.ListRulesBody{ShowAll: "1"}); return err })
	if err := g.Wait(); err != nil {
		return List{}, err
	}

	rows := reply.Rows
	onOneInterface := func(r opnsense.Rule) bool {
		return r.Interface != "" && !strings.Contains(r.Interface, ",") && !r.Interfacenot
	}
	if !slices.ContainsFunc(rows, onOneInterface) {
		ids := slices.Sorted(maps.Keys(interfaces))
		parts := make([][]opnsense.Rule, len(ids))
		g.SetLimit(opn.MaxConnections)
		for i, id := range ids {
			g.Go(func() (err error) { parts[i], err = RowsOn(ctx, api, id); return err })
		}
		if err := g.Wait(); err != nil {
			return List{}, err
		}
		rows = slices.Concat(rows, slices.Concat(parts...))
	}

	// The default deny is always among them, so this is all that shows of a backend that failed.
	if !slices.ContainsFunc(rows, func(r opnsense.Rule) bool { return r.Legacy }) {
		return List{}, errors.New("the firewall left out its automatic and legacy rules, so the list would be incomplete. Its backend may be busy; try again in a minute")
	}

	slices.SortStableFunc(rows, inOrder)
	rows = slices.CompactFunc(rows, func(a, b opnsense.Rule) bool { return a.UUID == b.UUID && a.SortOrder == b.SortOrder })
	return List{slice.Each(rows, func(row opnsense.Rule) pf.Rule { return Normalise(row, interfaces) }), interfaces}, nil
}

func inOrder(a, b opnsense.Rule) int {
	return cmp.Or(cmp.Compare(a.SortOrder, b.SortOrder), compareNatural(a.UUID, b.UUID))
}

// RowsOn returns the rules of an interface, of its groups, and the floating ones.
func RowsOn(ctx context.Context, api opnsense.API, id string) ([]opnsense.Rule, error) {
	reply, err := api.ListRules(ctx, opnsense.ListRulesBody{ShowAll: "1", Interface: id})
	return reply.Rows, err
}

// Normalise reads a row of any release.
func Normalise(row opnsense.Rule, interfaces pf.Interfaces) pf.Rule {
	r := pf.Rule{
		UUID: row.UUID, Origin: pf.OriginOf(row), Description: row.Description, Row: row,
		Enabled: row.Enabled, Log: row.Log, NotInterface: row.Interfacenot,
		Action:      cmp.Or(strings.ToLower(row.Action), "pass"),
		Direction:   cmp.Or(strings.ToLower(row.Direction), "in"),
		Protocol:    cmp.Or(strings.ToLower(row.Protocol), "any"),
		Family:      cmp.Or(map[string]string{"IPv4": "inet", "IPv6": "inet6", "IPv4+IPv6": "inet46"}[row.Ipprotocol], row.Ipprotocol, "inet46"),
		Source:      side(row.SourceNet, row.SourcePort, row.SourceNot, row.Source),
		Destination: side(row.DestinationNet, row.DestinationPort, row.DestinationNot, opnsense.RuleSource(row.Destination)),
	}
	r.Unknown = unknownIn(row.Unknown,
		choice{"action", r.Action, "pass block reject"}, choice{"direction", r.Direction, "in out any"}, choice{"ipprotocol", r.Family, "inet inet6 inet46"},
		choice{"statetype", strings.TrimSuffix(row.Statetype, " state"), "keep sloppy modulate synproxy none"})
	// Left out, quick is on, except on a floating rule of the old page.
	r.Quick = row.Quick != "0" && (row.Quick != "" || r.Origin != pf.OriginLegacy || row.Priority != pf.ClassFloating)
	for name := range strings.FieldsFuncSeq(row.Interface, func(r rune) bool { return r == ',' }) {
		if row.Legacy {
			name = ofLabel(interfaces, name)
		}
		r.Interfaces = append(r.Interfaces, name)
	}
	return r
}

func side(net, port string, not bool, old opnsense.RuleSource) pf.Side {
	net = strings.Trim(cmp.Or(net, old.Network, old.Address, "any"), "<>")
	if net != "(self)" {
		net = strings.Trim(net, "()")
	}
	return pf.Side{Net: net, Port: cmp.Or(port, old.Port), Not: not || old.Not}
}
