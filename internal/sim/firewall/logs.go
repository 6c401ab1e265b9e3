package firewall

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// logTime is local time, with nothing to say which zone that is.
const logTime = "2006-01-02T15:04:05"

// AddLogEntry adds the newest entry of the firewall log. The fields are laid over
// those of a recorded entry with the same protoname, TCP unless given, dated now.
// The label is the description of the rule whose rid is given.
func (s *Server) AddLogEntry(fields map[string]string) {
	defer s.lock()()
	log := s.rows["filter_log"]
	entry := s.find("filter_log", "protoname", fields["protoname"])
	if entry == nil {
		entry = log[0]
	}
	entry = entry.
		with("__timestamp__", filterLogTime(s.now)).
		with("__digest__", digest(strconv.Itoa(len(log))))
	if rid, ok := fields["rid"]; ok {
		entry = entry.with("label", cmp.Or(s.rules.find("uuid", rid)["description"], s.find("automatic_rules", "uuid", rid).text("description")))
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		entry = entry.with(name, fields[name])
	}
	s.rows["filter_log"] = append(log, entry)
}

// filterLogTime cuts off an offset from UTC at its plus sign, so a negative one stays.
func filterLogTime(t time.Time) string {
	local, _, _ := strings.Cut(t.Format(logTime+"-07:00"), "+")
	return local
}

// filterLog has no filters. It reads backwards up to a limit, or through the entry with a digest.
func (s *Server) filterLog(c *call) reply {
	limit := cmp.Or(max(0, number(c.query.Get("limit"))), 1000)
	var entries []object
	for _, entry := range slices.Backward(keepLast(s.rows["filter_log"], limit)) {
		entries = append(entries, entry)
		if entry.text("__digest__") == c.query.Get("digest") {
			break
		}
	}
	return answer(entries)
}

// A logLine is a line of a syslog file.
type logLine struct {
	Log                     string // module/scope
	Time                    time.Time
	Severity, Process, Line string
}

// AddSystemLog adds a line, dated now, to a log such as "core/system". The
// severity is a word such as "Error" or "Informational".
func (s *Server) AddSystemLog(log, severity, process, line string) {
	defer s.lock()()
	s.logs = append(s.logs, logLine{log, s.now, severity, process, line})
}

// systemLog takes the module as its action. A further /clear erases the log.
func (s *Server) systemLog(c *call) reply {
	name := c.action + "/" + c.param(0)
	inLog := func(l logLine) bool { return l.Log == name }
	if c.param(1) == "clear" {
		s.logs = slices.DeleteFunc(s.logs, inLog)
		return status("ok")
	}
	g := readGrid(c.posted, allRows)
	if g.size == allRows {
		g.size = 5000
	}
	g.size = min(g.size, defaultRows)
	severities, from := c.list("severity"), c.given("validFrom").Int()

	var rows []object
	lines := where(s.logs, inLog)
	for i, l := range slices.Backward(lines) {
		if (severities == nil || slices.Contains(severities, l.Severity)) && g.finds(l.Process, l.Line) {
			rows = append(rows, object{
				{"timestamp", l.Time.In(s.zone).Format(logTime)}, {"parser", "SysLogFormatRFC5424"}, {"facility", 3}, {"severity", l.Severity},
				{"process_name", l.Process}, {"pid", "4711"}, {"rnum", len(lines) - i}, {"line", " " + l.Line}, // the parser keeps the space
			})
			if l.Time.Unix() < from {
				break // it sees that a line is too old only after it has taken it
			}
		}
	}
	found := g.tail(rows)
	about := object{{"filters", c.given("searchPhrase").String()}, {"total_rows", found.at("total")}, {"origin", c.param(0)}}
	return answer(append(about, found...))
}

// queryAlerts searches four fields for the phrase as a whole.
func (s *Server) queryAlerts(c *call) reply {
	phrase := strings.ToLower(c.posted("searchPhrase").String())
	alerts := where(s.rows["alerts"], func(alert object) bool {
		return slices.ContainsFunc([]string{"alert", "alert_action", "src_ip", "dest_ip"}, func(key string) bool {
			return strings.Contains(strings.ToLower(alert.text(key)), phrase)
		})
	})
	return answer(append(object{{"filters", object{}}, {"origin", "eve.json"}}, recordSet(c).tail(alerts)...))
}
