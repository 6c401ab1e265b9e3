package system

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A wildcard override becomes a redirect zone, which can hold no name but its own.
// The firewall saves these two, and Unbound then stops with "local-data in
// redirect zone must reside at top of zone":
//
//	local-zone: "lab.example" redirect
//	local-data: "lab.example IN A 10.20.1.50"
//	local-data: "nas.lab.example IN A 10.20.1.10"
//
// A name belongs to the nearest zone above it, so one wildcard may lie below
// another. The firewall's own domain always holds names. SafeSearch makes
// redirect zones with a CNAME, beside which Unbound takes no other record.

// A LocalRecord is one name of a host override. A wildcard's starts with "*.".
type LocalRecord struct{ Name, Type, Address string }

// zone returns the redirect zone that a record makes, if it makes one.
func (r LocalRecord) zone() (string, bool) {
	domain, star := strings.CutPrefix(r.Name, "*.")
	return domain, star && (r.Type == "A" || r.Type == "AAAA")
}

// LocalNames is what Unbound serves apart from the overrides.
type LocalNames struct {
	// redirects tells for each zone whether it is a redirect zone.
	redirects map[string]bool
	names     []string
}

// ReadLocalNames reads what bears on changing the overrides from before to after.
// A source that the firewall lacks, withholds or cannot answer for is left out.
func ReadLocalNames(ctx context.Context, api opnsense.API, before, after []LocalRecord) (LocalNames, error) {
	var g gather.Group
	zones := gather.Get(ctx, &g, "zones", api.ListLocalZones)
	records, system := &opnsense.LocalRecordsReply{}, &opnsense.SystemInformationReply{}
	if slices.ContainsFunc(after, func(r LocalRecord) bool { return strings.HasPrefix(r.Name, "*.") }) {
		records = gather.Get(ctx, &g, "records", api.ListLocalRecords)
		system = gather.Get(ctx, &g, "name", api.GetSystemInformation)
	}
	if unreachable, ok := errors.AsType[*rest.NetError](errors.Join(g.Errors()...)); ok {
		return LocalNames{}, unreachable
	}

	// Unbound has this zone by default, and every address has a name below in-addr.arpa or ip6.arpa.
	l := LocalNames{redirects: map[string]bool{"localhost": true}, names: []string{"1.2.0.192.in-addr.arpa", "1.ip6.arpa"}}
	for _, z := range zones.Data {
		if z.Type != "transparent" { // Unbound makes those up for names that are in no zone
			l.redirects[plainName(z.Zone)] = z.Type == "redirect"
		}
	}
	overridden := map[string]bool{}
	for _, r := range before {
		zone, wildcard := r.zone()
		overridden[r.Name] = true
		if wildcard {
			overridden[zone] = true
			delete(l.redirects, zone)
		}
	}
	for _, r := range records.Data {
		if name := plainName(r.Name); !overridden[name] {
			l.names = append(l.names, name)
		}
	}
	if _, domain, ok := strings.Cut(plainName(system.Name), "."); ok {
		l.redirects[domain] = false
		l.names = append(l.names, plainName(system.Name))
	}
	return l, nil
}

func plainName(name string) string { return strings.ToLower(strings.TrimSuffix(name, ".")) }

// Clash says why Unbound would not start with these overrides, or returns "".
func (l LocalNames) Clash(overrides []LocalRecord) string {
	wildcards := map[string]bool{}
	var names []string
	for _, r := range overrides {
		name := r.Name
		if zone, wildcard := r.zone(); wildcard {
			name, wildcards[zone] = zone, true
		}
		names = append(names, name)
	}
	for i, name := range slices.Concat(names, l.names) {
		zone := l.zoneOf(name, wildcards)
		switch {
		case wildcards[zone] && zone != name:
			return fmt.Sprintf("it takes no name below a wildcard, and %s is below *.%s", name, zone)
		case l.redirects[zone] && i < len(names):
			return fmt.Sprintf("it redirects all of %s already, as for SafeSearch under Services > Unbound DNS > General, and takes no override for %s", zone, name)
		}
	}
	return ""
}

// zoneOf returns the nearest zone at or above a name, or "".
func (l LocalNames) zoneOf(name string, wildcards map[string]bool) string {
	for name != "" {
		if _, known := l.redirects[name]; known || wildcards[name] {
			break
		}
		_, name, _ = strings.Cut(name, ".")
	}
	return name
}
