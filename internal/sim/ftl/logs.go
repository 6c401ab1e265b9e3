package ftl

import (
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
	log, known := s.logs[source]
	switch {
	case !known:
		panic("ftl: no log named " + source)
	case source == "ftl":
		log.add(s.now, "INFO", line)
	default:
		log.add(s.now, "", line)
	}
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
