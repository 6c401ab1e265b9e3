package ftl

import (
	"strconv"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/settings"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
)

// pid survives restarts, because FTL replaces itself with exec.
const pid = 3356

// process is the state that belongs to one run of FTL.
type process struct {
	started    time.Time       // in real time
	config     settings.Config // as it was at the start: what the resolver runs with
	restarting bool
	down       bool
	restarts   int

	relapseDue    bool
	relapsedUntil time.Time // in real time
}

// Restart restarts FTL as an administrator would, and returns at once.
func (s *Server) Restart() {
	defer s.lock()()
	s.restart()
}

// Restarts returns how many restarts have begun.
func (s *Server) Restarts() int {
	defer s.lock()()
	return s.process.restarts
}

// Restarting reports whether a restart has begun and FTL is not yet back.
func (s *Server) Restarting() bool {
	defer s.lock()()
	return s.process.restarting
}

// restart lets the old process answer for a while, so that a probe sent right
// after a write succeeds too early. Requests made meanwhile share one restart.
func (s *Server) restart() {
	if s.process.restarting {
		return
	}
	s.process.restarting = true
	s.process.restarts++
	go func() {
		s.sleep(s.opts.RestartLag)
		unlock := s.lock()
		s.process.down = true
		s.pause = pause{}
		unlock()

		s.sleep(s.opts.RestartDown)
		defer s.lock()()
		s.start()
		s.process.relapseDue = s.since(V69)
		s.settled.Broadcast()
	}()
}

// relapseAfter drops connections once more, at the worst moment for a client that
// waits for a restart: when it has seen the lists, which are the last to come up.
func (s *Server) relapseAfter(c *wire.Call) {
	if s.process.relapseDue && c.Path == "/api/groups" {
		s.process.relapseDue, s.process.relapsedUntil = false, time.Now().Add(s.opts.Relapse)
	}
}

// start brings up a new process from what is on disk.
func (s *Server) start() {
	s.process = process{started: time.Now(), config: s.saved, restarts: s.process.restarts}
	s.apply(s.saved)
	s.resolver.reset(s.saved)
	s.queryLog().Reload()
	if !s.config.Flag("webserver.session.restore") {
		s.auth.seats = nil
	}
	for _, log := range s.logs {
		*log = ring{}
	}
	s.logs["ftl"].add(s.now, "INFO", "PID of FTL process: "+strconv.Itoa(pid))
	s.logs["webserver"].add(s.now, "", `Initializing HTTP server on ports "`+s.config.Text("webserver.port")+`"`)
}

// Trouble is what can be wrong on the machine that FTL runs on.
type Trouble struct {
	// NoLoad makes the load averages unreadable, which fails /info/system from 6.9 on.
	NoLoad bool
	// ResolverLag is how late the resolver deletes a lease. FTL does not wait for that.
	ResolverLag time.Duration
	// GravityFails stops each gravity run before it has changed anything.
	GravityFails bool
}

// SetTrouble replaces what is wrong.
func (s *Server) SetTrouble(t Trouble) {
	defer s.lock()()
	s.trouble = t
}
