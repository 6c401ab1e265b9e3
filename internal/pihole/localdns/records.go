package localdns

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/pihole/rules"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Records is the items of dns.hosts and dns.cnameRecords. Many spellings of
// them say the same, so they are compared as records.
type Records struct{ Hosts, CNAMEs []string }

// A Key is a name and a type of record: A, AAAA or CNAME.
type Key struct{ Name, Type string }

// TypeCNAME is the Type of an alias.
const TypeCNAME = "CNAME"

// HostKey returns the key of the record that gives a name an address.
func HostKey(name, ip string) Key {
	if strings.Contains(ip, ":") {
		return Key{Bare(name), "AAAA"}
	}
	return Key{Bare(name), "A"}
}

// Bare returns a name in lower case, without a final dot.
func Bare(name string) string { return strings.ToLower(strings.TrimSuffix(name, ".")) }

// ByName returns the sorted answers for each name.
func (l Records) ByName() map[Key][]string {
	all := map[Key][]string{}
	for _, h := range slice.Each(l.Hosts, ParseHost) {
		ip, _ := rules.Canonical(h.IP)
		for _, name := range h.Names {
			all[HostKey(name, ip)] = slice.Union(all[HostKey(name, ip)], ip)
		}
	}
	for _, r := range slice.Each(l.CNAMEs, ParseCNAME) {
		answer := Bare(r.Target)
		if r.TTL != "" {
			answer += " (TTL " + r.TTL + ")"
		}
		for _, alias := range r.Aliases {
			all[Key{Bare(alias), TypeCNAME}] = slice.Union(all[Key{Bare(alias), TypeCNAME}], answer)
		}
	}
	return all
}

// Only returns the items without the names that keep turns down. An item that loses none keeps its spelling.
func (l Records) Only(keep func(Key) bool) (left Records) {
	for _, item := range l.Hosts {
		h := ParseHost(item)
		had := len(h.Names)
		if h.Names = slices.DeleteFunc(h.Names, func(name string) bool { return !keep(HostKey(name, h.IP)) }); len(h.Names) < had {
			item = h.String()
		}
		if len(h.Names) > 0 {
			left.Hosts = append(left.Hosts, item)
		}
	}
	for _, item := range l.CNAMEs {
		r := ParseCNAME(item)
		had := len(r.Aliases)
		r.Aliases = slices.DeleteFunc(r.Aliases, func(alias string) bool { return !keep(Key{Bare(alias), TypeCNAME}) })
		if len(r.Aliases) < had {
			item = r.String()
		}
		if len(r.Aliases) > 0 {
			left.CNAMEs = append(left.CNAMEs, item)
		}
	}
	return left
}

// Differing returns the names for which two sets of records have different answers, sorted.
func Differing(a, b map[Key][]string) []Key {
	both := maps.Clone(a)
	maps.Copy(both, b)
	maps.DeleteFunc(both, func(n Key, _ []string) bool { return slices.Equal(a[n], b[n]) })
	return slices.SortedFunc(maps.Keys(both), func(m, n Key) int { return cmp.Or(cmp.Compare(m.Name, n.Name), cmp.Compare(m.Type, n.Type)) })
}

// Rivals returns the records that cannot exist beside this one, since a name has addresses or is an alias.
func (k Key) Rivals() []Key {
	if k.Type == TypeCNAME {
		return []Key{{k.Name, "A"}, {k.Name, "AAAA"}}
	}
	return []Key{{k.Name, TypeCNAME}}
}
