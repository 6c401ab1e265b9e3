package pihole

import (
	"context"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// clientRows returns the client rows, and the groups of a device that has none.
func (b *Box) clientRows(ctx context.Context) (rows []client, byDefault []string, err error) {
	names, err := b.GroupNames(ctx)
	if err != nil {
		return nil, nil, err
	}
	rows, err = clientStore{b.api}.Load(ctx, nil, names)
	return rows, names.Of([]int64{defaultGroup}), err
}

// GroupsOf returns a function that names the groups which a device's addresses are in.
func (b *Box) GroupsOf(ctx context.Context) (func(device.Device) []string, error) {
	rows, byDefault, err := b.clientRows(ctx)
	return groupsOf(rows, byDefault), err
}

func groupsOf(rows []client, byDefault []string) func(device.Device) []string {
	candidates := indexClients(rows)
	return func(d device.Device) (groups []string) {
		for _, a := range d.Addresses {
			row, strength := deciding(candidates(a), a)
			if strength == noMatch {
				row.Groups = byDefault
			}
			if a.Asks() {
				groups = union(groups, row.Groups...)
			}
		}
		return groups
	}
}

// Group returns the group of a name with those of the devices that are in it, or nil if there is none.
// It calls devices only when there is.
func (b *Box) Group(ctx context.Context, name string, devices func() ([]device.Device, error)) (*device.Group, error) {
	names, err := b.GroupNames(ctx)
	if err != nil {
		return nil, err
	}
	all := slices.Sorted(maps.Values(names))
	i := slices.Index(all, name)
	if i < 0 {
		i = slices.IndexFunc(all, func(other string) bool { return strings.EqualFold(strings.TrimSpace(other), name) })
	}
	if i < 0 {
		return nil, nil
	}
	var g tool.Gather
	rows := tool.Go(&g, "clients", func() ([]client, error) { return clientStore{b.api}.Load(ctx, nil, names) })
	known := tool.Go(&g, "devices", devices)
	if err := g.Wait(); err != nil {
		return nil, err
	}
	return new(membersOf(all[i], *rows, names.Of([]int64{defaultGroup}), *known)), nil
}

// membersOf returns the devices that a group applies to, and those that were put in it by a row that something outranks.
func membersOf(name string, rows []client, byDefault []string, all []device.Device) device.Group {
	g := device.Group{Name: name, IsDefault: slices.Contains(byDefault, name)}
	listed := rowsWhere(rows, func(c client) bool { return slices.Contains(c.Groups, name) })
	candidates := indexClients(rows)
	for _, d := range all {
		d = d.Current()
		inherits := slices.ContainsFunc(d.Addresses, func(a address) bool {
			row, strength := deciding(rowsWhere(candidates(a), func(c client) bool { return !isPrevious(c, a) && (c.pinOf() == "" || c.standsFor(d)) }), a)
			return a.Asks() && (slices.Contains(row.Groups, name) || strength == noMatch && g.IsDefault)
		})
		if inherits || slices.ContainsFunc(listed, func(c client) bool { return c.standsFor(d) }) {
			g.Members = append(g.Members, d)
		}
	}
	for _, c := range listed {
		switch {
		case c.isSubnet(), strings.HasPrefix(c.Client, ":") && !c.address().IsValid(), c.pinOf() != "", slices.ContainsFunc(g.Members, c.standsFor):
		case c.address().IsValid():
			g.Members = append(g.Members, device.Device{Addresses: []address{{IP: c.address()}}})
		default:
			g.Absent = append(g.Absent, c.Client)
		}
	}
	return g
}

// A Lookup is a logged query.
type Lookup struct {
	Time                        time.Time
	Instance                    string // see [Box]
	Domain, Type, Status, Reply string
	Blocked                     bool
}

// Lookups returns a device's queries since a time, in no order.
func (b *Box) Lookups(ctx context.Context, d device.Device, since time.Time) (all []Lookup, err error) {
	w, err := b.window(ctx, since, time.Time{}, hideDomains)
	if err != nil || d.IPs() == nil {
		return nil, err
	}
	err = b.scan(ctx, searches(pihole.ListQueriesParams{}, w.spans, d.IPs()...), func(q pihole.Query) {
		all = append(all, Lookup{tool.Time(q.Time).Time(), b.Instance, q.Domain, q.Type, q.Status, q.Reply.Type, ftl.Blocked(q.Status)})
	})
	return all, err
}

// Is reports whether a device is this Pi-hole: it has the URL's host, or the
// name that FTL gives its own addresses.
func (b *Box) Is(d device.Device) bool {
	return slices.ContainsFunc(slices.Concat(d.Names(), d.IPs()), func(name string) bool { return name == "pi.hole" || strings.EqualFold(name, b.endpoint.URL.Hostname()) })
}

// UpstreamAddresses returns the addresses of the resolvers that Pi-hole forwards to.
func (b *Box) UpstreamAddresses(ctx context.Context) (ips []netip.Addr, err error) {
	servers, err := b.array(ctx, pihole.KeyDNSUpstreams)
	for _, server := range servers {
		host, _, _ := strings.Cut(server, "#")
		if ip, err := netip.ParseAddr(host); err == nil {
			ips = append(ips, ip)
		}
	}
	return ips, err
}
