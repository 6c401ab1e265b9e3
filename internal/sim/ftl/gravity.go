package ftl

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/gravitydb"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
)

type gravity struct {
	served  map[string]*gravitydb.ListFile // the internet, by address
	running int
	spoiled bool // the runs in progress have overlapped
	size    int  // as of the last run: it does not follow a list being disabled
	updated time.Time
}

// ServeList sets what gravity downloads from an address. Any address that is
// not served fails to download.
func (s *Server) ServeList(url string, lines ...string) {
	file := gravitydb.ParseList(lines)
	defer s.lock()()
	s.gravity.served[url] = file
}

// DropList makes an address fail to download from now on.
func (s *Server) DropList(url string) {
	defer s.lock()()
	delete(s.gravity.served, url)
}

// RunGravity runs gravity in no time.
func (s *Server) RunGravity() { s.BeginGravity()() }

// BeginGravity starts a run as cron or the web interface would. It lasts until end is called.
func (s *Server) BeginGravity() (end func()) {
	defer s.lock()()
	db := s.beginGravity()
	return sync.OnceFunc(func() {
		defer s.lock()()
		s.endGravity(db, gravitydb.NewTranscript(io.Discard, false))
	})
}

// GravityRunning reports whether a gravity run is in progress.
func (s *Server) GravityRunning() bool {
	defer s.lock()()
	return s.gravity.running > 0
}

// serveGravity is 200 however a run goes, and runs to the end even if the client leaves.
func (s *Server) serveGravity(c *wire.Call) *wire.Reply {
	if s.since(V68) && s.gravity.running > 0 {
		return wire.Failure(http.StatusConflict, "gravity_running", "A gravity run is in progress", "")
	}
	db := s.beginGravity()
	return &wire.Reply{Stream: func(w http.ResponseWriter) {
		out := newGravityStream(w, !s.since(V68))
		defer out.close()
		t := gravitydb.NewTranscript(out, c.Flag("color", false))
		t.Opening()
		out.flush()

		s.sleep(s.opts.GravityTime)
		defer s.lock()()
		s.endGravity(db, t)
	}}
}

// beginGravity returns the copy of the database that a run works on. The copy
// later replaces the original, so whatever is written in between is lost.
func (s *Server) beginGravity() gravitydb.Database {
	s.gravity.spoiled = s.gravity.running > 0
	s.gravity.running++
	return s.db.Clone()
}

func (s *Server) endGravity(db gravitydb.Database, t gravitydb.Transcript) {
	defer s.settled.Broadcast()
	s.gravity.running--
	if s.trouble.GravityFails {
		if s.since(V68) {
			t.Linef("Gravity failed")
		}
		return
	}
	unique := db.Rebuild(s.gravity.served, s.now, s.gravity.spoiled, t, s.reportFailedList)
	s.db = db
	s.gravity.size, s.gravity.updated = unique, s.now
	if s.gravity.spoiled {
		s.gravity.size = gravitydb.NoGravity // nothing stops two runs from ruining each other's work
	}
}

func (s *Server) reportFailedList(id int, address string) {
	const fate = " was inaccessible during last gravity run"
	s.addMessage("LIST", fmt.Sprintf("List with ID %d (%s)"+fate, id, address),
		fmt.Sprintf(`<a href="groups/lists?listid=%[1]d">List with ID <strong>%[1]d</strong> (<code>%s</code>)</a>`+fate,
			id, html.EscapeString(address)))
}

// A gravityStream sends text in chunks. Before 6.8 the JSON result trails it,
// outside the HTTP message. That takes the bare connection; without one the
// result is lost, as it is to any client. Write errors are ignored because the run must go on.
type gravityStream struct {
	bytes.Buffer
	w        http.ResponseWriter
	conn     net.Conn
	trailing bool
}

func newGravityStream(w http.ResponseWriter, trailing bool) *gravityStream {
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		w.Header().Set("Content-Type", "text/plain")
		return &gravityStream{w: w}
	}
	_, _ = io.WriteString(conn, "HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nTransfer-Encoding: chunked\r\n\r\n")
	return &gravityStream{conn: conn, trailing: trailing}
}

func (g *gravityStream) flush() {
	defer g.Reset()
	if g.conn != nil {
		_, _ = fmt.Fprintf(g.conn, "%x\r\n%s\r\n", g.Len(), g.Bytes())
		return
	}
	_, _ = g.w.Write(g.Bytes())
	_ = http.NewResponseController(g.w).Flush()
}

func (g *gravityStream) close() {
	g.flush()
	if g.conn != nil {
		end := []byte("0\r\n\r\n")
		if g.trailing {
			end = append(end, wire.Succeeded().Body...)
		}
		_, _ = g.conn.Write(end)
		_ = g.conn.Close()
	}
}

// AddGroup adds a group and returns its id. Like the other methods that add a
// row, it panics if the row is already there.
func (s *Server) AddGroup(name, comment string) int {
	defer s.lock()()
	return s.db.Seed("groups", "", "", name, comment, nil, s.now)
}

// AddClient adds a client, given as an address, a subnet, a MAC, a host name or
// ":interface", and returns its id. No groups means the Default group.
func (s *Server) AddClient(client, comment string, groups ...int) int {
	defer s.lock()()
	return s.db.Seed("clients", "", "", client, comment, groups, s.now)
}

// AddDomain adds an "allow" or "deny" entry of kind "exact" or "regex" and
// returns its id. No groups means the Default group.
func (s *Server) AddDomain(typ, kind, domain, comment string, groups ...int) int {
	defer s.lock()()
	return s.db.Seed("domains", typ, kind, domain, comment, groups, s.now)
}

// AddList subscribes to an "allow" or "block" list and returns its id. The list
// has no effect until gravity runs. No groups means the Default group.
func (s *Server) AddList(typ, address, comment string, groups ...int) int {
	defer s.lock()()
	return s.db.Seed("lists", typ, "", address, comment, groups, s.now)
}

func (s *Server) serveRows(c *wire.Call) *wire.Reply {
	return gravitydb.View{Database: s.db, Now: s.now, NameOf: s.network.nameOf, Since69: s.since(V69), Labelled: s.since(Next)}.Serve(c)
}
