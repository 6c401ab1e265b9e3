package settings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/dnsname"
	"github.com/homenetmcp/homenet-mcp/internal/pihole/localdns"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// keepsOwnNames refuses a change to what the boxes' own names resolve to.
func keepsOwnNames(own []string, before, after Setting) error {
	for _, name := range append(slices.Clone(own), localdns.BuiltInName) {
		if !slices.Equal(claims(name, before), claims(name, after)) {
			return fmt.Errorf("this change to %s is refused: it alters where %s points, which is how this server reaches a box. "+
				"Use the Pi-hole's web interface", after.Name, name)
		}
	}
	return nil
}

// Decides reports whether a record for other can say where name points. dnsmasq
// can add the local domain to a bare name, and an alias can be a wildcard.
func Decides(other, name string) bool {
	other = strings.ToLower(strings.TrimSpace(other))
	suffix, wildcard := strings.CutPrefix(other, "*")
	return localdns.Is(name)(other) || name != localdns.BuiltInName && other == dnsname.FirstLabel(name) || wildcard && strings.HasSuffix(name, suffix)
}

// claims returns what a setting says about where a name points.
func claims(name string, s Setting) (said []string) {
	covers := func(other string) bool { return Decides(other, name) }
	for _, item := range s.Items() {
		switch s.Name {
		case pihole.KeyDNSHosts:
			if h := localdns.ParseHost(item); slices.ContainsFunc(h.Names, covers) {
				said = append(said, h.IP)
			}
		case pihole.KeyDNSCNAMERecords:
			if r := localdns.ParseCNAME(item); slices.ContainsFunc(r.Aliases, covers) {
				said = append(said, r.Target)
			}
		case pihole.KeyDHCPHosts, pihole.KeyDNSHostRecord:
			if slices.ContainsFunc(strings.Split(item, ","), covers) {
				said = append(said, item)
			}
		case pihole.KeyDNSDomain, pihole.KeyDNSDomainName:
			if name != localdns.BuiltInName && strings.HasSuffix(name, "."+strings.ToLower(item)) {
				said = append(said, item)
			}
		}
	}
	return slice.Union(said)
}
