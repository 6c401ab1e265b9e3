package store

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/filter"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/system"
)

// The firewall saves overrides that Unbound then refuses to start with, which
// leaves everyone without DNS. So the names are checked here first.

// UnboundHosts is Unbound's overrides and their aliases, by uuid.
type UnboundHosts struct {
	Overrides map[string]opnsense.HostOverride
	Aliases   map[string]opnsense.HostAlias
	Status    string // of the service
}

// A HostRecord is one name that an override answers for: its own, or an alias's.
type HostRecord struct {
	system.LocalRecord
	Override string // its uuid
	Alias    string // the uuid, or "" for the override's own name
	Enabled  bool
}

func (h *UnboundHosts) records() (all []HostRecord) {
	for _, uuid := range slices.Sorted(maps.Keys(h.Overrides)) {
		o := h.Overrides[uuid]
		all = append(all, HostRecord{system.LocalRecord{Name: remote.FullName(o.Hostname, o.Domain), Type: o.Rr, Address: o.Server}, uuid, "", o.Enabled})
	}
	for _, uuid := range slices.Sorted(maps.Keys(h.Aliases)) {
		a := h.Aliases[uuid]
		if o, ok := h.Overrides[a.Host]; ok {
			name := remote.FullName(cmp.Or(a.Hostname, o.Hostname), cmp.Or(a.Domain, o.Domain))
			all = append(all, HostRecord{system.LocalRecord{Name: name, Type: o.Rr, Address: o.Server}, a.Host, uuid, a.Enabled && o.Enabled})
		}
	}
	return all
}

// Where returns the records that match.
func (h *UnboundHosts) Where(matches func(HostRecord) bool) []HostRecord {
	return slice.Where(h.records(), matches)
}

// Served returns the records that Unbound is given.
func (h *UnboundHosts) Served() []system.LocalRecord {
	return slice.Each(h.Where(func(r HostRecord) bool { return r.Enabled }), func(r HostRecord) system.LocalRecord { return r.LocalRecord })
}

// Clone returns a copy that can be edited.
func (h *UnboundHosts) Clone() *UnboundHosts {
	return &UnboundHosts{maps.Clone(h.Overrides), maps.Clone(h.Aliases), h.Status}
}

// Edit changes some fields of an override or an alias, or deletes it for nil.
func (h *UnboundHosts) Edit(m *Model, uuid string, values Fields) {
	switch {
	case m == OverrideModel && values == nil:
		delete(h.Overrides, uuid)
	case m == OverrideModel:
		h.Overrides[uuid] = filter.Edited(h.Overrides[uuid], values)
	case values == nil:
		delete(h.Aliases, uuid)
	default:
		h.Aliases[uuid] = filter.Edited(h.Aliases[uuid], values)
	}
}

// SplitRecords returns the uuids of the overrides and of the aliases among records.
func SplitRecords(records []HostRecord) (overrides, aliases []string) {
	for _, r := range records {
		if r.Alias == "" {
			overrides = append(overrides, r.Override)
		} else {
			aliases = append(aliases, r.Alias)
		}
	}
	return overrides, aliases
}

// NamesOf returns the names that records answer for.
func NamesOf(records []HostRecord) []string {
	return slice.Each(records, func(r HostRecord) string { return r.Name })
}

// CheckTop refuses different addresses for a wildcard and for its domain itself.
// They are one name to Unbound, which would answer everything below it with both.
func (h *UnboundHosts) CheckTop(name, rr string, ip netip.Addr) error {
	other, wildcard := strings.CutPrefix(name, "*.")
	if !wildcard {
		other = "*." + name
	}
	for _, r := range h.Served() {
		if r.Name == other && r.Type == rr && pf.Addr(r.Address) != ip {
			return fmt.Errorf("refused, and nothing was changed: Unbound keeps %s and %s as one name, so both would answer with %s and %s. "+
				"First remove %[2]s with opnsense_delete_dns_override", name, other, ip, r.Address)
		}
	}
	return nil
}
