package pihole

import (
	"context"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// GroupsOf returns a function that names the groups which a device's addresses are in.
func (b *Box) GroupsOf(ctx context.Context) (func(device.Device) []string, error) {
	names, err := b.GroupNames(ctx)
	if err != nil {
		return nil, err
	}
	clients, err := clientStore{b.api}.Load(ctx, nil, names)
	if err != nil {
		return nil, err
	}
	candidates := indexClients(clients)
	return func(d device.Device) (groups []string) {
		for _, a := range d.Addresses {
			if a.IP.IsLinkLocalUnicast() && a.Queries == 0 {
				continue // every device has one, and few ask from it
			}
			row, strength := deciding(candidates(a), a)
			if strength == noMatch {
				row.Groups = names.Of([]int64{defaultGroup})
			}
			groups = union(groups, row.Groups...)
		}
		return groups
	}, nil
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
	servers, err := b.array(ctx, "dns.upstreams")
	for _, server := range servers {
		host, _, _ := strings.Cut(server, "#")
		if ip, err := netip.ParseAddr(host); err == nil {
			ips = append(ips, ip)
		}
	}
	return ips, err
}
