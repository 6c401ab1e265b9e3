package firewall

import (
	"maps"
	"strings"
)

// stampParts are the members of a stamp, which says who saved an item when.
var stampParts = []string{"username", "time", "description"}

// stamped returns an item with its stamps renewed. That of its creation is set only once.
func (s *Server) stamped(c *call, m *model, it item) item {
	it = maps.Clone(it)
	values := map[string]string{"username": c.author(), "time": hundredths(s.nextRevision(s.now)), "description": c.change()}
	for _, f := range m.fields {
		if f.Kind == kindStamp && (it[f.Name] == "" || !strings.Contains(f.Name, "created.")) {
			it[f.Name] = values[f.Name[strings.LastIndexAny(f.Name, "._")+1:]]
		}
	}
	return it
}

// audited is stamped for a toggle, which renews stamps only in the releases that keep audit data.
func (s *Server) audited(c *call, m *model, it item) item {
	if !s.since(R26710) {
		return it
	}
	return s.stamped(c, m, it)
}
