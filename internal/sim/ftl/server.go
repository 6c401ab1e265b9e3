// Package ftl simulates the HTTP API of Pi-hole's FTL v6.7, defects included,
// and that of each later [Release].
//
// A [Server] keeps state as the real one does, and never dials anything: block
// lists come from [Server.ServeList] and DNS queries from [Server.Lookup]. Its
// tests replay exchanges recorded from a real FTL against it. A route that FTL
// has and the simulator lacks answers 501.
package ftl

import (
	"cmp"
	"net/http"
	"slices"
	"sync"
	"time"
)

// Options describe the Pi-hole to simulate. The zero value is FTL 6.7 with no password.
type Options struct {
	Release Release

	Password    string // "" means that no password is set
	AppPassword string
	CLIPassword string
	AppSudo     bool // the app password may write config
	TOTP        bool // the web password needs a code made from TOTPSecret
	MaxSessions int  // 0 means 16

	// MAC is that of its network interface. "" means one that no other simulator has.
	MAC string

	// RestartLag is how long the old process keeps answering, and RestartDown
	// how long connections are dropped after that. Zero means 30 ms.
	RestartLag, RestartDown time.Duration
	// Relapse is how long connections are dropped again, once a restarted FTL 6.9
	// or later has first listed its groups. Zero means 30 ms.
	Relapse time.Duration
	// GravityTime is how long a gravity run takes. Zero means 20 ms.
	GravityTime time.Duration

	// Now is the Pi-hole's wall clock; nil means time.Now. Restarts, gravity
	// runs and uptime follow real time, so that a stopped clock cannot hang
	// a client that waits for them.
	Now func() time.Time
}

// A Request is a request as it arrived.
type Request struct {
	Method string
	Target string // path and query, not decoded
	Body   string
}

const keptRequests = 4096

// A Server is one simulated Pi-hole. It is safe for concurrent use.
type Server struct {
	opts     Options
	routes   []route
	settings []setting
	closed   chan struct{}
	mac      string

	mu       sync.Mutex
	settled  sync.Cond // signalled when a restart or a gravity run ends
	now      time.Time // read once for each hold of mu
	requests []Request
	process  process
	auth     auth
	config   config          // what the API shows
	saved    config          // what is in pihole.toml
	forced   map[string]bool // keys set by environment variables
	pause    pause
	db       database
	gravity  gravity
	resolver resolver
	queries  queryLog
	network  network
	leases   []Lease
	messages messages
	logs     map[string]*ring
	trouble  Trouble
	revision int  // of the last row saved by the Next release
	novel    bool // see AddUnknownRows
}

// New returns a Pi-hole with the default config, the Default group and nothing
// else. It has been up for an hour, so a restart always lowers its uptime.
func New(opts Options) *Server {
	opts.RestartLag = cmp.Or(opts.RestartLag, 30*time.Millisecond)
	opts.RestartDown = cmp.Or(opts.RestartDown, 30*time.Millisecond)
	opts.Relapse = cmp.Or(opts.Relapse, 30*time.Millisecond)
	opts.GravityTime = cmp.Or(opts.GravityTime, 20*time.Millisecond)
	if opts.Now == nil {
		opts.Now = time.Now
	}
	s := &Server{
		opts:     opts,
		routes:   routes(),
		settings: append(loadSettings(), newSettings(opts.Release)...),
		closed:   make(chan struct{}),
		mac:      cmp.Or(opts.MAC, newMAC()),
		now:      opts.Now(),
		forced:   map[string]bool{},
		gravity:  gravity{served: map[string]*listFile{}},
		resolver: resolver{upstreamCNAMEs: map[string]string{}},
		network:  network{byAddress: map[string]*device{}, neighbours: map[string]string{}, gateway: "10.20.1.1", address: "10.20.1.2"},
		logs:     map[string]*ring{"dnsmasq": {}, "ftl": {}, "webserver": {}},
	}
	s.settled.L = &s.mu
	s.db = newDatabase(s.now)

	s.saved = defaults(s.settings)
	s.saved[keyHash] = hashPassword(opts.Password)
	s.saved[keyAppHash] = hashPassword(opts.AppPassword)
	s.saved[keyAppSudo] = opts.AppSudo
	s.saved[keySeats] = float64(cmp.Or(opts.MaxSessions, 16))
	if opts.TOTP {
		s.saved[keyTOTP] = TOTPSecret
	}
	s.start()
	s.process.started = time.Now().Add(-time.Hour)
	return s
}

// Close cuts short any restart or gravity run and waits for it to end.
func (s *Server) Close() {
	s.mu.Lock()
	select {
	case <-s.closed:
	default:
		close(s.closed)
	}
	s.mu.Unlock()
	s.Wait()
}

// Wait blocks until no restart or gravity run is in progress.
func (s *Server) Wait() {
	defer s.lock()()
	for s.process.restarting || s.gravity.running > 0 {
		s.settled.Wait()
	}
}

// lock takes the server's mutex, catches up with the clock and returns the
// function that releases the mutex.
func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	s.now = s.opts.Now()
	s.expirePause()
	return s.mu.Unlock
}

// sleep waits for d of real time, or until the server is closed.
func (s *Server) sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-s.closed:
	}
}

// ServeHTTP answers as FTL would. While FTL is down it drops the connection,
// by panicking with [http.ErrAbortHandler].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	c := newCall(r, w.Header())
	answer := s.serve(c)
	if answer == nil {
		panic(http.ErrAbortHandler)
	}
	answer.write(w)
}

// serve returns nil while FTL is down.
func (s *Server) serve(c *call) *reply {
	defer s.lock()()
	s.requests = keepLast(append(s.requests, Request{c.Method, c.target, c.raw}), keptRequests)
	if s.process.down || time.Now().Before(s.process.relapsedUntil) {
		return nil
	}
	s.relapseAfter(c)
	if s.since(Next) {
		return s.withNovelties(c, s.dispatch(c))
	}
	return s.dispatch(c)
}

// Requests returns the last few thousand requests, oldest first, including
// those that were dropped during a restart.
func (s *Server) Requests() []Request {
	defer s.lock()()
	return slices.Clone(s.requests)
}

// ResetRequests forgets the requests received so far.
func (s *Server) ResetRequests() {
	defer s.lock()()
	s.requests = nil
}
