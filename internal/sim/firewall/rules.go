package firewall

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// The classes of rules, in the order that pf evaluates them.
const (
	classFloating  = 200000
	classGroup     = 300000 // plus the group's sequence
	classInterface = 400000
	classGenerated = 500000
)

func (s *Server) asRules(m *model) *model {
	m.field("overload").liveOptions = s.tableOptions
	m.field("sched").liveOptions = s.scheduleOptions
	m.computed = s.position
	m.extras = func(it item) object { return s.ruleExtras(m, it) }
	m.prepare = func(_ *call, it item) {
		if it["protocol"] = strings.ToUpper(it["protocol"]); it["protocol"] == "ANY" {
			it["protocol"] = "any"
		}
	}
	m.check = s.checkRule
	return m
}

// AddRule adds a filter rule that is both saved and loaded. The fields are laid
// over the defaults, and are not checked. They may include the uuid.
func (s *Server) AddRule(fields map[string]string) (uuid string) {
	defer s.lock()()
	it := s.rules.blank(s.newUUID())
	maps.Copy(it, fields)
	s.rules.items = append(s.rules.items, it)
	s.pf.rules = append(s.pf.rules, it)
	s.settle()
	return it.id()
}

func (it item) sequence() int { return number(it["sequence"]) }

func (s *Server) class(rule item) int {
	name := rule["interface"]
	if name == "" || strings.Contains(name, ",") || rule["interfacenot"] == "1" {
		return classFloating
	}
	if group := s.find("groups", "ifname", name); group != nil {
		return classGroup + number(group.text("sequence"))
	}
	return classInterface
}

func (s *Server) position(rule item) item {
	class := s.class(rule)
	return item{"sort_order": sortOrder(class, rule.sequence()), "prio_group": strconv.Itoa(class)}
}

func sortOrder(class, sequence int) string { return fmt.Sprintf("%06d.%07d", class, sequence) }

// ruleExtras describes the addresses and ports of a rule or a port forward.
func (s *Server) ruleExtras(m *model, it item) object {
	extras := object{{"category_colors", s.categoryColors(it["categories"])}}
	for i := range m.fields {
		if f := &m.fields[i]; f.takesAlias() && it[f.Name] != "" {
			extras = append(extras, member{"alias_meta_" + f.Name, s.describe(it[f.Name])})
		}
	}
	return extras
}

// searchRules lists the saved rules, which need not be those that pf has loaded.
// Rules with one sort_order are listed by the plain order of their uuids.
func (s *Server) searchRules(c *call) reply {
	all := phpString(c.given("show_all"))
	showAll := all != "" && all != "0"
	rules := slices.SortedFunc(slices.Values(s.rules.items), func(a, b item) int { return cmp.Compare(a.id(), b.id()) })
	rows := each(rules, s.rules.row)
	if showAll || s.since(R261) {
		rows = append(rows, s.cachedLegacyRows()...)
	}
	asked, byInterface := s.withGroups(c.list("interface")), c.given("interface").Exists()
	rows = where(rows, func(row object) bool {
		switch {
		case !inCategories(c, row.text("categories")):
			return false
		case !s.since(R261):
			return s.listedOn257(row, asked, showAll)
		}
		return !byInterface || s.appliesTo(row, asked)
	})
	g := recordSet(c).sorted("sort_order")
	if showAll {
		stats := s.loadedCounters()
		for i, row := range rows {
			if counters, ok := stats[row.text("uuid")]; ok {
				rows[i] = slices.Concat(row, counters.members())
			}
		}
		for i, words := range g.clauses {
			g.clauses[i] = append(words, s.tablesHolding(words[0])...)
		}
	}
	return answer(g.of(rows))
}

func (s *Server) interfacesOf(row object) []string {
	return each(split(row.text("interface"), ","), func(name string) string {
		return cmp.Or(s.find("interfaces", "description", name).text("identifier"), name) // legacy rows have the label
	})
}

// appliesTo reports whether a row is listed for the interfaces. None means floating.
func (s *Server) appliesTo(row object, asked []string) bool {
	own := s.interfacesOf(row)
	switch {
	case len(own) == 0:
		return true
	case row.text("interfacenot") == "1":
		return !overlap(own, asked)
	case len(asked) == 0:
		return len(own) > 1
	}
	return overlap(own, asked)
}

func (s *Server) toggleRuleLog(m *model) handler {
	return func(c *call) reply {
		it := m.editable(c.param(0))
		if it == nil {
			return s.refusal(levelError, "", "There is no such rule")
		}
		m.put(it.with("log", c.param(1)))
		s.save(c)
		return status("ok")
	}
}

// moveRule puts a rule before another. Filter rules cannot leave their class.
func (s *Server) moveRule(m *model) handler {
	return func(c *call) reply {
		moved, target := m.editable(c.param(0)), m.editable(c.param(1))
		if moved == nil || target == nil || moved.id() == target.id() {
			return s.refusal(levelWarning, "Filter", "A move needs two different rules of this list")
		}
		isPeer := func(it item) bool { return m != s.rules || s.class(it) == s.class(target) }
		if !isPeer(moved) {
			message := fmt.Sprintf("Cannot move '%s Rule' before '%s Rule'.", className(s.class(moved)), className(s.class(target)))
			return s.refusal(levelWarning, "Filter", message)
		}
		m.resequence(moved, m.makeRoom(where(m.items, isPeer), target))
		s.save(c)
		return status("ok")
	}
}

// makeRoom returns a sequence just before the target's. Where there is no gap it
// pushes the target and its followers back.
func (m *model) makeRoom(peers []item, target item) int {
	const step = 50
	slices.SortStableFunc(peers, func(a, b item) int { return cmp.Compare(a.sequence(), b.sequence()) })
	at := slices.IndexFunc(peers, func(it item) bool { return it.id() == target.id() })
	previous, free := 1, 1
	if at > 0 {
		previous = peers[at-1].sequence()
		free = previous + step
	}
	if gap := target.sequence() - previous; gap > 2 {
		return previous + gap/2
	}
	floor := free
	for i, it := range peers[at:] {
		if i > 0 && it.sequence() >= floor {
			break
		}
		floor += step
		m.resequence(it, floor)
	}
	return free
}

func (m *model) resequence(it item, sequence int) { m.put(it.with("sequence", strconv.Itoa(sequence))) }

func className(class int) string {
	switch class {
	case classFloating:
		return "Floating"
	case classInterface:
		return "Interface"
	}
	return "Group"
}
