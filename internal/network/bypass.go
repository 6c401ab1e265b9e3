package network

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/fleet"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/status"
	"github.com/homenetmcp/homenet-mcp/internal/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A bypassSearch looks for the devices that resolve names without Pi-hole.
type bypassSearch struct {
	*view
	configured fleet.Fleet
	only       []device.Address // nil for every device
	report     report.Report
	holder     func(netip.Addr) string
	upstreams  []netip.Addr
	active     map[netip.Addr]bool // has sent something through the firewall
	explained  map[netip.Addr]bool // first addresses of the devices whose DNS was seen to go elsewhere
}

// FindDNSBypass implements homenet_find_dns_bypass.
func (n *Network) FindDNSBypass(ctx context.Context, args tools.HomenetFindDNSBypassArgs) (tool.Result, error) {
	since, err := startOf(args.Since, time.Hour)
	if err != nil {
		return nil, err
	}
	v, err := n.census(ctx)
	if err != nil {
		return nil, err
	}
	r := n.searchBypass(ctx, v, since, nil)
	r.Offset = int(min(args.Offset, math.MaxInt32))
	return r, nil
}

// searchBypass looks at the devices with these addresses, or at all for nil.
func (n *Network) searchBypass(ctx context.Context, v *view, since time.Time, only []device.Address) report.Report {
	s := bypassSearch{
		view: v, configured: n.Piholes, only: only, holder: func(netip.Addr) string { return "" },
		active: map[netip.Addr]bool{}, explained: map[netip.Addr]bool{},
		report: report.Report{Subject: "the devices' use of DNS", Unavailable: v.unavailable},
	}
	s.upstreams = slices.Concat(ask(v, "Pi-hole's upstreams", func(b *pihole.Box) ([]netip.Addr, error) { return b.UpstreamAddresses(ctx) })...)
	if v.firewall != nil {
		infrastructure, err := v.firewall.ReadInfrastructure(ctx)
		s.holder = infrastructure.Holder
		v.succeeded("the firewall's addresses", err)
		var lookups []status.Connection
		note := func(c status.Connection) {
			s.active[c.Source] = true
			if dnsKind(c) != "" {
				lookups = append(lookups, c)
			}
		}
		if v.succeeded("connections", v.firewall.EachConnection(ctx, only, note)) {
			s.report.Checked = append(s.report.Checked, "open connections")
		}
		logged, err := v.firewall.Logged(ctx, since)
		if v.succeeded("firewall log", err) {
			s.report.Checked = append(s.report.Checked, "firewall log")
		}
		for _, c := range logged {
			note(c)
		}
		s.findConnections(ctx, lookups)
		s.report.Notes = append(s.report.Notes, "DNS over HTTPS to other than well-known resolvers, and DNS inside a VPN, look like any other traffic.")
	}
	if len(v.piholes) > 0 && !v.lost { // a silent device may be asking the one that is lost
		s.findSilent()
	}
	return s.report
}

// isPihole also recognises the usual host names, since the configured URL may be a proxy's.
func (s *bypassSearch) isPihole(d device.Device) bool {
	return slices.ContainsFunc(s.configured, func(b *pihole.Box) bool { return b.Is(d) }) || slices.ContainsFunc(d.Names(), func(name string) bool {
		return slices.Contains([]string{"pihole", "pi-hole"}, dnsname.FirstLabel(name))
	})
}

// exempt reports whether a device is one that need not ask Pi-hole, or is not being looked at.
func (s *bypassSearch) exempt(d device.Device) bool {
	if s.only != nil && !slices.ContainsFunc(s.only, func(a device.Address) bool { return d.Has(a.IP) }) {
		return true
	}
	return s.isPihole(d) || slices.ContainsFunc(d.Addresses, func(a device.Address) bool {
		return s.holder(a.IP) != "" || a.IP.IsLoopback() || slices.Contains(s.upstreams, a.IP)
	})
}

func (s *bypassSearch) findConnections(ctx context.Context, lookups []status.Connection) {
	escapes := map[netip.Addr][]status.Connection{}
	var redirected, stopped []string
	for _, c := range lookups {
		from, known := s.at(c.Source)
		to, _ := s.at(c.Destination.Addr())
		switch first := from.Addresses[0].IP; {
		case !known && !c.Source.IsPrivate() || s.exempt(from):
		case c.Blocked:
			stopped = append(stopped, from.Quoted())
		case c.Redirected || c.Destination.Addr().IsLoopback():
			redirected, s.explained[first] = append(redirected, from.Quoted()+" to "+to.Quoted()), true
		case !s.isPihole(to):
			escapes[first], s.explained[first] = append(escapes[first], c), true
		}
	}
	var rules []pf.Rule
	if len(escapes) > 0 {
		var err error
		rules, err = s.firewall.FilterRules(ctx)
		s.succeeded("firewall rules", err)
	}
	for _, ip := range slices.SortedFunc(maps.Keys(escapes), netip.Addr.Compare) {
		d, _ := s.at(ip)
		s.report.Add(s.escape(d, escapes[ip], rules))
	}
	if redirected != nil {
		s.report.Notes = append(s.report.Notes, "Redirected by the firewall, so not counted: "+listed(redirected, 4)+".")
	}
	if stopped != nil {
		s.report.Notes = append(s.report.Notes, "Tried, and blocked by the firewall: "+listed(stopped, 4)+".")
	}
}

// escape describes a device's connections to other resolvers. Its fix goes ahead of the rule that passed them.
func (s *bypassSearch) escape(d device.Device, all []status.Connection, rules []pf.Rule) report.Finding {
	f := report.Finding{
		Severity: report.Warning, Kind: "bypass",
		Observed: fmt.Sprintf("%s connects to %s.", d, listed(slice.Each(all, s.target), 3)),
	}
	i := slices.IndexFunc(all, func(c status.Connection) bool {
		to, known := s.at(c.Destination.Addr())
		return !known && s.holder(to.Addresses[0].IP) != remote.TheFirewall
	})
	if i < 0 {
		f.Kind, f.Inferred = "local_resolver", "It asks another resolver on this network. That bypasses Pi-hole unless the resolver is, or forwards to, a Pi-hole."
		f.ByHand = "Have DHCP, or the device's own settings, name only Pi-hole as its DNS server."
		return f
	}
	c := all[i]
	f.Inferred = "That is " + dnsKind(c) + ", which Pi-hole neither sees nor filters."
	rule := tools.OPNsenseSetFirewallRuleArgs{
		Action: "reject", Interface: []string{cmp.Or(networkOf(d), "any")}, Protocol: "tcp/udp", Source: c.Source.String(),
		Destination: c.Destination.Addr().String(), DestinationPort: fmt.Sprint(c.Destination.Port()), Description: new("Keep DNS on Pi-hole"),
	}
	passing := slices.IndexFunc(rules, func(r pf.Rule) bool { return r.UUID == c.RuleID && r.Origin != pf.OriginAutomatic })
	if passing >= 0 {
		rule.Interface[0], rule.Before = rules[passing].PlaceAhead()
	}
	f.Fix = rule.Fix()
	f.ByHand = "Then apply it, and kill the device's states. Set its DNS to automatic first, or it may be left with none."
	return f
}

func networkOf(d device.Device) string {
	return cmp.Or(slice.Each(d.Addresses, func(a device.Address) string { return a.Network })...)
}

// findSilent reports the devices that are in use and have asked Pi-hole nothing for a day.
func (s *bypassSearch) findSilent() {
	heard := func(d device.Device) bool {
		return slices.ContainsFunc(d.Addresses, func(a device.Address) bool { return a.Queries > 0 })
	}
	if !slices.ContainsFunc(s.devices, heard) {
		s.report.Miss("Pi-hole's clients", "it names none for the last 24 hours. Either nobody uses it, or its privacy level hides them")
		return
	}
	s.report.Checked = append(s.report.Checked, "Pi-hole's clients")
	for _, d := range s.devices {
		if heard(d) || s.exempt(d) || s.explained[d.Addresses[0].IP] {
			continue
		}
		f := report.Finding{Kind: "silent", Look: tools.HomenetInspectDeviceArgs{Device: d.IPs()[0]}.Fix()}
		switch {
		case slices.ContainsFunc(d.Addresses, func(a device.Address) bool { return s.active[a.IP] }):
			f.Severity, f.Observed = report.Warning, fmt.Sprintf("%s sends traffic through the firewall, and has asked Pi-hole nothing in 24 hours.", d)
			f.Inferred = "It may use encrypted DNS, a VPN, fixed addresses, or a resolver that asks on its behalf."
		case slices.ContainsFunc(d.Addresses, func(a device.Address) bool { return a.Present || a.LeasedTo != "" }):
			f.Severity, f.Observed = report.Info, fmt.Sprintf("%s has a lease or a neighbour entry, and has asked Pi-hole nothing in 24 hours.", d)
			f.Inferred = "It may only be idle."
		default:
			continue
		}
		s.report.Add(f)
	}
}

// publicResolvers are the addresses at which well-known services answer DNS over HTTPS.
var publicResolvers = map[string]string{
	"Google":        "8.8.8.8/32 8.8.4.4/32 2001:4860:4860::/48",
	"Cloudflare":    "1.1.1.0/30 1.0.0.0/30 104.16.248.249/32 104.16.249.249/32 162.159.61.0/29 172.64.41.0/29 2606:4700:4700::/48",
	"Quad9":         "9.9.9.8/29 149.112.112.0/24 2620:fe::/48",
	"OpenDNS":       "208.67.222.0/24 208.67.220.0/24 146.112.41.2/31 2620:119:35::/48 2620:119:53::/48",
	"AdGuard":       "94.140.14.0/23 2a10:50c0::/48",
	"NextDNS":       "45.90.28.0/24 45.90.30.0/24 2a07:a8c0::/31",
	"CleanBrowsing": "185.228.168.0/23",
	"Control D":     "76.76.2.0/24 76.76.10.0/24",
	"Mullvad":       "194.242.2.0/28",
}

var resolverNetworks = sync.OnceValue(func() map[netip.Prefix]string {
	networks := map[netip.Prefix]string{}
	for name, list := range publicResolvers {
		for network := range strings.FieldsSeq(list) {
			networks[netip.MustParsePrefix(network)] = name
		}
	}
	return networks
})

// dnsKind says which sort of DNS goes to a destination, or returns "" for none that is known.
func dnsKind(c status.Connection) string {
	switch port := c.Destination.Port(); {
	case c.Protocol != "tcp" && c.Protocol != "udp":
	case port == 53:
		return "plain DNS"
	case port == 853:
		return "DNS over TLS or QUIC"
	case port == 443:
		for network, name := range resolverNetworks() {
			if network.Contains(c.Destination.Addr()) {
				return "DNS over HTTPS at " + name
			}
		}
	}
	return ""
}
