package firewall

import (
	"maps"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/history"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/model"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

func (s *Server) addItem(m *model.Model) web.Handler {
	return func(c *web.Call) web.Reply {
		it := m.Blank(s.newUUID(), nil)
		return s.write(c, m, it, php.Member{"uuid", it.ID()})
	}
}

// setItem creates the item if the uuid is unknown.
func (s *Server) setItem(m *model.Model) web.Handler {
	return func(c *web.Call) web.Reply {
		id := c.Param(0)
		if !syntax.IsUUID(id) {
			return web.Result("failed")
		}
		it := m.Editable(id)
		if it == nil {
			it = m.Blank(id, nil)
		}
		return s.write(c, m, it)
	}
}

// write lays the posted fields over an item, and saves the outcome if it is valid.
func (s *Server) write(c *web.Call, m *model.Model, before model.Item, success ...php.Member) web.Reply {
	posted := c.Posted(m.Wrapper)
	if !posted.Exists() {
		return web.Result("failed")
	}
	after, misshapen := m.Merge(before, posted)
	switch {
	case misshapen != "" && s.since(R261):
		return web.Crash()
	case misshapen != "":
		return model.Problems{{Field: misshapen, Message: "The value must be text."}}.Reply(m.Wrapper)
	}
	if m.Prepare != nil {
		m.Prepare(c, after)
	}
	if p := m.Validate(after); p != nil {
		return p.Reply(m.Wrapper)
	}
	m.Put(s.stamped(c, m, after))
	if m.Changed != nil {
		m.Changed(before, after)
	}
	s.history.Save(c)
	return web.Result("saved", success...)
}

// ids reads the first parameter, which 25.7 never takes for a list.
func (s *Server) ids(c *web.Call) []string {
	if !s.since(R261) {
		return []string{c.Param(0)}
	}
	return php.Split(c.Param(0), ",")
}

// deleteItems takes a list with commas, and reports on its last id only.
func (s *Server) deleteItems(m *model.Model) web.Handler {
	return func(c *web.Call) web.Reply {
		var gone []model.Item
		word := "failed"
		for _, id := range s.ids(c) {
			it := m.Editable(id)
			if it == nil {
				word = "not found"
				continue
			}
			if m.InUse != nil {
				if refusal, yes := m.InUse(it); yes {
					return refusal
				}
			}
			gone, word = append(gone, it), "deleted"
		}
		for _, it := range gone {
			m.Items = m.Others(it)
			if m.Deleted != nil {
				m.Deleted(it)
			}
		}
		if gone != nil {
			s.history.Save(c)
		}
		return web.Result(word)
	}
}

// toggleItems flips an item when no flag is given. It takes a list with commas,
// and saves it only if the last item changed.
func (s *Server) toggleItems(m *model.Model) web.Handler {
	return func(c *web.Call) web.Reply {
		ids, flag := s.ids(c), c.Param(1)
		if len(ids) > 1 && flag == "" {
			return s.refusal(levelError, "Toggle", "A list of items needs the flag 0 or 1")
		}
		items := slice.Where(slice.Each(ids, m.Editable), func(it model.Item) bool { return it != nil })
		if items == nil {
			return web.Result("failed")
		}
		if flag != "" && flag != "0" && flag != "1" {
			return web.Result("failed", php.Member{"changed", false})
		}
		last := items[len(items)-1]["enabled"]
		if flag == "" {
			flag = flip(last)
		}
		if flag != last {
			for _, it := range items {
				m.Put(s.audited(c, m, it.With("enabled", flag)))
			}
			s.history.Save(c)
		}
		return web.Result(toggleWord(flag == "1"), php.Member{"changed", flag != last})
	}
}

func flip(flag string) string {
	if flag == "1" {
		return "0"
	}
	return "1"
}

func toggleWord(enabled bool) string {
	if enabled {
		return "Enabled"
	}
	return "Disabled"
}

// stampParts are the members of a stamp, which says who saved an item when.
var stampParts = []string{"username", "time", "description"}

// stamped returns an item with its stamps renewed. That of its creation is set only once.
func (s *Server) stamped(c *web.Call, m *model.Model, it model.Item) model.Item {
	it = maps.Clone(it)
	values := map[string]string{"username": c.Author(), "time": history.Hundredths(s.history.NextRevision(s.now)), "description": c.Change()}
	for _, f := range m.Fields {
		if f.Kind == model.KindStamp && (it[f.Name] == "" || !strings.Contains(f.Name, "created.")) {
			it[f.Name] = values[f.Name[strings.LastIndexAny(f.Name, "._")+1:]]
		}
	}
	return it
}

// audited renews an item's stamps after a toggle, but only in the releases that keep audit data.
func (s *Server) audited(c *web.Call, m *model.Model, it model.Item) model.Item {
	if !s.since(R26710) {
		return it
	}
	return s.stamped(c, m, it)
}
