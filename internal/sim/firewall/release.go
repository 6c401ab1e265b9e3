package firewall

import (
	"slices"
	"strconv"
	"strings"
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
	return compareNatural(string(s.opts.Release), string(r)) >= 0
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

// dropFields removes the fields whose names start with one of the prefixes.
func (m *model) dropFields(prefixes ...string) {
	m.fields = slices.DeleteFunc(m.fields, func(f field) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(f.Name, prefix) })
	})
}

// addFields gives every item the new fields' defaults.
func (m *model) addFields(fields ...field) {
	m.fields = append(m.fields, fields...)
	m.items = each(m.items, m.defaults)
}

func (s *Server) downgradeTo261() {
	s.rules.dropFields("max-pkt-rate-")
	s.editRows("interfaces", func(row object) object { return row.without("link_typev6") })
	s.editRows("kea_subnets", func(row object) object { return row.without("subnet_id") })

	// Automatic source NAT has rules for each network, where 26.7 lists them all in one.
	var rows []object
	for _, network := range split(s.rows["source_nat"][0].text("source_net"), ",") {
		for _, row := range s.rows["source_nat"] {
			sequence := len(rows) + 1
			rows = append(rows, row.with("uuid", row.text("uuid")+"_"+network).
				with("sequence", strconv.Itoa(sequence)).with("sort_order", sortOrder(classGenerated, sequence)).
				with("source_net", network).with("alias_meta_source_net", s.describe(network)))
		}
	}
	s.rows["source_nat"] = rows
}
