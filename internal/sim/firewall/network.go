package firewall

import (
	"slices"
	"strings"
	"time"
)

// find returns the first row of a recorded grid with the value under that key, or nil.
func (s *Server) find(grid, key, value string) object {
	if i := slices.IndexFunc(s.rows[grid], func(row object) bool { return row.text(key) == value }); i >= 0 {
		return s.rows[grid][i]
	}
	return nil
}

// specialNetworks are the names that a rule can give in place of an address.
func (s *Server) specialNetworks() []option {
	networks := []option{{Key: "any", Label: "any"}, {Key: "(self)", Label: "This Firewall"}}
	for _, row := range s.rows["interfaces"] {
		id, name := row.text("identifier"), row.text("description")
		networks = append(networks, option{Key: id, Label: name + " net"}, option{Key: id + "ip", Label: name + " address"})
	}
	for _, row := range s.rows["groups"] {
		if row.text("members") != "" {
			networks = append(networks, option{Key: row.text("ifname"), Label: row.text("ifname") + " net"})
		}
	}
	return networks
}

// withGroups adds to a list of interfaces the groups that they belong to.
func (s *Server) withGroups(interfaces []string) []string {
	for _, group := range s.rows["groups"] {
		if overlap(split(group.text("members"), ","), interfaces) {
			interfaces = append(interfaces, group.text("ifname"))
		}
	}
	return interfaces
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
}

// describe gives what the GUI shows for each name in a rule's address or port.
func (s *Server) describe(value string) []object {
	return each(split(value, ","), func(name string) object {
		alias := s.aliases.find("name", name)
		if alias == nil {
			label := s.rules.field("source_net").label(name)
			if strings.HasSuffix(label, " net") {
				label += "work"
			}
			return object{{"value", name}, {"%value", label}, {"isAlias", false}, {"description", ""}}
		}
		content := slices.SortedFunc(slices.Values(alias.lines()), compareNatural)
		summary := "<strong>" + alias["description"] + "</strong><br/>" + strings.Join(content, "<br/>")
		return object{{"summary", summary}, {"description", alias["description"]}, {"value", name}, {"%value", name}, {"isAlias", true}}
	})
}

// showWireGuard keeps each peer's last handshake as recent as it was recorded.
func (s *Server) showWireGuard(c *call) reply {
	return answer(recordSet(c).of(each(s.rows["wireguard"], func(row object) object {
		if row.text("type") != "peer" {
			return row
		}
		at := s.now.Add(-time.Duration(number(row.text("latest-handshake-age"))) * time.Second)
		return row.with("latest-handshake", at.Unix()).with("latest-handshake-epoch", at.Format(time.DateTime))
	})))
}
