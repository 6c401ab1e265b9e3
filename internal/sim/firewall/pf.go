package firewall

import (
	"cmp"
	"slices"
)

// packetFilter is what pf holds, as opposed to what is saved.
type packetFilter struct {
	rules, legacy, forwards []item       // as they were saved at the last reload
	loaded                  []loadedRule // the filter rules that came of those
	redirects               []loadedRule // the port forwards that did
	stale                   bool         // a test has added rules since those two were worked out

	counters  map[string]counters
	tables    map[string]table
	states    []state
	lastState int
	rejects   bool // every new ruleset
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
	return s.rules.differsFrom(s.pf.rules) || s.legacy.differsFrom(s.pf.legacy) || s.forwards.differsFrom(s.pf.forwards)
}

func (m *model) differsFrom(items []item) bool {
	return !slices.Equal(m.lines(m.items), m.lines(items))
}

// settle follows a change that a test makes directly, which is to look as if it was made long ago.
func (s *Server) settle() {
	s.pf.stale = true
	s.caches = caches{}
}

// generateIfStale lets a test add thousands of rules for the price of one ruleset.
func (s *Server) generateIfStale() {
	if s.pf.stale {
		s.generate()
	}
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
	s.pf.legacy = slices.Clone(s.legacy.items)
	s.generate()
	for _, alias := range where(s.aliases.items, hasTable) {
		if s.pf.tables[alias["name"]] == nil {
			s.pf.tables[alias["name"]] = table{}
		}
	}
}

// apply takes a revision in 26.7 too, and does nothing with it. Only in 25.7 does it refresh the aliases.
func (s *Server) apply(c *call) reply {
	if revision := c.param(0); revision != "" && !s.since(R267) {
		s.armRollback(revision)
	}
	s.reload()
	if !s.since(R261) {
		s.refreshTables()
	}
	return status("OK\n\n")
}

func (s *Server) loadedCounters() map[string]counters {
	stats := map[string]counters{}
	for _, rule := range s.cachedLoaded() {
		stats[rule.id] = s.pf.counters[rule.id]
	}
	return stats
}

// ruleStats answers from the cache before 26.7.
func (s *Server) ruleStats(*call) reply {
	if s.since(R267) {
		s.refreshRuleStats()
	}
	stats := each(s.cachedLoaded(), func(rule loadedRule) member { return member{rule.id, s.pf.counters[rule.id].members()} })
	return status("ok", member{"stats", object(stats)})
}

func (s *Server) ruleIDs(*call) reply {
	rules := slices.Clone(s.pf.loaded)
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
