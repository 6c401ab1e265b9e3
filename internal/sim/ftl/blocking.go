package ftl

import (
	"net/http"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
)

// A pause is the blocking timer. The state that it interrupts is saved in the
// config and the timer is not, so a restart makes a pause permanent.
type pause struct {
	until time.Time // zero if no timer runs
	then  bool      // the state to switch to
}

func (s *Server) expirePause() {
	if !s.pause.until.IsZero() && !s.now.Before(s.pause.until) {
		s.save(s.config.With(settings.KeyBlocking, s.pause.then))
		s.pause = pause{}
	}
}

func (s *Server) getBlocking(*wire.Call) *wire.Reply {
	view := struct {
		Blocking string   `json:"blocking"`
		Timer    *float64 `json:"timer"`
	}{Blocking: "disabled"}
	if s.resolver.dead {
		view.Blocking = "failure"
	} else if s.config.Flag(settings.KeyBlocking) {
		view.Blocking = "enabled"
	}
	if !s.pause.until.IsZero() {
		view.Timer = new(s.pause.until.Sub(s.now).Seconds())
	}
	return wire.OK(view)
}

func (s *Server) setBlocking(c *wire.Call) *wire.Reply {
	if s.resolver.dead {
		return wire.Failure(http.StatusInternalServerError, "dns_failure", "DNS resolver is not running", "")
	}
	if refusal := c.NeedBody(); refusal != nil {
		return refusal
	}
	active, isBool := c.JSON.Get("blocking").Value().(bool)
	if !isBool {
		return wire.Rejected("body_error", `No "blocking" boolean in body data`, "")
	}
	s.pause = pause{}
	if seconds := c.JSON.Get("timer").Num; seconds > 0 {
		// A timer ends in the opposite state. Before 6.8, one that changed nothing ends in "enabled".
		then := !active || !s.since(V68) && s.config.Flag(settings.KeyBlocking)
		s.pause = pause{s.now.Add(time.Duration(seconds * float64(time.Second))), then}
	}
	s.save(s.config.With(settings.KeyBlocking, active))
	return s.getBlocking(c)
}
