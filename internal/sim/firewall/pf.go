package firewall

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/model"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// packetFilter is what pf holds, as opposed to what is saved.
type packetFilter struct {
	rules, legacy, forwards []model.Item // as they were saved at the last reload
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

func (c counters) members() php.Object {
	return php.Object{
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
	return s.rules.DiffersFrom(s.pf.rules) || s.legacy.DiffersFrom(s.pf.legacy) || s.forwards.DiffersFrom(s.pf.forwards)
}

// settle marks the ruleset stale and empties the caches, so that a rule that a test adds looks as if it had long been there.
func (s *Server) settle() {
	s.pf.stale = true
	s.caches = caches{}
}

// generateIfStale rebuilds the ruleset only when it is read, so that a test can add thousands of rules quickly.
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
		s.documents["system_status"] = s.documents["system_status_rejected"].WithPath(timestamp, s.now.Unix())
		return
	}
	s.pf.rules, s.pf.forwards = slices.Clone(s.rules.Items), slices.Clone(s.forwards.Items)
	s.pf.legacy = slices.Clone(s.legacy.Items)
	s.generate()
	for _, alias := range slice.Where(s.aliases.Items, model.Item.HasTable) {
		if s.pf.tables[alias["name"]] == nil {
			s.pf.tables[alias["name"]] = table{}
		}
	}
}

// apply takes a revision in 26.7 too, and does nothing with it. Only in 25.7 does it refresh the aliases.
func (s *Server) apply(c *web.Call) web.Reply {
	if revision := c.Param(0); revision != "" && !s.since(R267) {
		s.history.ArmRollback(revision)
	}
	s.reload()
	if !s.since(R261) {
		s.refreshTables()
	}
	return web.Status("OK\n\n")
}

// ruleStats answers from the cache before 26.7.
func (s *Server) ruleStats(*web.Call) web.Reply {
	if s.since(R267) {
		s.refreshRuleStats()
	}
	stats := slice.Each(s.cachedLoaded(), func(rule loadedRule) php.Member { return php.Member{rule.id, s.pf.counters[rule.id].members()} })
	return web.Status("ok", php.Member{"stats", php.Object(stats)})
}

func (s *Server) ruleIDs(*web.Call) web.Reply {
	rules := slices.Clone(s.pf.loaded)
	slices.SortStableFunc(rules, func(a, b loadedRule) int { return cmp.Compare(a.description, b.description) })
	items := slice.Each(rules, func(rule loadedRule) php.Object { return php.Object{{"id", rule.id}, {"descr", rule.description}} })
	return web.Answer(php.Object{{"items", items}})
}

// pfStatistics answers [] unless it is asked for a section.
func (s *Server) pfStatistics(c *web.Call) web.Reply {
	section := s.documents["pf_"+c.Param(0)]
	if c.Param(0) == "info" {
		section = section.WithPath([]string{"info", "state-table", "current-entries", "total"}, len(s.pf.states))
	}
	return web.Answer(section)
}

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
	return slice.Each(slices.Concat(s.pf.redirects, s.pf.loaded), func(rule loadedRule) string { return rule.id })
}

// Ruleset is [Server.Loaded] as text, with a line for each rule that also has its
// destination port and its description.
func (s *Server) Ruleset() string {
	defer s.lock()()
	s.generateIfStale()
	return strings.Join(slice.Each(slices.Concat(s.pf.redirects, s.pf.loaded), func(rule loadedRule) string {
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

func (s *Server) scheduleOptions() []model.Option {
	names := slices.Sorted(maps.Keys(s.schedules))
	return append([]model.Option{{Label: "None"}}, slice.Each(names, func(name string) model.Option { return model.Option{Key: name, Label: name} })...)
}

// generate works out which of pf's copies of the rules and forwards reach the
// ruleset. Rules with one sequence go by the natural order of their uuids, which
// is not how a search lists them.
func (s *Server) generate() {
	var loaded []loadedRule
	for _, row := range s.rows["automatic_rules"] {
		loaded = append(loaded, loadedRule{row.Text("uuid"), row.Text("description"), row.Text("destination_port"), row.Text("sort_order")})
	}
	for _, rule := range slice.Where(slices.Concat(s.pf.rules, s.unmanaged(s.pf.legacy, s.pf.forwards)), s.loads) {
		order := cmp.Or(rule["sort_order"], s.position(rule)["sort_order"])
		loaded = append(loaded, loadedRule{cmp.Or(rule["label"], rule.ID()), rule["description"], rule["destination_port"], order})
	}
	slices.SortFunc(loaded, func(a, b loadedRule) int {
		return cmp.Or(cmp.Compare(a.order, b.order), php.CompareNatural(a.id, b.id))
	})
	s.pf.loaded, s.pf.stale = loaded, false
	s.pf.redirects = slice.Each(slice.Where(inSequence(s.pf.forwards), s.redirects), func(forward model.Item) loadedRule {
		return loadedRule{id: forward.ID(), description: forward["descr"], port: forward["destination.port"]}
	})
}

// inSequence returns items in the order that the generator takes them.
func inSequence(items []model.Item) []model.Item {
	return slices.SortedFunc(slices.Values(items), func(a, b model.Item) int {
		return cmp.Or(cmp.Compare(a.Sequence(), b.Sequence()), php.CompareNatural(a.ID(), b.ID()))
	})
}

// loads reports whether a filter rule reaches pf. One that is outside its schedule
// does not, nor does one with a name that cannot be resolved, and nothing says so.
func (s *Server) loads(rule model.Item) bool {
	active, scheduled := s.schedules[rule["sched"]]
	return rule["enabled"] == "1" && (active || !scheduled) && s.resolves(s.rules, rule)
}

func (s *Server) redirects(forward model.Item) bool {
	hasTarget := forward["target"] != "" || forward["nordr"] == "1"
	return forward["disabled"] != "1" && hasTarget && s.resolves(s.forwards, forward)
}

// resolves reports whether a rule's interfaces, addresses and ports exist. The
// generator makes a rule for each value of a list, so one good value is enough.
func (s *Server) resolves(m *model.Model, rule model.Item) bool {
	for i := range m.Fields {
		f := &m.Fields[i]
		values := php.Split(rule[f.Name], ",")
		exists := func(value string) bool { return s.exists(f, value) }
		if (f.TakesAlias() || f.Name == "interface") && values != nil && !slices.ContainsFunc(values, exists) {
			return false
		}
	}
	return true
}

func (s *Server) exists(f *model.Field, value string) bool {
	if _, listed := f.Option(value); listed {
		return true
	}
	alias := s.aliases.Find("name", value)
	switch f.Kind {
	case model.KindNetwork:
		return syntax.IsNetwork(value) || alias != nil && alias.HasTable()
	case model.KindPort:
		return syntax.IsPort(value, "-") || syntax.IsPort(value, ":") || alias != nil && (alias.HasTable() || alias["content"] != "")
	}
	return false
}

// How long configd reuses the output of its scripts.
const (
	ruleStatsLifetime  = 300 * time.Second
	legacyListLifetime = 60 * time.Second
)

// A cached value is the output of one of configd's scripts. A reload of the filter does not clear it.
type cached[T any] struct {
	value   T
	expires time.Time
}

func (c *cached[T]) get(s *Server, lifetime time.Duration, run func() T) T {
	if !s.now.Before(c.expires) {
		c.value, c.expires = run(), s.now.Add(lifetime)
	}
	return c.value
}

type caches struct {
	ruleStats  cached[[]loadedRule]
	legacyList cached[[]php.Object]
}

// ExpireCaches empties configd's caches, as a wait of five minutes would.
func (s *Server) ExpireCaches() {
	defer s.lock()()
	s.caches = caches{}
}

// cachedLoaded returns the rules that pf had loaded when their statistics were last read.
func (s *Server) cachedLoaded() []loadedRule {
	return s.caches.ruleStats.get(s, ruleStatsLifetime, func() []loadedRule { return s.pf.loaded })
}

// refreshRuleStats reads pf again, and caches what it finds.
func (s *Server) refreshRuleStats() {
	s.caches.ruleStats.expires = time.Time{}
	s.cachedLoaded()
}

func (s *Server) flushInspectCache(*web.Call) web.Reply {
	s.refreshRuleStats()
	return web.Status("ok")
}
