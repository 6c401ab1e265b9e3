package firewall

import (
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
)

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

func (s *Server) cachedLegacyRows() []php.Object {
	return s.caches.legacyList.get(s, legacyListLifetime, s.legacyRows)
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
