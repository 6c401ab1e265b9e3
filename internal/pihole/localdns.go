package pihole

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// localDNS is the items of dns.hosts and dns.cnameRecords. Many spellings of
// them say the same, so they are compared as records.
type localDNS struct{ hosts, cnames []string }

// A localName is a name and a type of record: A, AAAA or CNAME.
type localName struct{ name, of string }

const typeCNAME = "CNAME"

func hostName(name, ip string) localName {
	if strings.Contains(ip, ":") {
		return localName{bare(name), "AAAA"}
	}
	return localName{bare(name), "A"}
}

func bare(name string) string { return strings.ToLower(strings.TrimSuffix(name, ".")) }

// records returns the sorted answers for each name.
func (l localDNS) records() map[localName][]string {
	all := map[localName][]string{}
	for _, h := range tool.Each(l.hosts, parseHost) {
		ip, _ := canonical(h.ip)
		for _, name := range h.names {
			all[hostName(name, ip)] = union(all[hostName(name, ip)], ip)
		}
	}
	for _, r := range tool.Each(l.cnames, parseCNAME) {
		answer := bare(r.target)
		if r.ttl != "" {
			answer += " (TTL " + r.ttl + ")"
		}
		for _, alias := range r.aliases {
			all[localName{bare(alias), typeCNAME}] = union(all[localName{bare(alias), typeCNAME}], answer)
		}
	}
	return all
}

// only returns the items without the names that keep turns down. An item that loses none keeps its spelling.
func (l localDNS) only(keep func(localName) bool) (left localDNS) {
	for _, item := range l.hosts {
		h := parseHost(item)
		had := len(h.names)
		if h.names = slices.DeleteFunc(h.names, func(name string) bool { return !keep(hostName(name, h.ip)) }); len(h.names) < had {
			item = h.String()
		}
		if len(h.names) > 0 {
			left.hosts = append(left.hosts, item)
		}
	}
	for _, item := range l.cnames {
		r := parseCNAME(item)
		had := len(r.aliases)
		if r.aliases = slices.DeleteFunc(r.aliases, func(alias string) bool { return !keep(localName{bare(alias), typeCNAME}) }); len(r.aliases) < had {
			item = r.String()
		}
		if len(r.aliases) > 0 {
			left.cnames = append(left.cnames, item)
		}
	}
	return left
}

// differing returns the names for which two sets of records have different answers, sorted.
func differing(a, b map[localName][]string) []localName {
	both := maps.Clone(a)
	maps.Copy(both, b)
	maps.DeleteFunc(both, func(n localName, _ []string) bool { return slices.Equal(a[n], b[n]) })
	return slices.SortedFunc(maps.Keys(both), func(m, n localName) int { return cmp.Or(cmp.Compare(m.name, n.name), cmp.Compare(m.of, n.of)) })
}

// firstNames returns the addresses to which both give names, but another one first.
// That is the answer to a reverse lookup, and so decides which client row matches a device.
func firstNames(source, target localDNS) (found []tools.PiholeDiffRow) {
	first := func(l localDNS) map[string]string {
		names := map[string]string{}
		for _, h := range tool.Each(l.hosts, parseHost) {
			if ip, _ := canonical(h.ip); len(h.names) > 0 {
				names[ip] = cmp.Or(names[ip], bare(h.names[0]))
			}
		}
		return names
	}
	a, b := first(source), first(target)
	for _, ip := range slices.Sorted(maps.Keys(a)) {
		if b[ip] != "" && b[ip] != a[ip] {
			found = append(found, tools.PiholeDiffRow{Kind: "PTR record", Item: ip, Source: a[ip], Target: b[ip]})
		}
	}
	return found
}
