package ftl

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A credential is the kind of password that opened a session.
type credential int

const (
	noCredential credential = iota
	webPassword
	appPassword
	cliPassword
)

type session struct {
	sid, csrf    string
	credential   credential
	loginAt      time.Time
	lastActive   time.Time
	validUntil   time.Time
	remoteAddr   string
	userAgent    string
	forwardedFor string
}

// Sessions returns how many seats are taken.
func (s *Server) Sessions() int {
	defer s.lock()()
	return len(slice.Where(s.auth.seats, s.live))
}

// EndSessions makes every sid unknown.
func (s *Server) EndSessions() {
	defer s.lock()()
	s.auth.seats = nil
}

func (s *Server) live(seat *session) bool { return seat != nil && !s.now.After(seat.validUntil) }

// seatCount is fixed when the process starts.
func (s *Server) seatCount() int { return s.process.config.Integer(settings.KeySeats) }

// takeSeat gives the call a new session, unless every seat is taken.
func (s *Server) takeSeat(c *wire.Call, by credential) bool {
	i := slices.IndexFunc(s.auth.seats, func(seat *session) bool { return !s.live(seat) })
	if i < 0 {
		i = len(s.auth.seats)
		s.auth.seats = append(s.auth.seats, nil)
	}
	if i >= s.seatCount() {
		return false
	}
	s.auth.seats[i] = &session{
		sid: newToken(), csrf: newToken(), credential: by, loginAt: s.now,
		remoteAddr: c.RemoteIP(), userAgent: c.UserAgent(), forwardedFor: c.Header.Get("X-Forwarded-For"),
	}
	s.renew(c, s.auth.seats[i])
	return true
}

func (s *Server) renew(c *wire.Call, seat *session) {
	timeout := s.config.Integer("webserver.session.timeout")
	seat.lastActive, seat.validUntil = s.now, s.now.Add(time.Duration(timeout)*time.Second)
	s.auth.caller = seat
	c.Respond.Set("Set-Cookie", fmt.Sprintf("sid=%s; SameSite=Lax; Path=/; Max-Age=%d; HttpOnly", seat.sid, timeout))
}

// admit reports whether the call may use the API.
func (s *Server) admit(c *wire.Call) bool {
	s.identify(c, true)
	return s.auth.caller != nil || s.open()
}

// identify sets s.auth.caller if the call has a valid sid, and returns the words in
// which /auth reports the outcome.
func (s *Server) identify(c *wire.Call, checkCSRF bool) string {
	if s.open() {
		return "no password set"
	}
	sid, fromCookie := c.SID()
	if sid == "" {
		return "no SID provided"
	}
	i := slices.IndexFunc(s.auth.seats, func(seat *session) bool { return seat != nil && seat.sid == sid })
	switch {
	case i < 0:
		return "session unknown"
	case !s.live(s.auth.seats[i]):
		s.auth.seats[i] = nil
		return "session expired"
	case checkCSRF && fromCookie && c.Header.Get("X-Csrf-Token") != s.auth.seats[i].csrf:
		return "CSRF token mismatch"
	}
	s.renew(c, s.auth.seats[i])
	return "correct password"
}

// sudoSince guards a handler, from a release on, against the sessions that may not change the config.
func sudoSince(r Release, next handler) handler {
	const message = "Unable to change configuration (read-only)"
	return func(s *Server, c *wire.Call) *wire.Reply {
		switch {
		case s.auth.caller == nil || !s.since(r):
		case s.auth.caller.credential == appPassword && !s.config.Flag(settings.KeyAppSudo):
			return wire.Forbidden(message,
				"The current app session is not allowed to modify Pi-hole config settings (webserver.api.app_sudo is false)")
		case s.auth.caller.credential == cliPassword:
			return wire.Forbidden(message, "The current CLI session is not allowed to modify Pi-hole config settings")
		}
		return next(s, c)
	}
}

func (s *Server) listSessions(*wire.Call) *wire.Reply {
	type view struct {
		ID      int  `json:"id"`
		Current bool `json:"current_session"`
		Valid   bool `json:"valid"`
		TLS     struct {
			Login bool `json:"login"`
			Mixed bool `json:"mixed"`
		} `json:"tls"`
		LoginAt      int64         `json:"login_at"`
		LastActive   int64         `json:"last_active"`
		ValidUntil   int64         `json:"valid_until"`
		RemoteAddr   string        `json:"remote_addr"`
		UserAgent    wire.Nullable `json:"user_agent"`
		ForwardedFor wire.Nullable `json:"x_forwarded_for"`
		App          bool          `json:"app"`
		CLI          bool          `json:"cli"`
	}
	views := []view{}
	for id, seat := range s.auth.seats {
		if seat != nil {
			views = append(views, view{
				ID: id, Current: seat == s.auth.caller, Valid: s.live(seat),
				LoginAt: seat.loginAt.Unix(), LastActive: seat.lastActive.Unix(), ValidUntil: seat.validUntil.Unix(),
				RemoteAddr: seat.remoteAddr, UserAgent: wire.Nullable(seat.userAgent), ForwardedFor: wire.Nullable(seat.forwardedFor),
				App: seat.credential == appPassword, CLI: seat.credential == cliPassword,
			})
		}
	}
	return wire.OKAs("sessions", views)
}

func (s *Server) deleteSession(c *wire.Call) *wire.Reply {
	id, err := strconv.Atoi(c.Item)
	switch {
	case err != nil:
		return wire.BadRequest("Missing or invalid session ID", "")
	case id < 0 || id >= s.seatCount():
		return wire.BadRequest("Session ID out of bounds", "")
	case id >= len(s.auth.seats) || s.auth.seats[id] == nil:
		return wire.BadRequest("Session ID not in use", "")
	}
	s.auth.seats[id] = nil
	return &wire.Reply{Status: http.StatusNoContent}
}

// allowsDestruction does not cover gravity, deletes or config writes that restart.
func (s *Server) allowsDestruction() bool { return s.config.Flag("webserver.api.allow_destructive") }

// destructive guards an action that the config can forbid.
func destructive(what string, act func(*Server)) handler {
	return func(s *Server, _ *wire.Call) *wire.Reply {
		if !s.allowsDestruction() {
			return wire.Forbidden(what+" is not allowed", "Check setting webserver.api.allow_destructive")
		}
		act(s)
		return wire.Succeeded()
	}
}
