package firewall

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"
)

func (s *Server) addItem(m *model) handler {
	return func(c *call) reply {
		it := m.blank(s.newUUID())
		return s.write(c, m, it, member{"uuid", it.id()})
	}
}

// setItem creates the item if the uuid is unknown.
func (s *Server) setItem(m *model) handler {
	return func(c *call) reply {
		id := c.param(0)
		if !isUUID(id) {
			return result("failed")
		}
		it := m.editable(id)
		if it == nil {
			it = m.blank(id)
		}
		return s.write(c, m, it)
	}
}

// write lays the posted fields over an item, and saves the outcome if it is valid.
func (s *Server) write(c *call, m *model, before item, success ...member) reply {
	posted := c.posted(m.wrapper)
	if !posted.Exists() {
		return result("failed")
	}
	after, misshapen := m.merge(before, posted)
	switch {
	case misshapen != "" && s.since(R261):
		return crash()
	case misshapen != "":
		return problems{{misshapen, "The value must be text."}}.reply(m.wrapper)
	}
	if m.prepare != nil {
		m.prepare(c, after)
	}
	if p := m.validate(after); p != nil {
		return p.reply(m.wrapper)
	}
	m.put(s.stamped(c, m, after))
	if m.changed != nil {
		m.changed(before, after)
	}
	s.save(c)
	return result("saved", success...)
}

// merge drops fields that the model lacks. It stops at a field that is given an
// array or an object, as one that is sent back in option form is.
func (m *model) merge(it item, posted gjson.Result) (merged item, misshapen string) {
	merged = maps.Clone(it)
	for _, f := range m.fields {
		switch value := posted.Get(f.Name); {
		case !value.Exists() || !f.isWritable():
		case value.Type == gjson.JSON:
			return nil, f.Name
		default:
			merged[f.Name] = phpString(value)
		}
	}
	return merged, ""
}

func phpString(value gjson.Result) string {
	switch value.Type {
	case gjson.True:
		return "1"
	case gjson.False:
		return ""
	}
	return value.String()
}

func (m *model) validate(it item) (p problems) {
	for _, f := range m.fields {
		message := f.problem(it[f.Name])
		p.addIf(message != "", f.Name, message)
	}
	if m.check != nil {
		m.check(it, &p)
	}
	return p
}

// ids reads the first parameter, which 25.7 never takes for a list.
func (s *Server) ids(c *call) []string {
	if !s.since(R261) {
		return []string{c.param(0)}
	}
	return split(c.param(0), ",")
}

// deleteItems takes a list with commas, and reports on its last id only.
func (s *Server) deleteItems(m *model) handler {
	return func(c *call) reply {
		var gone []item
		word := "failed"
		for _, id := range s.ids(c) {
			it := m.editable(id)
			if it == nil {
				word = "not found"
				continue
			}
			if m.inUse != nil {
				if refusal, yes := m.inUse(it); yes {
					return refusal
				}
			}
			gone, word = append(gone, it), "deleted"
		}
		for _, it := range gone {
			m.items = m.others(it)
			if m.deleted != nil {
				m.deleted(it)
			}
		}
		if gone != nil {
			s.save(c)
		}
		return result(word)
	}
}

// toggleItems flips an item when no flag is given. It takes a list with commas,
// and saves it only if the last item changed.
func (s *Server) toggleItems(m *model) handler {
	return func(c *call) reply {
		ids, flag := s.ids(c), c.param(1)
		if len(ids) > 1 && flag == "" {
			return s.refusal(levelError, "Toggle", "A list of items needs the flag 0 or 1")
		}
		items := where(each(ids, m.editable), func(it item) bool { return it != nil })
		if items == nil {
			return result("failed")
		}
		if flag != "" && flag != "0" && flag != "1" {
			return result("failed", member{"changed", false})
		}
		last := items[len(items)-1]["enabled"]
		if flag == "" {
			flag = flip(last)
		}
		if flag != last {
			for _, it := range items {
				m.put(s.audited(c, m, it.with("enabled", flag)))
			}
			s.save(c)
		}
		return result(toggleWord(flag == "1"), member{"changed", flag != last})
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

// problems are the reasons that an item is not valid.
type problems []problem

type problem struct{ field, message string }

func (p *problems) addIf(wrong bool, field, message string) {
	if wrong {
		*p = append(*p, problem{field, message})
	}
}

// reply gives a field with one problem a string, and one with more a list in
// which none is repeated.
func (p problems) reply(prefix string) reply {
	var validations object
	for _, first := range p {
		same := where(p, func(other problem) bool { return other.field == first.field })
		var value any = first.message
		if len(same) > 1 {
			value = slices.Compact(each(same, func(p problem) string { return p.message }))
		}
		validations = validations.with(prefix+"."+first.field, value)
	}
	return result("failed", member{"validations", validations})
}
