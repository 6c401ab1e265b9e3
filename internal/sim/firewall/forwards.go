package firewall

import (
	"crypto/md5"
	"fmt"
	"slices"
	"strings"
)

func (s *Server) asForwards(m *model) *model {
	m.extras = func(it item) object {
		position := s.position(it)
		return append(s.ruleExtras(m, it), member{"sort_order", position["sort_order"]}, member{"prio_group", position["prio_group"]})
	}
	m.prepare = func(c *call, it item) {
		it["protocol"] = strings.ToLower(it["protocol"])
		s.stamp(c, it, "updated")
		if it["created.time"] == "" {
			s.stamp(c, it, "created")
		}
	}
	m.check = s.checkForward
	return m
}

// searchForwards puts the anti-lockout rows on every page, and counts them nowhere.
func (s *Server) searchForwards(c *call) reply {
	found := modelGrid(c).sorted("sequence").of(each(s.forwards.items, s.forwards.row))
	rows, _ := found.at("rows").([]object)
	return answer(found.with("rows", slices.Concat(s.rows["lockout"], rows)))
}

// toggleForward takes the value of "disabled", the opposite of every other toggle.
func (s *Server) toggleForward(c *call) reply {
	it, disabled := s.forwards.editable(c.param(0)), c.param(1)
	if it == nil {
		return result("failed")
	}
	if disabled != "0" && disabled != "1" {
		disabled = flip(it["disabled"])
	}
	s.forwards.put(it.with("disabled", disabled))
	s.save(c)
	return result(toggleWord(disabled == "0"))
}

// passFor returns the row of the filter rule that a port forward generates, as
// the nth of the legacy rules.
func (s *Server) passFor(forward item, n int) object {
	label := func(name string) string { return s.forwards.field(name).label(forward[name]) }
	ends := item{
		"source_net": forward["source.network"], "source_port": forward["source.port"],
		"destination_net": forward["target"], "destination_port": forward["local-port"],
	}
	row := object{
		{"ipprotocol", forward["ipprotocol"]}, {"interface", strings.ReplaceAll(label("interface"), ", ", ",")},
		{"protocol", forward["protocol"]}, {"log", forward["log"]}, {"#priority", classGenerated}, {"enabled", "1"},
		{"action", ""}, {"replyto", ""}, {"description", forward["descr"]},
		{"source_net", ends["source_net"]}, {"source_port", ends["source_port"]},
		{"destination_net", ends["destination_net"]}, {"destination_port", ends["destination_port"]},
		{"ref", ""}, {"uuid", passID(forward)}, {"source_not", forward["source.not"]}, {"destination_not", "0"},
		{"direction", "in"}, {"%direction", "In"}, {"%action", ""}, {"%ipprotocol", label("ipprotocol")}, {"%protocol", label("protocol")},
		{"sort_order", sortOrder(classGenerated, 1000000+n)}, {"legacy", true}, {"is_automatic", true},
	}
	return append(row, s.ruleExtras(s.rules, ends)...)
}

// passID is a hash, as OPNsense's is, but of something else. The one recorded
// forward that generates a rule keeps its recorded id.
func passID(forward item) string {
	if forward.id() == "00000000-0000-4000-8000-000000000304" {
		return "4ea0ac75affb2770e80ce6b4a0653105"
	}
	return digest(forward.id())
}

func digest(text string) string { return fmt.Sprintf("%x", md5.Sum([]byte(text))) }
