package ftl

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
)

// checksPerSecond is how many password checks all addresses share.
const checksPerSecond = 3

type auth struct {
	seats  []*session // indexed by session id; nil is free
	caller *session   // of the request being served; nil without a valid sid
	logins int

	second int64 // the clock second that checks counts
	checks int

	codeSecond int64 // of the last attempt at a second factor
	usedCode   int
}

// Logins returns how many login requests have had their password checked.
func (s *Server) Logins() int {
	defer s.lock()()
	return s.auth.logins
}

// SetPassword changes the web password, which ends every session. An empty
// password opens the API to all.
func (s *Server) SetPassword(password string) {
	s.Configure(settings.KeyHash, hashPassword(password))
	s.EndSessions()
}

// open reports whether no password is set.
func (s *Server) open() bool { return s.config.Text(settings.KeyHash) == "" }

// knowsHost reports whether a request's Host is an address or one of the Pi-hole's own names.
func (s *Server) knowsHost(hostPort string) bool {
	const machine = "pihole"
	host := strings.ToLower((&url.URL{Host: hostPort}).Hostname())
	own := []string{"localhost", "pi.hole", s.config.Text("webserver.domain"), machine, machine + ".local", machine + "." + s.config.Text("dns.domain.name")}
	return syntax.IsAddress(host) || slices.Contains(own, host)
}

func (s *Server) serveAuth(c *wire.Call) *wire.Reply {
	if c.Item != "" {
		return wire.NotFound(c)
	}
	message := s.identify(c, false)
	switch {
	case c.Method == http.MethodPost:
		return s.login(c, message)
	case c.Method == http.MethodGet:
		return s.authStatus(c, message)
	case s.auth.caller == nil:
		answer := s.authStatus(c, message)
		answer.Status = http.StatusUnauthorized // even when no password is set
		return answer
	}
	s.auth.seats[slices.Index(s.auth.seats, s.auth.caller)] = nil
	deleteCookie(c)
	return wire.Deleted(true)
}

func (s *Server) login(c *wire.Call, message string) *wire.Reply {
	if refusal := c.NeedBody(); refusal != nil {
		return refusal
	}
	field := c.JSON.Get("password")
	password := field.Str
	switch {
	case !field.Exists():
		return wire.BadRequest("No password found in JSON payload", "")
	case field.Type != gjson.String:
		return wire.BadRequest("Field password has to be of type 'string'", "")
	case password == "" && (s.auth.caller != nil || s.open()):
		return s.authStatus(c, message)
	}

	s.auth.logins++
	by, limited := s.recognise(password)
	switch {
	case limited:
		return wire.TooMany("rate_limiting", "Rate-limiting login attempts", "")
	case by == noCredential:
		return s.authStatus(c, "password incorrect")
	case by == webPassword && s.config.Text(settings.KeyTOTP) != "":
		if refusal := s.checkCode(c.JSON.Get("totp")); refusal != nil {
			return refusal
		}
	}
	switch {
	case !s.takeSeat(c, by):
		return wire.TooMany("api_seats_exceeded", "API seats exceeded", "increase webserver.api.max_sessions")
	case by == appPassword:
		return s.authStatus(c, "app-password correct")
	}
	return s.authStatus(c, "password correct")
}

// recognise finds out which password was given. It checks the web password first, so an app password always
// uses up one check. If the app password's own check is then over the rate limit, it is reported as wrong.
func (s *Server) recognise(password string) (by credential, limited bool) {
	if password == "" || s.open() {
		return noCredential, false
	}
	if password == s.opts.CLIPassword {
		return cliPassword, false
	}
	correct, limited := s.checkPassword(password, s.config.Text(settings.KeyHash))
	if correct {
		return webPassword, false
	}
	if hash := s.config.Text(settings.KeyAppHash); !limited && hash != "" {
		if s.since(V69) {
			s.auth.checks-- // the two checks count as one
		}
		if correct, _ = s.checkPassword(password, hash); correct {
			return appPassword, false
		}
	}
	return noCredential, limited
}

// checkPassword counts only failed checks against the rate limit.
func (s *Server) checkPassword(password, hash string) (correct, limited bool) {
	if second := s.now.Unix(); second != s.auth.second {
		s.auth.second, s.auth.checks = second, 0
	}
	if s.auth.checks >= checksPerSecond {
		return false, true
	}
	if matchesHash(password, hash) {
		return true, false
	}
	s.auth.checks++
	return false, false
}

// authStatus is the reply that has a session object and, even as a 401, no
// error object.
func (s *Server) authStatus(c *wire.Call, message string) *wire.Reply {
	type view struct {
		Valid    bool          `json:"valid"`
		TOTP     bool          `json:"totp"`
		SID      wire.Nullable `json:"sid"`
		CSRF     string        `json:"csrf,omitempty"`
		Validity int           `json:"validity"`
		Message  string        `json:"message"`
	}
	v := view{Valid: s.auth.caller != nil || s.open(), TOTP: s.config.Text(settings.KeyTOTP) != "", Validity: -1, Message: message}
	if s.auth.caller != nil {
		v.SID, v.CSRF = wire.Nullable(s.auth.caller.sid), s.auth.caller.csrf
		v.Validity = int(s.auth.caller.validUntil.Sub(s.now).Seconds())
	}
	answer := wire.OKAs("session", v)
	if !v.Valid {
		answer.Status = http.StatusUnauthorized
		deleteCookie(c)
	}
	return answer
}

func deleteCookie(c *wire.Call) {
	c.Respond.Set("Set-Cookie", "sid=deleted; SameSite=Lax; Path=/; Max-Age=-1; Expires=Thu, 01 Jan 1970 00:00:00 GMT;")
}
