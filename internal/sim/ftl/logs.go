package ftl

import "time"

const ringSize = 515

// A ring holds the last lines of a log.
type ring struct {
	lines  []logLine
	nextID int
}

type logLine struct {
	Timestamp float64  `json:"timestamp"`
	Message   string   `json:"message"`
	Priority  nullable `json:"prio"`
}

func (r *ring) add(t time.Time, priority nullable, line string) {
	r.lines = keepLast(append(r.lines, logLine{epoch(t), line, priority}), ringSize)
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
	return func(s *Server, c *call) *reply {
		log := s.logs[source]
		unseen := max(log.nextID-c.unsigned("nextID", 0), 0)
		return ok(struct {
			Log    []logLine `json:"log"`
			NextID int       `json:"nextID"`
			PID    int       `json:"pid"`
			File   string    `json:"file"`
		}{append([]logLine{}, keepLast(log.lines, unseen)...), log.nextID, pid, s.config.text("files.log." + source)})
	}
}
