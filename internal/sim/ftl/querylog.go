package ftl

import (
	"slices"
	"time"
)

const (
	memorySpan = 24 * time.Hour
	// storeAge is how old a query must be to go to disk with the next batch.
	storeAge = 30 * time.Second

	hiddenDomain = "hidden"
	hiddenClient = "0.0.0.0"
)

// The values of misc.privacylevel above 0.
const (
	hideDomains = iota + 1
	hideClients
	hideQueries
)

// A queryLog is both FTL's memory and its long-term database. The clock decides
// which of the two a query is in.
type queryLog struct {
	all     []*query // by id
	nextID  int
	stored  int       // a restart has written all ids below this
	flushed time.Time // when the log was last emptied

	// The domains and clients that this process has met, and whether it hides
	// them. Only the privacy level at the first meeting counts.
	domains, clients map[string]bool
}

func (s *Server) hides(level int) bool { return s.config.integer(keyPrivacy) >= level }

func (s *Server) record(q *query) {
	log := &s.queries
	if !isNamed(typeNames, q.qtype) {
		q.qtype = rareType
	}
	q.source = q.client.IP
	if s.inMemory(q) {
		s.meet(q, s.hides(hideDomains), s.hides(hideClients))
	}
	if log.domains[q.domain] {
		q.domain = hiddenDomain
	}
	if log.clients[q.source] {
		q.client = client{hiddenClient, hiddenClient}
	}
	if q.unlogged = s.hides(hideQueries); !q.unlogged {
		q.id = log.nextID
		log.nextID++
	}
	log.all = append(log.all, q)
}

func (s *Server) meet(q *query, hideDomain, hideClient bool) {
	first := func(known map[string]bool, name string, hide bool) {
		if _, met := known[name]; !met && name != "" {
			known[name] = hide
		}
	}
	first(s.queries.domains, q.domain, hideDomain)
	first(s.queries.domains, q.cname, hideDomain)
	first(s.queries.clients, q.source, hideClient)
}

// reloadQueries writes everything to disk and reads it back, as a restart does.
func (s *Server) reloadQueries() {
	log := &s.queries
	log.all = slices.DeleteFunc(log.all, func(q *query) bool { return q.unlogged })
	log.stored = log.nextID
	log.domains, log.clients = map[string]bool{}, map[string]bool{}
	for _, q := range s.recent() {
		q.source = q.client.IP
		s.meet(q, false, false)
	}
}

// flushQueries deletes the long-term history too.
func (s *Server) flushQueries() {
	s.queries.all, s.queries.flushed = nil, s.now
}

func (s *Server) inMemory(q *query) bool { return s.now.Sub(q.time) <= memorySpan }

// recent returns the queries that the live statistics count.
func (s *Server) recent() []*query { return selectQueries(s.queries.all, s.inMemory) }

// logged returns the recent queries that the query log shows.
func (s *Server) logged() []*query {
	return selectQueries(s.queries.all, func(q *query) bool { return !q.unlogged && s.inMemory(q) })
}

// onDisk returns the long-term database, which is written once per interval.
func (s *Server) onDisk() []*query {
	interval := time.Duration(s.config.integer("database.DBinterval")) * time.Second
	newest := s.now.Truncate(interval).Add(-storeAge)
	return selectQueries(s.queries.all, func(q *query) bool {
		return !q.unlogged && (q.id < s.queries.stored || !q.time.After(newest))
	})
}

// earliest returns the times from which memory and the disk claim to have queries.
func (s *Server) earliest(disk []*query) (inMemory, onDisk float64) {
	if len(disk) > 0 {
		onDisk = epoch(disk[0].time)
	}
	return max(epoch(s.now.Add(-memorySpan)), epoch(s.queries.flushed)), onDisk
}

func selectQueries(queries []*query, keep func(*query) bool) []*query {
	kept := make([]*query, 0, len(queries))
	for _, q := range queries {
		if keep(q) {
			kept = append(kept, q)
		}
	}
	return kept
}

// excluded returns a test for the names that a list of regexes in the config
// keeps out of the query log and the live top lists.
func (s *Server) excluded(key string) func(names ...string) bool {
	var patterns []*pattern
	for _, text := range s.config.list("webserver.api." + key) {
		if re, p := compileRegex(text); p == "" {
			patterns = append(patterns, &pattern{re: re})
		}
	}
	return func(names ...string) bool {
		return slices.ContainsFunc(patterns, func(p *pattern) bool { return slices.ContainsFunc(names, p.matchesName) })
	}
}
