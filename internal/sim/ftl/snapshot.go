package ftl

import (
	"fmt"
	"slices"
	"strings"
)

// Snapshot returns the four tables and the saved settings, a line for each item.
// It leaves out ids, dates and the password.
func (s *Server) Snapshot() string {
	defer s.lock()()
	names := map[int]string{}
	for _, group := range s.db.groups.rows {
		names[group.id] = group.name
	}
	var lines []string
	for _, t := range []*table{s.db.groups, s.db.clients, s.db.domains, s.db.lists} {
		for _, r := range t.rows {
			var groups []string
			for _, id := range r.groups {
				groups = append(groups, names[id])
			}
			slices.Sort(groups)
			lines = append(lines, fmt.Sprintf("%s %v %t %q %q", t.name, r.key, r.enabled, r.comment, groups))
		}
	}
	for name, value := range s.saved {
		if name != keyHash {
			lines = append(lines, fmt.Sprint(name, " ", value))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n") + "\n"
}
