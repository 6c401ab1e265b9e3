package ftl

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
)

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
