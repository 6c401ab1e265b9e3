package ftl

import (
	"html"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

const ringSize = 515

// A ring holds the last lines of a log.
type ring struct {
	lines  []logLine
	nextID int
}

type logLine struct {
	Timestamp float64       `json:"timestamp"`
	Message   string        `json:"message"`
	Priority  wire.Nullable `json:"prio"`
}

func (r *ring) add(t time.Time, priority wire.Nullable, line string) {
	r.lines = slice.Last(append(r.lines, logLine{wire.Epoch(t), line, priority}), ringSize)
	r.nextID++
}

// AddLog adds a line to the log of "dnsmasq", "ftl" or "webserver".
func (s *Server) AddLog(source, line string) {
	defer s.lock()()
	var priority wire.Nullable
	if source == "ftl" {
		priority = "INFO"
	}
	s.logs[source].add(s.now, priority, line)
}

func serveLog(source string) handler {
	return func(s *Server, c *wire.Call) *wire.Reply {
		log := s.logs[source]
		unseen := max(log.nextID-c.Unsigned("nextID", 0), 0)
		return wire.OK(struct {
			Log    []logLine `json:"log"`
			NextID int       `json:"nextID"`
			PID    int       `json:"pid"`
			File   string    `json:"file"`
		}{append([]logLine{}, slice.Last(log.lines, unseen)...), log.nextID, pid, s.config.Text("files.log." + source)})
	}
}

// messages are the diagnoses that the web interface shows.
type messages struct {
	rows   []message
	lastID int
}

type message struct {
	ID        int    `json:"id"`
	Timestamp int64  `json:"timestamp"`
	Type      string `json:"type"`
	Plain     string `json:"plain"`
	HTML      string `json:"html"`
}

// AddMessage adds a diagnosis of a kind such as "RATE_LIMIT" or "DNSMASQ_WARN".
func (s *Server) AddMessage(kind, text string) {
	defer s.lock()()
	s.addMessage(kind, text, html.EscapeString(text))
}

// addMessage replaces an equal message. None goes away just because its cause has.
func (s *Server) addMessage(kind, text, markup string) {
	s.messages.rows = slices.DeleteFunc(s.messages.rows, func(m message) bool { return m.Type == kind && m.Plain == text })
	s.messages.lastID++
	s.messages.rows = append(s.messages.rows, message{s.messages.lastID, s.now.Unix(), kind, text, markup})
	s.logs["ftl"].add(s.now, "WARNING", text)
}

func (s *Server) listMessages(*wire.Call) *wire.Reply {
	return wire.OKAs("messages", append([]message{}, s.messages.rows...))
}

func (s *Server) countMessages(*wire.Call) *wire.Reply {
	return wire.OKAs("count", len(s.messages.rows))
}

func (s *Server) deleteMessages(c *wire.Call) *wire.Reply {
	ids, before := strings.Split(c.Item, ","), len(s.messages.rows)
	s.messages.rows = slices.DeleteFunc(s.messages.rows, func(m message) bool {
		return slices.Contains(ids, strconv.Itoa(m.ID))
	})
	return wire.Deleted(len(s.messages.rows) < before)
}
