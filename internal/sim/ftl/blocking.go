package ftl

import (
	"net/http"
	"time"
)

// A pause is the blocking timer. The state that it interrupts is saved in the
// config and the timer is not, so a restart makes a pause permanent.
type pause struct {
	until time.Time // zero if no timer runs
	then  bool      // the state to switch to
}

func (s *Server) expirePause() {
	if !s.pause.until.IsZero() && !s.now.Before(s.pause.until) {
		s.save(s.config.with(keyBlocking, s.pause.then))
		s.pause = pause{}
	}
}

func (s *Server) getBlocking(*call) *reply {
	view := struct {
		Blocking string   `json:"blocking"`
		Timer    *float64 `json:"timer"`
	}{Blocking: "disabled"}
	if s.resolver.dead {
		view.Blocking = "failure"
	} else if s.config.flag(keyBlocking) {
		view.Blocking = "enabled"
	}
	if !s.pause.until.IsZero() {
		view.Timer = new(s.pause.until.Sub(s.now).Seconds())
	}
	return ok(view)
}

func (s *Server) setBlocking(c *call) *reply {
	if s.resolver.dead {
		return failure(http.StatusInternalServerError, "dns_failure", "DNS resolver is not running", "")
	}
	if refusal := c.needBody(); refusal != nil {
		return refusal
	}
	active, isBool := scalar[bool](c.body.member("blocking"))
	if !isBool {
		return rejected("body_error", `No "blocking" boolean in body data`, "")
	}
	s.pause = pause{}
	if seconds, _ := scalar[float64](c.body.member("timer")); seconds > 0 {
		// A timer ends in the opposite state. Before 6.8, one that changed nothing ends in "enabled".
		then := !active || !s.since(V68) && s.config.flag(keyBlocking)
		s.pause = pause{s.now.Add(time.Duration(seconds * float64(time.Second))), then}
	}
	s.save(s.config.with(keyBlocking, active))
	return s.getBlocking(c)
}
