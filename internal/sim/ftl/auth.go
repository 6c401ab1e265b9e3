package ftl

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// checksPerSecond is how many password checks all addresses share.
const checksPerSecond = 3

type auth struct {
	seats  []*session // indexed by session id; nil is free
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
	s.Configure(keyHash, hashPassword(password))
	s.EndSessions()
}

// open reports whether no password is set.
func (s *Server) open() bool { return s.config.text(keyHash) == "" }

// knowsHost reports whether a request's Host is an address or one of the Pi-hole's own names.
func (s *Server) knowsHost(hostPort string) bool {
	const machine = "pihole"
	host := strings.ToLower((&url.URL{Host: hostPort}).Hostname())
	own := []string{"localhost", "pi.hole", s.config.text("webserver.domain"), machine, machine + ".local", machine + "." + s.config.text("dns.domain.name")}
	return isAddress(host) || slices.Contains(own, host)
}

func (s *Server) serveAuth(c *call) *reply {
	if c.item != "" {
		return notFound(c)
	}
	message := s.identify(c, false)
	switch {
	case c.Method == http.MethodPost:
		return s.login(c, message)
	case c.Method == http.MethodGet:
		return s.authStatus(c, message)
	case c.session == nil:
		answer := s.authStatus(c, message)
		answer.status = http.StatusUnauthorized // even when no password is set
		return answer
	}
	s.auth.seats[slices.Index(s.auth.seats, c.session)] = nil
	deleteCookie(c)
	return deleted(true)
}

func (s *Server) login(c *call, message string) *reply {
	if refusal := c.needBody(); refusal != nil {
		return refusal
	}
	field := c.body.member("password")
	password, isText := scalar[string](field)
	switch {
	case field == nil:
		return badRequest("No password found in JSON payload", "")
	case !isText:
		return badRequest("Field password has to be of type 'string'", "")
	case password == "" && (c.session != nil || s.open()):
		return s.authStatus(c, message)
	}

	s.auth.logins++
	by, limited := s.recognise(password)
	switch {
	case limited:
		return tooMany("rate_limiting", "Rate-limiting login attempts", "")
	case by == noCredential:
		return s.authStatus(c, "password incorrect")
	case by == webPassword && s.config.text(keyTOTP) != "":
		if refusal := s.checkCode(c.body.member("totp")); refusal != nil {
			return refusal
		}
	}
	switch {
	case !s.takeSeat(c, by):
		return tooMany("api_seats_exceeded", "API seats exceeded", "increase webserver.api.max_sessions")
	case by == appPassword:
		return s.authStatus(c, "app-password correct")
	}
	return s.authStatus(c, "password correct")
}

// recognise tries the web password first, so an app password always uses up a
// check. If its own check is then over the limit, it passes for a wrong one.
func (s *Server) recognise(password string) (by credential, limited bool) {
	if password == "" || s.open() {
		return noCredential, false
	}
	if password == s.opts.CLIPassword {
		return cliPassword, false
	}
	correct, limited := s.checkPassword(password, s.config.text(keyHash))
	if correct {
		return webPassword, false
	}
	if hash := s.config.text(keyAppHash); !limited && hash != "" {
		if s.since(V69) {
			s.auth.checks-- // the two checks count as one
		}
		if correct, _ = s.checkPassword(password, hash); correct {
			return appPassword, false
		}
	}
	return noCredential, limited
}

// checkPassword refunds a check that succeeds.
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
func (s *Server) authStatus(c *call, message string) *reply {
	type view struct {
		Valid    bool     `json:"valid"`
		TOTP     bool     `json:"totp"`
		SID      nullable `json:"sid"`
		CSRF     string   `json:"csrf,omitempty"`
		Validity int      `json:"validity"`
		Message  string   `json:"message"`
	}
	v := view{Valid: c.session != nil || s.open(), TOTP: s.config.text(keyTOTP) != "", Validity: -1, Message: message}
	if c.session != nil {
		v.SID, v.CSRF = nullable(c.session.sid), c.session.csrf
		v.Validity = int(c.session.validUntil.Sub(s.now).Seconds())
	}
	answer := okAs("session", v)
	if !v.Valid {
		answer.status = http.StatusUnauthorized
		deleteCookie(c)
	}
	return answer
}

func deleteCookie(c *call) {
	c.respond.Set("Set-Cookie", "sid=deleted; SameSite=Lax; Path=/; Max-Age=-1; Expires=Thu, 01 Jan 1970 00:00:00 GMT;")
}

func tooMany(key, message, hint string) *reply {
	return failure(http.StatusTooManyRequests, key, message, hint)
}
