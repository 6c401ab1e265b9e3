package firewall

import (
	"cmp"
	"crypto/md5"
	"fmt"
	"maps"
	"slices"
	"strings"
)

func (s *Server) asForwards(m *model) *model {
	for _, part := range stampParts {
		m.field("created."+part).Kind, m.field("updated."+part).Kind = kindStamp, kindStamp
	}
	m.extras = func(it item) object {
		position := s.position(it)
		return append(s.ruleExtras(m, it), member{"sort_order", position["sort_order"]}, member{"prio_group", position["prio_group"]})
	}
	m.prepare = func(_ *call, it item) {
		it["protocol"] = strings.ToLower(it["protocol"])
		it["categories"] = s.categoryIDs(it["category"])
	}
	m.check = s.checkForward
	return m
}

// searchForwards puts the anti-lockout rows on every page, and counts them nowhere.
// From 26.7.4 automatic rows are searched and counted like the others.
func (s *Server) searchForwards(c *call) reply {
	if s.since(R26710) {
		return answer(recordSet(c).sorted("sort_order").of(append(each(s.forwards.items, s.forwards.row), s.rows["lockout"]...)))
	}
	found := modelGrid(c).sorted("sequence").of(each(inSequence(s.forwards.items), s.forwards.row))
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
	s.forwards.put(s.audited(c, s.forwards, it.with("disabled", disabled)))
	s.save(c)
	return result(toggleWord(disabled == "0"))
}

// passFor returns the filter rule that a port forward generates. It has no action, which means pass.
func (s *Server) passFor(forward item) item {
	port := cmp.Or(forward["local-port"], forward["destination.port"])
	if first, last, isRange := strings.Cut(forward["destination.port"], "-"); isRange && forward["local-port"] != "" {
		port = fmt.Sprintf("%s-%d", port, number(port)+number(last)-number(first))
	}
	return s.legacy.defaults(item{
		"generated": "1", "action": "", "description": forward["descr"], "log": forward["log"],
		"interface": forward["interface"], "ipprotocol": forward["ipprotocol"], "protocol": forward["protocol"],
		"source_net": forward["source.network"], "source_not": forward["source.not"], "source_port": forward["source.port"],
		"destination_net": forward["target"], "destination_port": port,
	})
}

// AddForward adds a port forward that is both saved and loaded. The fields are laid
// over the defaults, and are not checked.
func (s *Server) AddForward(fields map[string]string) (uuid string) {
	defer s.lock()()
	forward := s.forwards.blank(s.newUUID())
	maps.Copy(forward, fields)
	s.forwards.items = append(s.forwards.items, forward)
	s.pf.forwards = append(s.pf.forwards, forward)
	s.settle()
	return forward.id()
}

func digest(text string) string { return fmt.Sprintf("%x", md5.Sum([]byte(text))) }
