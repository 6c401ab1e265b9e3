package pihole

import (
	"context"
	"fmt"
	"net/netip"
	"strings"
	"sync"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// localNames are the names that a Pi-hole answers without asking an upstream.
type localNames struct {
	addresses map[localName][]string
	targets   map[string]string // by alias
	domain    string            // the local one, which dnsmasq adds to bare names
}

// localNamesOf returns the names that a config defines. Those of DHCP leases are added with addLeases.
func localNamesOf(c ftl.Config) localNames {
	l := localNames{addresses: map[localName][]string{}, targets: map[string]string{}, domain: bare(c.LocalDomain())}
	for _, h := range tool.Each(c.Items(pihole.KeyDNSHosts), parseHost) {
		for _, name := range h.names {
			l.add(name, h.ip, c[pihole.KeyDNSExpandHosts].Bool())
		}
	}
	record := tool.Each(strings.Split(c[pihole.KeyDNSHostRecord].Str, ","), strings.TrimSpace) // "name[,name…],address[,address][,ttl]"
	for _, ip := range record {
		if _, err := netip.ParseAddr(ip); err != nil {
			continue
		}
		for _, name := range record {
			if kindOf(name) == fieldName {
				l.add(name, ip, false)
			}
		}
	}
	for _, r := range tool.Each(c.Items(pihole.KeyDNSCNAMERecords), parseCNAME) {
		for _, alias := range r.aliases {
			l.targets[bare(alias)] = bare(r.target)
		}
	}
	return l
}

func (l localNames) add(name, ip string, expand bool) {
	key := hostName(name, ip)
	l.addresses[key] = tool.AppendNew(l.addresses[key], ip)
	if expand && l.domain != "" && !strings.Contains(key.name, ".") {
		l.add(name+"."+l.domain, ip, false)
	}
}

// A leaseReader returns the DHCP leases, which it reads on first use.
type leaseReader func() ([]pihole.Lease, error)

func (b *Box) leasesOnce(ctx context.Context) leaseReader {
	return sync.OnceValues(func() ([]pihole.Lease, error) {
		reply, err := b.api.ListLeases(ctx)
		return reply.Leases, err
	})
}

func (l localNames) addLeases(leases []pihole.Lease) {
	for _, lease := range leases {
		if lease.Name != "" && lease.Name != "*" {
			l.add(lease.Name, lease.IP, true)
		}
	}
}

// end returns the name that a chain of aliases leads to, which is name itself if that is no alias.
func (l localNames) end(name string) string {
	for range len(l.targets) { // which also ends a loop
		target, aliased := l.targets[name]
		if !aliased {
			break
		}
		name = target
	}
	return name
}

// resolves reports whether the Pi-hole has an address of its own to give for a name.
func (l localNames) resolves(name string) bool {
	name = l.end(name)
	return name == builtInName || l.addresses[localName{name, "A"}] != nil || l.addresses[localName{name, "AAAA"}] != nil
}

// deadAliases returns the aliases that lead to no local address, each with the name at which it ends.
func (l localNames) deadAliases() map[string]string {
	dead := map[string]string{}
	for alias := range l.targets {
		if !l.resolves(alias) {
			dead[alias] = l.end(alias)
		}
	}
	return dead
}

// localAnswer says what a Pi-hole answers without asking an upstream, and is "" for a query that it forwards.
func localAnswer(c ftl.Config, leases leaseReader, name, qtype string) (string, error) {
	l := localNamesOf(c)
	end := l.end(name)
	if !l.resolves(name) && (within(end, l.domain) || !strings.Contains(end, ".")) {
		all, err := leases()
		if err != nil {
			return "", err
		}
		l.addLeases(all)
	}
	addresses := l.addresses[localName{end, qtype}]
	localOnly := within(name, builtInName) || within(name, "home.arpa") || within(name, "internal")
	if within(name, l.domain) {
		localOnly = !c[pihole.KeyDNSDomainLocal].Exists() || c[pihole.KeyDNSDomainLocal].Bool()
	}
	switch {
	case end != name && !l.resolves(name):
		return fmt.Sprintf("as an alias of %s, which is no local name and so gets no address", tool.Quote(end)), nil
	case end != name:
		return "as an alias of the local name " + tool.Quote(end), nil
	case addresses != nil:
		return "with the local address " + strings.Join(addresses, " and "), nil
	case name == builtInName:
		return "since that is its own name", nil
	case localOnly && len(forwarders(c, name)) == 0:
		return fmt.Sprintf("since it never forwards that domain; its settings and leases have no %s record for the name", qtype), nil
	}
	return "", nil
}
