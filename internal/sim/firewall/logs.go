package firewall

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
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
		With("__timestamp__", filterLogTime(s.now)).
		With("__digest__", digest(strconv.Itoa(len(log))))
	if rid, ok := fields["rid"]; ok {
		entry = entry.With("label", cmp.Or(s.rules.Find("uuid", rid)["description"], s.find("automatic_rules", "uuid", rid).Text("description")))
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		entry = entry.With(name, fields[name])
	}
	s.rows["filter_log"] = append(log, entry)
}

// filterLogTime cuts off an offset from UTC at its plus sign, so a negative one stays.
func filterLogTime(t time.Time) string {
	local, _, _ := strings.Cut(t.Format(logTime+"-07:00"), "+")
	return local
}

// filterLog has no filters. It reads backwards up to a limit, or through the entry with a digest.
func (s *Server) filterLog(c *web.Call) web.Reply {
	limit := cmp.Or(max(0, php.Number(c.Query.Get("limit"))), 1000)
	var entries []php.Object
	for _, entry := range slices.Backward(slice.Last(s.rows["filter_log"], limit)) {
		entries = append(entries, entry)
		if entry.Text("__digest__") == c.Query.Get("digest") {
			break
		}
	}
	return web.Answer(entries)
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
func (s *Server) systemLog(c *web.Call) web.Reply {
	name := c.Action + "/" + c.Param(0)
	inLog := func(l logLine) bool { return l.Log == name }
	if c.Param(1) == "clear" {
		s.logs = slices.DeleteFunc(s.logs, inLog)
		return web.Status("ok")
	}
	g := web.ReadGrid(c.Posted, web.AllRows)
	if g.Size == web.AllRows {
		g.Size = 5000
	}
	g.Size = min(g.Size, web.DefaultRows)
	severities, from := c.List("severity"), c.Given("validFrom").Int()

	var rows []php.Object
	lines := slice.Where(s.logs, inLog)
	for i, l := range slices.Backward(lines) {
		if (severities == nil || slices.Contains(severities, l.Severity)) && g.Finds(l.Process, l.Line) {
			rows = append(rows, php.Object{
				{"timestamp", l.Time.In(s.zone).Format(logTime)}, {"parser", "SysLogFormatRFC5424"}, {"facility", 3}, {"severity", l.Severity},
				{"process_name", l.Process}, {"pid", "4711"}, {"rnum", len(lines) - i}, {"line", " " + l.Line}, // the parser keeps the space
			})
			if l.Time.Unix() < from {
				break // it sees that a line is too old only after it has taken it
			}
		}
	}
	found := g.Tail(rows)
	about := php.Object{{"filters", c.Given("searchPhrase").String()}, {"total_rows", found.At("total")}, {"origin", c.Param(0)}}
	return web.Answer(append(about, found...))
}

// queryAlerts searches four fields for the phrase as a whole.
func (s *Server) queryAlerts(c *web.Call) web.Reply {
	phrase := strings.ToLower(c.Posted("searchPhrase").String())
	alerts := slice.Where(s.rows["alerts"], func(alert php.Object) bool {
		return slices.ContainsFunc([]string{"alert", "alert_action", "src_ip", "dest_ip"}, func(key string) bool {
			return strings.Contains(strings.ToLower(alert.Text(key)), phrase)
		})
	})
	return web.Answer(append(php.Object{{"filters", php.Object{}}, {"origin", "eve.json"}}, web.RecordSet(c).Tail(alerts)...))
}
