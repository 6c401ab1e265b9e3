package firewall

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/model"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Release is a version of OPNsense.
type Release string

// The releases that can be simulated.
const (
	R257   Release = "25.7.11"
	R261   Release = "26.1.11"
	R267   Release = "26.7.2"
	R26710 Release = "26.7.10" // from its release notes and source; no reply of it was recorded

	// Next is invented. It is the newest release with unknown fields, values and
	// rows in its replies.
	Next Release = "27.1.1"
)

// Releases lists every release that can be simulated, oldest first.
var Releases = []Release{R257, R261, R267, R26710, Next}

// since reports whether the simulated release is r or a later one.
func (s *Server) since(r Release) bool {
	return php.CompareNatural(string(s.opts.Release), string(r)) >= 0
}

// series is the release without its last number, such as 26.7.
func (r Release) series() string { return string(r[:strings.LastIndex(string(r), ".")]) }

// adaptToRelease turns the recorded data of 26.7.2 into that of the simulated release.
func (s *Server) adaptToRelease() {
	if !s.since(R267) {
		s.downgradeTo261()
	}
	if !s.since(R261) {
		s.downgradeTo257()
	}
	if s.since(R26710) {
		s.upgradeTo26710()
	}
	if s.since(Next) {
		s.upgradeToNext()
	}
}

func (s *Server) downgradeTo261() {
	s.rules.DropFields("max-pkt-rate-")
	s.editRows("interfaces", func(row php.Object) php.Object { return row.Without("link_typev6") })
	s.editRows("kea_subnets", func(row php.Object) php.Object { return row.Without("subnet_id") })

	// Automatic source NAT has rules for each network, where 26.7 lists them all in one.
	var rows []php.Object
	for _, network := range php.Split(s.rows["source_nat"][0].Text("source_net"), ",") {
		for _, row := range s.rows["source_nat"] {
			sequence := len(rows) + 1
			rows = append(rows, row.With("uuid", row.Text("uuid")+"_"+network).
				With("sequence", strconv.Itoa(sequence)).With("sort_order", sortOrder(classGenerated, sequence)).
				With("source_net", network).With("alias_meta_source_net", s.describe(network)))
		}
	}
	s.rows["source_nat"] = rows
}

func (s *Server) downgradeTo257() {
	s.rules.DropFields("divert-to", "tcpflags_any")
	s.overrides.DropFields("aliases", "addptr")
	s.overrides.AddFields(model.Field{Name: "aliascount", Kind: model.KindComputed})
	s.overrides.Computed = func(override model.Item) model.Item {
		return model.Item{"aliascount": strconv.Itoa(len(s.aliasesOf(override)))}
	}
	s.overrides.Extras = nil
	s.rows["source_nat"] = nil // automatic rules are not listed

	// Port forwards are legacy configuration, which has no API and generates no rules.
	s.forwards.Items = slice.Each(s.forwards.Items, func(forward model.Item) model.Item { return forward.With("pass", "") })
}

// withLabels spells a legacy or automatic rule as 25.7 does, with labels in place of values.
func withLabels(row php.Object) php.Object {
	family := map[string]string{"": "IPv4", "inet": "IPv4", "inet6": "IPv6", "inet46": "IPv4+IPv6"}[row.Text("ipprotocol")]
	row = row.With("action", row.Text("%action")).With("ipprotocol", family)
	if row.Text("protocol") == "" {
		row = row.Without("protocol")
	}
	if row.Flag("is_automatic") {
		row = row.With("categories", "Automatically generated rules").With("category_colors", []string{"#000"})
	}
	return slice.Where(row, func(m php.Member) bool { return !strings.HasPrefix(m.Key, "%") })
}

// listedOn257 reports whether a search of 25.7 lists a row. Asked for no
// interface, it lists the floating rules only.
func (s *Server) listedOn257(row php.Object, asked []string, showAll bool) bool {
	own := s.interfacesOf(row)
	switch {
	case len(asked) == 0:
		return len(own) != 1
	case showAll:
		return len(own) == 0 || slice.Overlap(own, asked)
	}
	return len(own) == 1 && slice.Overlap(own, asked)
}

// auditNote is the only part of a rule's audit data that a client can write.
const auditNote = "audit.userdata.note"

func (s *Server) upgradeTo26710() {
	s.rules.AddFields(
		model.Field{Name: "received-on", Kind: model.KindChoices, Options: s.rules.Field("interface").Options},
		model.Field{Name: "received-on-not", Kind: model.KindFlag, Default: "0", Required: true},
	)
	s.rules.AddFields(auditFields()...)
	s.forwards.AddFields(auditFields()...)
	s.moveForwardStamps()
	s.rows["lockout"] = s.automaticForwards()

	s.editRows("wireguard_clients", func(row php.Object) php.Object { return row.With("privkey", "") })
	s.editRows("wireguard_servers", func(row php.Object) php.Object { return row.With("allowed_ips", "") })
	s.editRows("kea_subnets", func(row php.Object) php.Object { return row.With("ping_check", "0") })

	// Every filesystem is listed, and devfs is always full.
	disk := func(device, kind, mountpoint, size, used, available string, sizeBytes, usedBytes int64) php.Object {
		return php.Object{
			{"device", device}, {"type", kind}, {"blocks", size}, {"total", size}, {"total_bytes", sizeBytes},
			{"used", used}, {"used_bytes", usedBytes}, {"available", available}, {"available_bytes", sizeBytes - usedBytes},
			{"used_pct", (100*usedBytes + sizeBytes/2) / sizeBytes}, {"mountpoint", mountpoint},
		}
	}
	s.documents["system_disk"] = php.Object{{"devices", []php.Object{
		disk("zroot/ROOT/default", "zfs", "/", "107G", "2.1G", "105G", 107<<30, 2150<<20),
		disk("devfs", "devfs", "/dev", "1.0K", "1.0K", "0B", 1024, 1024),
		disk("devfs", "devfs", "/var/unbound/dev", "1.0K", "1.0K", "0B", 1024, 1024),
	}}}
}

func auditFields() []model.Field {
	var fields []model.Field
	for _, group := range []string{"audit.created.", "audit.updated."} {
		for _, part := range stampParts {
			fields = append(fields, model.Field{Name: group + part, Kind: model.KindStamp})
		}
	}
	return append(fields, model.Field{Name: auditNote})
}

// moveForwardStamps moves the forwards' own stamps into their audit data. The
// field "created" stays in the model, and is no longer stored.
func (s *Server) moveForwardStamps() {
	for _, forward := range s.forwards.Items {
		for _, part := range stampParts {
			for _, name := range []string{"created." + part, "updated." + part} {
				forward = forward.With("audit."+name, forward[name]).With(name, "")
			}
		}
		s.forwards.Put(forward)
	}
	s.forwards.DropFields("created.", "updated.")
	s.forwards.AddFields(model.Field{Name: "created", Kind: model.KindComputed})
}

// automaticForwards are the anti-lockout rules, and the redirect of a captive
// portal on the guest network. They have neither a sequence nor a pass.
func (s *Server) automaticForwards() []php.Object {
	rules := []model.Item{
		{"provider": "pf", "interface": "lan", "nordr": "1", "destination.network": "lanip", "destination.port": "80", "descr": "Anti-Lockout Rule"},
		{"provider": "pf", "interface": "lan", "nordr": "1", "destination.network": "lanip", "destination.port": "443", "descr": "Anti-Lockout Rule"},
		{
			"provider": "captiveportal", "interface": "opt2", "ipprotocol": "inet",
			"source.network": "<__captiveportal_zone_0>", "source.not": "1", "destination.network": "any", "destination.port": "80",
			"target": "127.0.0.1", "local-port": "9000", "descr": "Redirect to Captive Portal (zone 0)",
		},
	}
	var rows []php.Object
	for i, rule := range rules {
		forward := s.forwards.Defaults(rule).With("protocol", "tcp")
		row := php.Object{
			{"uuid", fmt.Sprintf("automatic_%s_%d", rule["provider"], i+1)},
			{"%protocol", "TCP"}, {"%interface", s.forwards.Field("interface").Label(rule["interface"])},
		}
		for _, name := range []string{
			"ipprotocol", "protocol", "disabled", "nordr", "interface", "source.network", "source.port", "source.not",
			"destination.network", "destination.port", "destination.not", "target", "local-port", "natreflection", "descr",
		} {
			row = append(row, php.Member{name, forward[name]})
		}
		row = append(row, php.Object{{"ref", ""}, {"is_automatic", true}, {"sort_order", sortOrder(100000, i+1)}, {"prio_group", "100000"}}...)
		rows = append(rows, append(row, s.ruleExtras(s.forwards, forward)...))
	}
	return rows
}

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
	for _, m := range []*model.Model{s.rules, s.aliases, s.forwards, s.overrides, s.hosts, s.reservations} {
		m.AddFields(model.Field{Name: UnknownField}, model.Field{Name: unknownFlag, Kind: model.KindFlag, Default: "0"}, model.Field{Name: unknownStamp, Kind: model.KindStamp})
	}
	s.rules.AddUnknown(UnknownRule, "action", "match", model.Item{
		"interface": "opt3", "protocol": "TCP", "destination_port": "9", "description": "Count discards",
	})
	s.aliases.AddUnknown(UnknownAlias, "type", "identity", model.Item{"name": "staff", "content": "group:staff"})
	s.overrides.AddUnknown(UnknownOverride, "rr", "HTTPS", model.Item{"hostname": "portal", "domain": "home.arpa"})
	s.forwards.AddUnknown(UnknownForward, "pass", "inspect", model.Item{
		"interface": "opt3", "ipprotocol": "inet", "protocol": "udp", "source.network": "any",
		"destination.network": "any", "destination.port": "9", "target": "10.20.1.10", "descr": "Inspect discards",
	})
	s.addUnknownRows()

	// Grids of rules get a member that says nothing, and all others one of a new shape.
	rules := []string{"automatic_rules", "lockout", "source_nat", "one_to_one"}
	for name := range s.rows {
		var value any = php.Object{{"score", 0.5}, {"sources", []string{"telemetry"}}}
		if slices.Contains(rules, name) {
			value = php.Object{}
		}
		s.editRows(name, func(row php.Object) php.Object { return row.With("insight", value) })
	}
}

// addUnknownRows adds to each grid a copy of its first row with other values.
func (s *Server) addUnknownRows() {
	for grid, values := range map[string]model.Item{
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
			row = row.With(name, values[name])
		}
		if grid == "interfaces" {
			row = slice.Where(row, func(m php.Member) bool { _, kept := values[m.Key]; return kept })
		}
		s.rows[grid] = append(s.rows[grid], row)
	}
}
