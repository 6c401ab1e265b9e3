package ftl

import (
	"fmt"
	"html"
	"io"
	"net/http"
	"sync"
	"time"
)

// The status of a list after a gravity run. It is 0 before the first.
const (
	listUpdated = iota + 1
	listUnchanged
	listFailedCached
	listFailed
)

// noGravity is the number of blocked domains when FTL cannot count them.
const noGravity = -2

type gravity struct {
	served  map[string]*listFile // the internet, by address
	running int
	spoiled bool // the runs in progress have overlapped
	size    int  // as of the last run: it does not follow a list being disabled
	updated time.Time
}

// download is what gravity has made of a list.
type download struct {
	listFigures
	cached *listFile // the last good copy
	loaded *listFile // what is in the database; nil if the last run left it out
}

type listFigures struct {
	Updated int64 `json:"date_updated"`
	Number  int   `json:"number"`
	Invalid int   `json:"invalid_domains"`
	ABP     int   `json:"abp_entries"`
	Status  int   `json:"status"`
}

// ServeList sets what gravity downloads from an address. Any address that is
// not served fails to download.
func (s *Server) ServeList(url string, lines ...string) {
	file := parseList(lines)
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
		s.endGravity(db, newTranscript(io.Discard, false))
	})
}

// GravityRunning reports whether a gravity run is in progress.
func (s *Server) GravityRunning() bool {
	defer s.lock()()
	return s.gravity.running > 0
}

// serveGravity is 200 however a run goes, and runs to the end even if the client leaves.
func (s *Server) serveGravity(c *call) *reply {
	if s.since(V68) && s.gravity.running > 0 {
		return failure(http.StatusConflict, "gravity_running", "A gravity run is in progress", "")
	}
	db := s.beginGravity()
	return &reply{stream: func(w http.ResponseWriter) {
		out := newGravityStream(w, !s.since(V68))
		defer out.close()
		t := newTranscript(out, c.flag("color", false))
		t.opening()
		out.flush()

		s.sleep(s.opts.GravityTime)
		defer s.lock()()
		s.endGravity(db, t)
	}}
}

// beginGravity returns the copy of the database that a run works on. The copy
// later replaces the original, so whatever is written in between is lost.
func (s *Server) beginGravity() database {
	s.gravity.spoiled = s.gravity.running > 0
	s.gravity.running++
	return s.db.clone()
}

func (s *Server) endGravity(db database, t transcript) {
	defer s.settled.Broadcast()
	s.gravity.running--
	if s.trouble.GravityFails {
		if s.since(V68) {
			t.linef("Gravity failed")
		}
		return
	}
	var blocking []*listFile
	for _, list := range db.lists.all(class{}) {
		list.download.loaded = nil
		if !list.enabled {
			continue
		}
		s.fetch(list)
		t.list(list)
		if file := list.download.cached; file != nil && !s.gravity.spoiled {
			list.download.loaded = file
			if list.typ == block {
				blocking = append(blocking, file)
			}
		}
	}
	total, unique := countEntries(blocking)
	t.closing(db, total, unique)

	s.db = db
	s.gravity.size, s.gravity.updated = unique, s.now
	if s.gravity.spoiled {
		s.gravity.size = noGravity // nothing stops two runs from ruining each other's work
	}
}

func (s *Server) fetch(list *row) {
	d := &list.download
	file := s.gravity.served[list.name]
	switch {
	case file == nil:
		d.Status = listFailedCached
		if d.cached == nil {
			d.Status = listFailed
		}
		const fate = " was inaccessible during last gravity run"
		s.addMessage("LIST", fmt.Sprintf("List with ID %d (%s)"+fate, list.id, list.name),
			fmt.Sprintf(`<a href="groups/lists?listid=%[1]d">List with ID <strong>%[1]d</strong> (<code>%s</code>)</a>`+fate,
				list.id, html.EscapeString(list.name)))
	case file.equal(d.cached):
		d.Status = listUnchanged
	default:
		d.cached = file
		d.listFigures = listFigures{s.now.Unix(), len(file.entries), file.invalid, file.abp, listUpdated}
	}
}

func countEntries(files []*listFile) (total, unique int) {
	seen := map[string]bool{}
	for i, file := range files {
		total += len(file.entries)
		if i == 0 {
			continue // usually the largest, and already a set
		}
		for _, entry := range file.entries {
			if !files[0].set[entry] {
				seen[entry] = true
			}
		}
	}
	if len(files) > 0 {
		unique = len(files[0].entries) + len(seen)
	}
	return total, unique
}
