package firewall

import (
	"maps"
	"slices"
)

// What [Next] adds to every item. All of it is invented.
const (
	// UnknownField is empty unless somebody sets it, and must survive an edit of other fields.
	UnknownField = "match-realm"

	unknownFlag  = "match-realm-not"
	unknownStamp = "saved_time" // renewed by every save
)

// The rows that [Next] adds, each with a value that no release has had.
const (
	UnknownRule     = "00000000-0000-4000-8000-000000000181" // its action, for TCP port 9 from the VPN
	UnknownAlias    = "00000000-0000-4000-8000-000000000281" // its type
	UnknownForward  = "00000000-0000-4000-8000-000000000381" // its way through the filter, for UDP port 9 from the VPN
	UnknownOverride = "00000000-0000-4000-8000-000000000681" // its record type
)

func (s *Server) upgradeToNext() {
	for _, m := range []*model{s.rules, s.aliases, s.forwards, s.overrides, s.hosts, s.reservations} {
		m.addFields(field{Name: UnknownField}, field{Name: unknownFlag, Kind: kindFlag, Default: "0"}, field{Name: unknownStamp, Kind: kindStamp})
	}
	s.rules.addUnknown(UnknownRule, "action", "match", item{
		"interface": "opt3", "protocol": "TCP", "destination_port": "9", "description": "Count discards",
	})
	s.aliases.addUnknown(UnknownAlias, "type", "identity", item{"name": "staff", "content": "group:staff"})
	s.overrides.addUnknown(UnknownOverride, "rr", "HTTPS", item{"hostname": "portal", "domain": "home.arpa"})
	s.forwards.addUnknown(UnknownForward, "pass", "inspect", item{
		"interface": "opt3", "ipprotocol": "inet", "protocol": "udp", "source.network": "any",
		"destination.network": "any", "destination.port": "9", "target": "10.20.1.10", "descr": "Inspect discards",
	})
	s.addUnknownRows()

	// Grids of rules get a member that says nothing, and all others one of a new shape.
	rules := []string{"automatic_rules", "lockout", "source_nat", "one_to_one"}
	for name := range s.rows {
		var value any = object{{"score", 0.5}, {"sources", []string{"telemetry"}}}
		if slices.Contains(rules, name) {
			value = object{}
		}
		s.editRows(name, func(row object) object { return row.with("insight", value) })
	}
}

// addUnknown gives a field another option, and adds an item that uses it.
func (m *model) addUnknown(id, name, value string, fields item) {
	f := m.field(name)
	f.Options = append(slices.Clip(f.Options), option{Key: value, Label: value})
	it := m.blank(id).with(name, value)
	maps.Copy(it, fields)
	m.put(it)
}

// addUnknownRows adds to each grid a copy of its first row with other values.
func (s *Server) addUnknownRows() {
	for grid, values := range map[string]item{
		"services":       {"id": "insightd", "name": "insightd", "description": "Insight collector"},
		"interfaces":     {"identifier": "", "device": "mesh0", "description": "Unassigned Interface", "status": "dormant"},
		"arp":            {"ip": "10.20.40.99", "mac": "(incomplete)", "type": "overlay", "hostname": ""},
		"routes":         {"proto": "mpls", "destination": "label 16", "gateway": "pop"},
		"filter_log":     {"action": "defer", "protoname": "quic", "reason": "realm", "__digest__": digest("unknown")},
		"wireguard":      {"type": "relay", "name": "mesh"},
		"queries":        {"action": "Rewrite", "source": "Policy", "type": "TYPE65534"},
		"dnsmasq_leases": {"address": "10.20.40.98", "hwaddr": "", "hostname": "*", "client_id": "ff:00:01"},
	} {
		row := s.rows[grid][0]
		for _, name := range slices.Sorted(maps.Keys(values)) {
			row = row.with(name, values[name])
		}
		if grid == "interfaces" {
			row = where(row, func(m member) bool { _, kept := values[m.key]; return kept })
		}
		s.rows[grid] = append(s.rows[grid], row)
	}
}

// withUnknownMember adds a member to a reply that is a JSON object.
func withUnknownMember(r reply) reply {
	if body, ok := r.json.(object); ok && len(body) > 0 {
		r.json = body.with("served_by", "api2")
	}
	return r
}
