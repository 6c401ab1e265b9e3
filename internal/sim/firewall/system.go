package firewall

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// How long before New the firewall booted, and its configuration was last saved.
const (
	uptime    = 12*24*time.Hour + 4*time.Hour + 52*time.Minute + 23*time.Second
	configAge = 11*time.Minute + 49*time.Second
)

func (s *Server) systemTime(*call) reply {
	const day = 24 * 60 * 60
	boot := s.started.Add(-uptime)
	up := int(s.now.Sub(boot).Seconds())
	return answer(object{
		{"uptime", fmt.Sprintf("%d days, %s", up/day, clockTime(up%day))},
		{"datetime", dateText(s.now)}, {"boottime", dateText(boot.In(s.zone))}, {"config", dateText(s.lastSaved().In(s.zone))},
		{"loadavg", "0.31, 0.27, 0.22"},
	})
}

// dateText is like time.UnixDate, but pads neither the day nor the hour.
func dateText(t time.Time) string {
	return fmt.Sprintf("%s %d:%s", t.Format("Mon Jan 2"), t.Hour(), t.Format("04:05 MST 2006"))
}

// OfferUpdate makes the firmware status that of a check that found one update.
// Until then it says "none", because nobody has checked.
func (s *Server) OfferUpdate() {
	defer s.lock()()
	s.documents["firmware"] = s.documents["firmware_update"]
}

// controlService says "ok" even if there is no such service.
func (s *Server) controlService(verb string) handler {
	return func(c *call) reply {
		id := strings.Join(c.params[:min(2, len(c.params))], "/")
		s.setRunning(id, verb != "stop")
		if id == "pf" && verb != "stop" {
			s.reload()
		}
		return result("ok")
	}
}

func (s *Server) setRunning(id string, running bool) {
	s.editRows("services", func(row object) object {
		if row.text("id") == id {
			return row.with("running", bit(running))
		}
		return row
	})
}

// service returns the row of a module's service, which is listed only while it is enabled.
func (s *Server) service(module string) object {
	services := s.rows["services"]
	if i := slices.IndexFunc(services, func(row object) bool { return strings.HasPrefix(row.text("name"), module) }); i >= 0 {
		return services[i]
	}
	return nil
}

func (s *Server) serviceStatus(module string) handler {
	return func(*call) reply {
		word := map[string]string{"": "disabled", "0": "stopped", "1": "running"}[s.service(module).text("running")]
		return status(word, member{"widget", object{{"caption_restart", "Restart"}, {"caption_start", "Start"}, {"caption_stop", "Stop"}}})
	}
}

// reconfigureService also starts a service that is enabled and was stopped. It says
// "ok" even if the service does not come back.
func (s *Server) reconfigureService(module string) handler {
	return func(*call) reply {
		s.setRunning(s.service(module).text("id"), module != "unbound" || s.unboundAccepts())
		return status("ok")
	}
}
