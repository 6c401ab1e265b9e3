package pihole

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// builtInName is answered by FTL itself, before any entry is looked at.
const builtInName = "pi.hole"

// ownNames returns the names that this server's way to its boxes depends on:
// the hosts of their URLs, and what those are aliases of.
func (b *Box) ownNames(ctx context.Context) ([]string, error) {
	names := slices.DeleteFunc(slices.Clone(b.Hosts), func(host string) bool {
		_, err := netip.ParseAddr(host)
		return err == nil || host == builtInName || host == "localhost"
	})
	if len(names) == 0 {
		return nil, nil
	}
	items, err := b.array(ctx, pihole.KeyDNSCNAMERecords)
	records := tool.Each(items, parseCNAME)
	for i := 0; i < len(names); i++ {
		for _, r := range records {
			if slices.ContainsFunc(r.aliases, is(names[i])) {
				names = tool.AppendNew(names, strings.ToLower(r.target))
			}
		}
	}
	return names, err
}

// is returns a test for one domain name.
func is(name string) func(string) bool {
	return func(other string) bool { return strings.EqualFold(strings.TrimSuffix(other, "."), name) }
}

// keepsOwnNames refuses a change to what the boxes' own names resolve to.
func keepsOwnNames(own []string, before, after setting) error {
	for _, name := range append(slices.Clone(own), builtInName) {
		if !slices.Equal(claims(name, before), claims(name, after)) {
			return fmt.Errorf("this change to %s is refused: it alters where %s points, which is how this server reaches a box. Use the Pi-hole's web interface", after.Name, name)
		}
	}
	return nil
}

// decides reports whether a record for other can say where name points. dnsmasq
// can add the local domain to a bare name, and an alias can be a wildcard.
func decides(other, name string) bool {
	other = strings.ToLower(strings.TrimSpace(other))
	suffix, wildcard := strings.CutPrefix(other, "*")
	return is(name)(other) || name != builtInName && other == tool.FirstLabel(name) || wildcard && strings.HasSuffix(name, suffix)
}

// claims returns what a setting says about where a name points.
func claims(name string, s setting) (said []string) {
	covers := func(other string) bool { return decides(other, name) }
	for _, item := range s.items() {
		switch s.Name {
		case pihole.KeyDNSHosts:
			if h := parseHost(item); slices.ContainsFunc(h.names, covers) {
				said = append(said, h.ip)
			}
		case pihole.KeyDNSCNAMERecords:
			if r := parseCNAME(item); slices.ContainsFunc(r.aliases, covers) {
				said = append(said, r.target)
			}
		case pihole.KeyDHCPHosts, pihole.KeyDNSHostRecord:
			if slices.ContainsFunc(strings.Split(item, ","), covers) {
				said = append(said, item)
			}
		case pihole.KeyDNSDomain, pihole.KeyDNSDomainName:
			if name != builtInName && strings.HasSuffix(name, "."+strings.ToLower(item)) {
				said = append(said, item)
			}
		}
	}
	return union(said)
}
