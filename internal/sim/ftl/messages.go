package ftl

import (
	"html"
	"slices"
	"strconv"
	"strings"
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

func (s *Server) listMessages(*call) *reply {
	return okAs("messages", append([]message{}, s.messages.rows...))
}

func (s *Server) countMessages(*call) *reply { return okAs("count", len(s.messages.rows)) }

func (s *Server) deleteMessages(c *call) *reply {
	ids, before := strings.Split(c.item, ","), len(s.messages.rows)
	s.messages.rows = slices.DeleteFunc(s.messages.rows, func(m message) bool {
		return slices.Contains(ids, strconv.Itoa(m.ID))
	})
	return deleted(len(s.messages.rows) < before)
}
