package firewall

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A loadedRule is a filter rule or a port forward that is in pf.
type loadedRule struct {
	id, description, port string
	order                 string // its sort_order
}

// Loaded returns the ids of the port forwards that pf has, and then those of its
// filter rules in the order that it evaluates them. It reads no cache.
func (s *Server) Loaded() []string {
	defer s.lock()()
	s.generateIfStale()
	return each(slices.Concat(s.pf.redirects, s.pf.loaded), func(rule loadedRule) string { return rule.id })
}

// Ruleset is [Server.Loaded] as text, with a line for each rule that also has its
// destination port and its description.
func (s *Server) Ruleset() string {
	defer s.lock()()
	s.generateIfStale()
	return strings.Join(each(slices.Concat(s.pf.redirects, s.pf.loaded), func(rule loadedRule) string {
		return fmt.Sprintf("%s port {%s} # %s\n", rule.id, rule.port, rule.description)
	}), "")
}

// SetSchedule creates a schedule or changes whether the present time is within it.
// That takes effect at the next reload, such as [Server.Reload].
func (s *Server) SetSchedule(name string, active bool) {
	defer s.lock()()
	s.generateIfStale()
	s.schedules[name] = active
}

// Reload loads every saved edit, as the firewall does by itself when an interface
// or a gateway changes, and every quarter of an hour if a rule has a schedule.
func (s *Server) Reload() {
	defer s.lock()()
	s.reload()
}

func (s *Server) scheduleOptions() []option {
	names := slices.Sorted(maps.Keys(s.schedules))
	return append([]option{{Label: "None"}}, each(names, func(name string) option { return option{Key: name, Label: name} })...)
}

// generate works out which of pf's copies of the rules and forwards reach the
// ruleset. Rules with one sequence go by the natural order of their uuids, which
// is not how a search lists them.
func (s *Server) generate() {
	var loaded []loadedRule
	for _, row := range s.rows["automatic_rules"] {
		loaded = append(loaded, loadedRule{row.text("uuid"), row.text("description"), row.text("destination_port"), row.text("sort_order")})
	}
	for _, rule := range where(slices.Concat(s.pf.rules, s.unmanaged(s.pf.legacy, s.pf.forwards)), s.loads) {
		order := cmp.Or(rule["sort_order"], s.position(rule)["sort_order"])
		loaded = append(loaded, loadedRule{cmp.Or(rule["label"], rule.id()), rule["description"], rule["destination_port"], order})
	}
	slices.SortFunc(loaded, func(a, b loadedRule) int {
		return cmp.Or(cmp.Compare(a.order, b.order), compareNatural(a.id, b.id))
	})
	s.pf.loaded, s.pf.stale = loaded, false
	s.pf.redirects = each(where(inSequence(s.pf.forwards), s.redirects), func(forward item) loadedRule {
		return loadedRule{id: forward.id(), description: forward["descr"], port: forward["destination.port"]}
	})
}

// inSequence returns items in the order that the generator takes them.
func inSequence(items []item) []item {
	return slices.SortedFunc(slices.Values(items), func(a, b item) int {
		return cmp.Or(cmp.Compare(a.sequence(), b.sequence()), compareNatural(a.id(), b.id()))
	})
}

// loads reports whether a filter rule reaches pf. One that is outside its schedule
// does not, nor does one with a name that cannot be resolved, and nothing says so.
func (s *Server) loads(rule item) bool {
	active, scheduled := s.schedules[rule["sched"]]
	return rule["enabled"] == "1" && (active || !scheduled) && s.resolves(s.rules, rule)
}

func (s *Server) redirects(forward item) bool {
	hasTarget := forward["target"] != "" || forward["nordr"] == "1"
	return forward["disabled"] != "1" && hasTarget && s.resolves(s.forwards, forward)
}

// resolves reports whether a rule's interfaces, addresses and ports exist. The
// generator makes a rule for each value of a list, so one good value is enough.
func (s *Server) resolves(m *model, rule item) bool {
	for i := range m.fields {
		f := &m.fields[i]
		values := split(rule[f.Name], ",")
		exists := func(value string) bool { return s.exists(f, value) }
		if (f.takesAlias() || f.Name == "interface") && values != nil && !slices.ContainsFunc(values, exists) {
			return false
		}
	}
	return true
}

func (s *Server) exists(f *field, value string) bool {
	if _, listed := f.option(value); listed {
		return true
	}
	alias := s.aliases.find("name", value)
	switch f.Kind {
	case kindNetwork:
		return isNetwork(value) || isAddress(value) || alias != nil && hasTable(alias)
	case kindPort:
		return isPort(value, "-") || isPort(value, ":") || alias != nil && (hasTable(alias) || alias["content"] != "")
	}
	return false
}
