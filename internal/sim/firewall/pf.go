package firewall

import (
	"cmp"
	"slices"
)

// packetFilter is what pf holds, as opposed to what is saved.
type packetFilter struct {
	rules, forwards []item // as they were at the last reload
	counters        map[string]counters
	tables          map[string]table
	states          []state
	lastState       int
	rejects         bool // every new ruleset
}

type counters struct {
	PFRules                             int `json:"pf_rules"`
	Evaluations, Packets, Bytes, States int
}

func (c counters) members() object {
	return object{
		{"pf_rules", max(1, c.PFRules)}, {"evaluations", c.Evaluations},
		{"packets", c.Packets}, {"bytes", c.Bytes}, {"states", c.States},
	}
}

// RejectRulesets says whether pf refuses every new ruleset from now on. An apply
// then still answers OK, and only the system's status tells of the failure.
func (s *Server) RejectRulesets(reject bool) {
	defer s.lock()()
	s.pf.rejects = reject
}

// Staged reports whether the saved rules or port forwards differ from those that pf has loaded.
func (s *Server) Staged() bool {
	defer s.lock()()
	return !slices.Equal(s.rules.lines(s.rules.items), s.rules.lines(s.pf.rules)) || !slices.Equal(s.forwards.lines(s.forwards.items), s.forwards.lines(s.pf.forwards))
}

// reload loads every saved edit, whoever made it. It creates the tables of new
// aliases, and does not fill them.
func (s *Server) reload() {
	if s.pf.rejects {
		timestamp := []string{"subsystems", "firewall", "timestamp"}
		s.documents["system_status"] = s.documents["system_status_rejected"].withPath(timestamp, s.now.Unix())
		return
	}
	s.pf.rules, s.pf.forwards = slices.Clone(s.rules.items), slices.Clone(s.forwards.items)
	for _, alias := range where(s.aliases.items, hasTable) {
		if s.pf.tables[alias["name"]] == nil {
			s.pf.tables[alias["name"]] = table{}
		}
	}
}

// apply takes a revision in 26.7 too, and does nothing with it.
func (s *Server) apply(c *call) reply {
	if revision := c.param(0); revision != "" && s.opts.Release == R261 {
		s.armRollback(revision)
	}
	s.reload()
	return status("OK\n\n")
}

type loadedRule struct{ id, description string }

func (s *Server) loadedRules() []loadedRule {
	loaded := each(s.legacyRules(s.pf.forwards), func(row object) loadedRule {
		return loadedRule{row.text("uuid"), row.text("description")}
	})
	for _, it := range s.pf.rules {
		if it["enabled"] == "1" {
			loaded = append(loaded, loadedRule{it.id(), it["description"]})
		}
	}
	return loaded
}

func (s *Server) loadedCounters() map[string]counters {
	stats := map[string]counters{}
	for _, rule := range s.loadedRules() {
		stats[rule.id] = s.pf.counters[rule.id]
	}
	return stats
}

func (s *Server) ruleStats(*call) reply {
	stats := each(s.loadedRules(), func(rule loadedRule) member { return member{rule.id, s.pf.counters[rule.id].members()} })
	return status("ok", member{"stats", object(stats)})
}

func (s *Server) ruleIDs(*call) reply {
	rules := s.loadedRules()
	slices.SortStableFunc(rules, func(a, b loadedRule) int { return cmp.Compare(a.description, b.description) })
	items := each(rules, func(rule loadedRule) object { return object{{"id", rule.id}, {"descr", rule.description}} })
	return answer(object{{"items", items}})
}

// pfStatistics answers [] unless it is asked for a section.
func (s *Server) pfStatistics(c *call) reply {
	section := s.documents["pf_"+c.param(0)]
	if c.param(0) == "info" {
		section = section.withPath([]string{"info", "state-table", "current-entries", "total"}, len(s.pf.states))
	}
	return answer(section)
}
