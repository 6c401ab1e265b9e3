package firewall

import (
	"strconv"
	"strings"
)

func (s *Server) downgradeTo257() {
	s.rules.dropFields("divert-to", "tcpflags_any")
	s.overrides.dropFields("aliases", "addptr")
	s.overrides.addFields(field{Name: "aliascount", Kind: kindComputed})
	s.overrides.computed = func(override item) item { return item{"aliascount": strconv.Itoa(len(s.aliasesOf(override)))} }
	s.overrides.extras = nil
	s.rows["source_nat"] = nil // automatic rules are not listed

	// Port forwards are legacy configuration, which has no API and generates no rules.
	s.forwards.items = each(s.forwards.items, func(forward item) item { return forward.with("pass", "") })
}

// withLabels spells a legacy or automatic rule as 25.7 does, with labels in place of values.
func withLabels(row object) object {
	family := map[string]string{"": "IPv4", "inet": "IPv4", "inet6": "IPv6", "inet46": "IPv4+IPv6"}[row.text("ipprotocol")]
	row = row.with("action", row.text("%action")).with("ipprotocol", family)
	if row.text("protocol") == "" {
		row = row.without("protocol")
	}
	if row.flag("is_automatic") {
		row = row.with("categories", "Automatically generated rules").with("category_colors", []string{"#000"})
	}
	return where(row, func(m member) bool { return !strings.HasPrefix(m.key, "%") })
}

// listedOn257 reports whether a search of 25.7 lists a row. Asked for no
// interface, it lists the floating rules only.
func (s *Server) listedOn257(row object, asked []string, showAll bool) bool {
	own := s.interfacesOf(row)
	switch {
	case len(asked) == 0:
		return len(own) != 1
	case showAll:
		return len(own) == 0 || overlap(own, asked)
	}
	return len(own) == 1 && overlap(own, asked)
}
