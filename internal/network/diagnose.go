package network

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/fleet"
	"github.com/homenetmcp/homenet-mcp/internal/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/report"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A diagnosis is the search for why a device cannot reach something.
type diagnosis struct {
	*view
	report report.Report
	args   tools.HomenetDiagnoseArgs
	device device.Device
	since  time.Time
	// The destination is a host with known addresses, or a site, or was not given.
	host  *device.Device
	local bool // the host is on this network
	site  string
	// everywhere is the instance argument of a fix.
	everywhere string
}

// Diagnose implements homenet_diagnose.
func (n *Network) Diagnose(ctx context.Context, args tools.HomenetDiagnoseArgs) (tool.Result, error) {
	since, err := startOf(args.Since, time.Hour)
	if err != nil {
		return nil, err
	}
	if args.Port > math.MaxUint16 || args.Port != 0 && args.Protocol == "icmp" {
		return nil, errors.New("port is from 1 to 65535, and icmp has none")
	}
	v, err := n.census(ctx)
	if err != nil {
		return nil, err
	}
	// People misjudge when it began, and a device that has given up asks no more.
	const slack = 10 * time.Minute
	d := diagnosis{view: v, args: args, since: since.Add(-slack)}
	if n.Piholes.Several() {
		d.everywhere = fleet.All
	}
	if d.device, err = v.find(args.Device); err != nil {
		return nil, err
	}
	d.report = report.Report{Subject: "the traffic of " + d.device.Quoted(), Unavailable: v.unavailable}
	d.takeHost()
	if err := d.aim(d.args.Destination); err != nil {
		return nil, fmt.Errorf("destination: %w", err)
	}
	if v.firewall != nil {
		d.checkGateways(ctx)
		d.checkFirewall(ctx)
	}
	d.checkDNS(ctx)
	return d.report, nil
}

// takeHost reduces a destination that is a URL, or a host and port, to its host, and keeps the port.
func (d *diagnosis) takeHost() {
	text := strings.TrimSpace(d.args.Destination)
	d.args.Destination = text
	_, errIP := netip.ParseAddr(text)
	if _, isMAC := tool.ParseMAC(text); isMAC || errIP == nil || !strings.ContainsAny(text, ":/") {
		return
	}
	if !strings.Contains(text, "://") {
		text = "//" + text
	}
	if u, err := url.Parse(text); err == nil && u.Hostname() != "" {
		d.args.Destination = u.Hostname()
		port, _ := strconv.ParseUint(cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme]), 10, 16)
		if d.args.Port == 0 && d.args.Protocol != "icmp" {
			d.args.Port = int64(port)
		}
	}
}

// aim reads the destination. A name with dots is a device only if it is exactly a device's.
func (d *diagnosis) aim(text string) error {
	if text == "" {
		return nil
	}
	_, errIP := netip.ParseAddr(text)
	_, isMAC := tool.ParseMAC(text)
	host, err := d.find(text)
	name := strings.ToLower(strings.TrimSuffix(text, "."))
	switch dotted := strings.Contains(name, "."); {
	case err == nil && (errIP == nil || isMAC || !dotted || slices.Contains(host.Names(), name)):
		_, known := d.at(host.Addresses[0].IP)
		d.host, d.local = &host, known || host.Addresses[0].IP.IsPrivate()
		return nil
	case isMAC || !dotted && !errors.Is(err, device.ErrUnknown):
		return err
	case !dotted:
		d.site = strings.ReplaceAll(name, " ", "")
		d.notef("No device is called %s, so it is taken for part of a site's name.", tool.Quote(text))
		return nil
	}
	d.site, err = tool.ParseDomain(text)
	return err
}

func (d *diagnosis) notef(format string, args ...any) {
	d.report.Notes = append(d.report.Notes, fmt.Sprintf(format, args...))
}

func (d *diagnosis) checked(what string) { d.report.Checked = append(d.report.Checked, what) }

func (d *diagnosis) checkDNS(ctx context.Context) {
	lookups, ok := d.lookups(ctx, d.device, d.since.Add(-24*time.Hour))
	if !ok {
		return
	}
	start, _ := slices.BinarySearchFunc(lookups, d.since, func(l pihole.Lookup, t time.Time) int { return l.Time.Compare(t) })
	recent := lookups[start:]
	d.checked(fmt.Sprintf("DNS: %d queries since %s", len(recent), tool.At(d.since)))
	if d.local {
		return // blocked names on the internet do not keep it from a neighbour
	}
	d.checkFailures(recent)
	d.checkBlocked(ctx, suspects(lookups, d.since, d.site))
	if len(recent) == 0 && !d.lost {
		d.report.Add(report.Finding{
			Severity: report.Warning, Kind: "no_queries", Observed: "It asked Pi-hole nothing in that time.",
			Inferred: "It is off the network, is using cached answers, or asks another resolver.", Look: tools.HomenetFindDNSBypassArgs{}.Fix(),
		})
	}
}

func (d *diagnosis) checkFailures(recent []pihole.Lookup) {
	var failed []string
	wanted := false
	for _, l := range recent {
		if !l.Blocked && (l.Reply == "SERVFAIL" || l.Reply == "REFUSED" || l.Reply == "NXDOMAIN" && l.Domain == d.site || l.Status == "FORWARDED" && l.Reply == "UNKNOWN") {
			failed, wanted = append(failed, tool.Quote(l.Domain)+" "+strings.Replace(l.Reply, "UNKNOWN", "no reply", 1)), wanted || belongs(l.Domain, d.site)
		}
	}
	if failed == nil {
		return
	}
	f := report.Finding{
		Severity: report.Info, Kind: "dns_failure", Observed: fmt.Sprintf("%d of %d lookups failed: %s.", len(failed), len(recent), listed(failed, 3)),
		Inferred: "Pi-hole did not block these. The upstream resolver or the name itself is at fault.", Look: tools.PiholeUpstreamsArgs{}.Fix(),
	}
	if wanted || 4*len(failed) >= len(recent) {
		f.Severity = report.Critical
	}
	d.report.Add(f)
}

// checkBlocked reports the likeliest suspects that are still blocked.
func (d *diagnosis) checkBlocked(ctx context.Context, all []*suspect) {
	const most = 3
	if strings.Contains(d.site, ".") && !slices.ContainsFunc(all, func(s *suspect) bool { return s.domain == d.site }) {
		// The log lacks it when the device has the refusal cached.
		if e, ok := d.explain(ctx, d.site, ""); ok && e.Blocked {
			d.report.Add(report.Finding{
				Severity: report.Critical, Kind: "blocked_name", Observed: d.site + " is covered by Pi-hole's rules, though no recent lookup of it was blocked.",
				Inferred: e.Summary, Fix: d.allow(d.site),
			})
		}
	}
	var usual []string
	for i, s := range all {
		if i >= most || s.severity() == report.Info {
			usual = append(usual, slices.Repeat([]string{s.domain}, len(s.blocks))...)
			continue
		}
		f := report.Finding{
			Severity: s.severity(), Kind: "blocked_name", Observed: s.observed(),
			Inferred: "A suspect because " + strings.Join(s.reasons, ", ") + ".", Fix: d.allow(s.domain),
		}
		switch e, ok := d.explain(ctx, s.domain, s.qtype); {
		case !ok:
		case !e.Blocked:
			f.Severity, f.Fix = report.Info, nil
			f.Inferred = "It is no longer blocked. The device may have the refusal cached, so restart the app."
		default:
			if f.Inferred += " " + e.Summary; strings.HasPrefix(e.Status, "EXTERNAL") {
				f.Fix = nil // no entry overrides the upstream
			}
		}
		d.report.Add(f)
	}
	if usual != nil {
		d.notef("Also blocked, with less to suggest that it matters: %s.", listed(usual, 5))
	}
}

// explain returns the verdict of a Pi-hole that blocks the name for the device, if any does.
func (d *diagnosis) explain(ctx context.Context, name, qtype string) (pihole.Explanation, bool) {
	verdicts := ask(d.view, "Pi-hole's rules", func(b *pihole.Box) (pihole.Explanation, error) {
		e, err := b.Explain(ctx, name, d.client(), qtype)
		if b.Instance != "" {
			e.Summary = "On " + b.Instance + ", " + e.Summary
		}
		return e, err
	})
	if i := slices.IndexFunc(verdicts, func(e pihole.Explanation) bool { return e.Blocked }); i >= 0 {
		return verdicts[i], true
	}
	return pihole.Explanation{}, len(verdicts) == len(d.piholes) && !d.lost
}

// client returns an address that names the device to Pi-hole: the one that asks most.
func (d *diagnosis) client() string {
	return slices.MaxFunc(d.device.Addresses, func(a, b device.Address) int { return cmp.Compare(a.Queries, b.Queries) }).IP.String()
}

func (d *diagnosis) allow(domain string) *report.Fix {
	return tools.PiholeAllowDomainArgs{Domains: []string{domain}, Client: d.client()}.Fix().On(d.everywhere)
}
