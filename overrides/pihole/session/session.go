// Package session holds the quirks of FTL's login and its sessions.
package session

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// FTL has 16 login seats, shared with its web interface. Every login takes a
// new one, nobody is evicted, and a seat is held for 30 idle minutes. So one
// session serves all calls, and through the state directory all processes.

// coolOff is how long a refused login stands for the next ones, in every process.
const coolOff = 10 * time.Second

// A Session logs in when it must, and sends its requests through Next.
type Session struct {
	rest.Endpoint
	Password func() (string, error)
	State    *state.Dir
	Redactor *redact.Redactor
	Next     rest.Doer
	current  atomic.Pointer[ticket]
	flight   singleflight.Group
	busy     sync.Mutex // held while current is being replaced
}

// A ticket is a session in use. Its sid is empty when the Pi-hole has no password.
type ticket struct {
	sid      string
	file     string
	fresh    bool // from our own login, not from the state directory
	unstored bool
	// What distrust found out, under the login lock.
	distrusted, ended bool
}

// A record is a session file. It is a cache: one that cannot be read is empty.
type record struct {
	SID     string    `json:"sid,omitempty"`
	Refusal string    `json:"refusal,omitempty"`
	Until   time.Time `json:"until,omitzero"`  // when the refusal lapses
	Agent   string    `json:"agent,omitempty"` // set while a login is under way
}

// Do sends a request with the session's id.
func (s *Session) Do(ctx context.Context, req *rest.Request) (reply *rest.Reply, err error) {
	t := s.current.Load()
	if t != nil {
		if reply, err = withSID(s.Next, t.sid)(ctx, req); !wire.IsStatus(err, http.StatusUnauthorized) {
			return reply, err
		}
	}
	// A 401 comes before FTL does anything, so sending a write again is safe.
	// The first renewal may yield another process's sid, which may be dead too.
	for range 2 {
		if t, err = s.renew(ctx, t); err != nil {
			return nil, err
		}
		if reply, err = withSID(s.Next, t.sid)(ctx, req); !wire.IsStatus(err, http.StatusUnauthorized) {
			return reply, err
		}
		if t.fresh {
			break
		}
	}
	return nil, s.distrust(ctx, t)
}

// renew replaces stale, once however many callers ask. A caller that gives up
// does not stop the login, whose seat would be lost.
func (s *Session) renew(ctx context.Context, stale *ticket) (*ticket, error) {
	done := s.flight.DoChan(fmt.Sprintf("%p", stale), func() (any, error) {
		s.busy.Lock()
		defer s.busy.Unlock()
		if t := s.current.Load(); t != stale {
			return t, nil
		}
		t, err := s.obtain(context.WithoutCancel(ctx), stale)
		if err == nil {
			if stale != nil {
				s.Redactor.Release(stale.sid)
			}
			s.Redactor.Hold(t.sid)
			s.current.Store(t)
		}
		return t, err
	})
	select {
	case r := <-done:
		return r.Val.(*ticket), r.Err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

func (s *Session) obtain(ctx context.Context, stale *ticket) (*ticket, error) {
	password, err := s.Password()
	switch {
	case err != nil:
		return nil, refusal(err.Error())
	case password == "" && stale == nil:
		return &ticket{}, nil
	case password == "":
		return nil, refusal("the Pi-hole asks for a password and none is configured. Save an app password in a file and set " + s.Env + "_PASSWORD_FILE")
	}
	s.Redactor.Hold(password)

	unlock, err := s.lock(ctx)
	if err != nil {
		return nil, err
	}
	defer unlock()

	tag, err := s.State.Tag(ctx, s.URL.String()+"\n"+password)
	if err != nil {
		return nil, fmt.Errorf("the state directory cannot be read: %w", err)
	}
	file := "session-" + tag + ".json"
	last := s.load(file)
	switch wait := time.Until(last.Until); {
	case last.SID != "" && (stale == nil || last.SID != stale.sid):
		return &ticket{sid: last.SID, file: file}, nil
	case wait > 0 && wait <= coolOff:
		return nil, refusal(last.Refusal)
	}

	agent := s.announce(file, last)
	sid, err := s.logIn(ctx, password, agent)
	var no refusal
	if errors.As(err, &no) {
		s.save(file, record{Refusal: string(no), Until: time.Now().Add(coolOff), Agent: last.Agent})
	}
	if err != nil {
		return nil, err
	}
	t := &ticket{sid: sid, file: file, fresh: true, unstored: !s.save(file, record{SID: sid})}
	if last.Agent != "" {
		s.freeLostSeats(ctx, sid, agent)
	}
	return t, nil
}

func (s *Session) lock(ctx context.Context) (unlock func(), err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, 2*s.Timeout, errors.New("another homenet-mcp process is stuck logging in to the Pi-hole. Try again"))
	defer cancel()
	return s.State.Lock(ctx, "login")
}

func (s *Session) load(file string) (r record) {
	data, err := s.State.Read(file)
	if err != nil || json.Unmarshal(data, &r) != nil {
		return record{}
	}
	return r
}

func (s *Session) save(file string, r record) bool { return s.State.Cache(file, rest.JSON(r)) }

// distrust handles a 401 for a session that was just made, which usually means that a
// proxy drops the header. It counts as a refusal, since a login at every call would fill
// the seats. It logs out with the sid in the query, which any proxy passes. If that fails
// too, the session has really ended.
func (s *Session) distrust(ctx context.Context, t *ticket) error {
	const text = "the Pi-hole accepts the password but not the session it gave. If a proxy stands between, let it pass the X-FTL-SID header"
	if unlock, err := s.lock(ctx); err == nil {
		defer unlock()
		if t.fresh && !t.distrusted {
			err := rest.Exec(ctx, s.Next, &rest.Request{Op: pihole.OpLogOut, Query: url.Values{"sid": {t.sid}}})
			t.distrusted, t.ended = true, err != nil
			if !t.ended {
				s.save(t.file, record{Refusal: text, Until: time.Now().Add(coolOff)})
			}
		}
		if t.ended {
			return errors.New("the Pi-hole ended the session that it had just given, as it does when its password changes. Try again")
		}
	}
	return refusal(text)
}

// Close logs out if no later process could use the session.
func (s *Session) Close(ctx context.Context) {
	for !s.busy.TryLock() { // a login that is under way would lose its seat
		if time.Sleep(5 * time.Millisecond); ctx.Err() != nil {
			return
		}
	}
	defer s.busy.Unlock()
	if t := s.current.Load(); t != nil && t.unstored && t.sid != "" {
		_ = s.as(t.sid).LogOut(ctx)
	}
}
