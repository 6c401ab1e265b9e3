package firewall

import (
	"fmt"
	"slices"
	"strconv"
	"time"
)

const (
	keptRevisions = 100
	rollbackAfter = time.Minute
	hundredth     = 10 * time.Millisecond
)

// A revision is an entry in the configuration's history.
type revision struct {
	at                  time.Time
	author, description string
	rules               []item // all that a rollback restores
}

// name is the time in the revision's file name. That has four decimals where the
// API reports two, which is why a savepoint's revision hardly ever finds its file.
// Here it never does.
func (r revision) name() string { return hundredths(r.at) + "16" }

func hundredths(t time.Time) string {
	return fmt.Sprintf("%d.%02d", t.Unix(), t.Nanosecond()/int(hundredth))
}

func (s *Server) save(c *call) { s.addRevision(s.now, c.author(), c.change()) }

// nextRevision returns the time of a revision that is saved at that moment.
func (s *Server) nextRevision(at time.Time) time.Time {
	at = at.Truncate(hundredth)
	if last := s.lastSaved(); len(s.history) > 0 && !at.After(last) {
		return last.Add(hundredth) // names must differ even if the clock stands still
	}
	return at
}

func (s *Server) addRevision(at time.Time, author, description string) {
	at = s.nextRevision(at)
	s.history = keepLast(append(s.history, revision{at, author, description, slices.Clone(s.rules.items)}), keptRevisions)
}

func (s *Server) lastSaved() time.Time {
	if len(s.history) == 0 {
		return s.started.Add(-configAge)
	}
	return s.history[len(s.history)-1].at
}

func (s *Server) listRevisions(*call) reply {
	items := each(s.history, func(r revision) object {
		return object{
			{"time", hundredths(r.at)}, {"time_iso", r.at.In(s.zone).Format("2006-01-02T15:04:05-07:00")},
			{"description", r.description}, {"username", r.author},
			{"filesize", 48000 + 1800*len(r.rules)}, {"id", "config-" + r.name() + ".xml"},
		}
	})
	slices.Reverse(items)
	return answer(object{{"items", items}})
}

// A rollback is the timer that an apply with a revision starts, before 26.7.
type rollback struct {
	revision string
	due      time.Time
}

func (s *Server) savepoint(c *call) reply {
	s.save(c)
	return status("ok", member{"retention", strconv.Itoa(keptRevisions)}, member{"revision", hundredths(s.lastSaved())})
}

// armRollback leaves a second apply unguarded while the first one's timer runs.
func (s *Server) armRollback(revision string) {
	if s.rollback == nil {
		s.rollback = &rollback{revision, s.now.Add(rollbackAfter)}
	}
}

func (s *Server) fireRollback() {
	if timer := s.rollback; timer != nil && !s.now.Before(timer.due) {
		s.rollback = nil
		if s.restore(timer.revision) {
			s.addRevision(timer.due, "(root)", "The rollback timer made changes")
		}
	}
}

func (s *Server) cancelRollback(c *call) reply {
	if s.rollback == nil || s.rollback.revision != c.param(0) {
		return status("")
	}
	s.rollback = nil
	return status("\n\n")
}

func (s *Server) revert(c *call) reply {
	if !s.restore(c.param(0)) {
		return status("unknown (or removed) savepoint")
	}
	s.save(c)
	return status("ok")
}

// restore puts back the filter rules and nothing else, if it finds the revision's file.
func (s *Server) restore(name string) bool {
	i := slices.IndexFunc(s.history, func(r revision) bool { return r.name() == name })
	if i < 0 {
		return false
	}
	s.rules.items = slices.Clone(s.history[i].rules)
	s.reload()
	return true
}
