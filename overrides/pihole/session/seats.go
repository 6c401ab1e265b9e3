package session

import (
	"context"
	"crypto/rand"
)

// FTL finishes a login even when the process that asked has been killed, and
// that seat's sid is then known to nobody. So a login is announced in the
// session file first, under a user agent of its own. Whoever finds the
// announcement still there ends the sessions that bear it.

// announce records that a login is under way, and returns its user agent.
func (s *Session) announce(file string, last record) string {
	agent := last.Agent
	if agent == "" {
		agent = "homenet-mcp (" + rand.Text()[:6] + ")"
	}
	s.save(file, record{Agent: agent})
	return agent
}

// freeLostSeats is best effort: a seat that it misses, or that FTL hides from this
// session, expires by itself.
func (s *Session) freeLostSeats(ctx context.Context, sid, agent string) {
	reply, _ := s.as(sid).ListSessions(ctx)
	for _, seat := range reply.Sessions {
		if seat.UserAgent == agent && !seat.CurrentSession {
			_ = s.as(sid).EndSession(ctx, seat.ID)
		}
	}
}
