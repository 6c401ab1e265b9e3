// Package localdns reads the local records, aliases and DHCP reservations in a config, and says what they answer. It sends nothing.
package localdns

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A HostLine is an item of dns.hosts: "192.168.1.10 nas.lan files.lan # comment".
type HostLine struct {
	IP      string
	Names   []string
	Comment []string
}

// ParseHost reads an item of dns.hosts.
func ParseHost(item string) HostLine {
	fields := strings.Fields(item)
	if len(fields) == 0 {
		return HostLine{}
	}
	end := slices.IndexFunc(fields[1:], func(f string) bool { return f[0] == '#' }) + 1
	if end == 0 {
		end = len(fields)
	}
	return HostLine{fields[0], fields[1:end:end], fields[end:]}
}

func (h HostLine) String() string {
	return strings.Join(slices.Concat([]string{h.IP}, h.Names, h.Comment), " ")
}

// WithoutHost takes a name off the lines whose address matches. A line's other
// names stay, and lines that do not change keep their spelling.
func WithoutHost(items []string, name string, matches func(netip.Addr) bool) (left []string) {
	for _, item := range items {
		h := ParseHost(item)
		if ip, _ := netip.ParseAddr(h.IP); !matches(ip) || !slices.ContainsFunc(h.Names, Is(name)) {
			left = append(left, item)
		} else if h.Names = slices.DeleteFunc(h.Names, Is(name)); len(h.Names) > 0 {
			left = append(left, h.String())
		}
	}
	return left
}

// A CNAME is an item of dns.cnameRecords: "alias[,alias…],target[,ttl]".
type CNAME struct {
	Aliases []string
	Target  string
	TTL     string
}

// ParseCNAME reads an item of dns.cnameRecords.
func ParseCNAME(item string) (r CNAME) {
	fields := slice.Each(strings.Split(item, ","), strings.TrimSpace)
	if last := len(fields) - 1; last >= 2 && strings.Trim(fields[last], "0123456789") == "" {
		r.TTL, fields = fields[last], fields[:last]
	}
	r.Aliases, r.Target = fields[:len(fields)-1], fields[len(fields)-1]
	return r
}

func (r CNAME) String() string {
	return strings.TrimSuffix(strings.Join(append(slices.Clone(r.Aliases), r.Target, r.TTL), ","), ",")
}

// WithoutAlias takes an alias out of the items, and returns the record it was in.
func WithoutAlias(items []string, alias string) (left []string, was CNAME) {
	for _, item := range items {
		r := ParseCNAME(item)
		if !slices.ContainsFunc(r.Aliases, Is(alias)) {
			left = append(left, item)
			continue
		}
		was = r
		if r.Aliases = slices.DeleteFunc(slices.Clone(r.Aliases), Is(alias)); len(r.Aliases) > 0 {
			left = append(left, r.String())
		}
	}
	return left, was
}

// Is returns a test for one domain name.
func Is(name string) func(string) bool {
	return func(other string) bool { return strings.EqualFold(strings.TrimSuffix(other, "."), name) }
}
