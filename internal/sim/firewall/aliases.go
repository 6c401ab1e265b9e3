package firewall

import (
	"fmt"
	"slices"
	"strings"
)

func (s *Server) asAliases(m *model) *model {
	m.computed = func(alias item) item {
		t, loaded := s.pf.tables[alias["name"]]
		if !loaded {
			return nil
		}
		shown := item{"current_items": fmt.Sprint(len(t))}
		for _, counter := range tableCounters() {
			shown[counter.key] = scalarText(counter.value)
		}
		return shown
	}
	m.extras = func(alias item) object { return object{{"categories_uuid", split(alias["categories"], ",")}} }
	m.offered = s.otherAliases
	m.check = s.checkAlias
	m.changed = s.renameAlias
	m.inUse = s.aliasInUse
	return m
}

func hasTable(alias item) bool { return alias["type"] != "port" }

func (it item) lines() []string { return split(it["content"], "\n") }

func (s *Server) searchAliases(c *call) reply {
	types := c.list("type")
	aliases := where(s.aliases.items, func(alias item) bool {
		return (types == nil || slices.Contains(types, alias["type"])) && inCategories(c, alias["categories"])
	})
	return answer(modelGrid(c).sorted("name").of(each(aliases, s.aliases.row)))
}

// getAlias answers an unknown id with an alias that has nothing but the offers.
func (s *Server) getAlias(c *call) reply {
	if len(c.params) > 0 && s.aliases.find("uuid", c.param(0)) == nil {
		if !s.since(R261) {
			return crash()
		}
		return answer(object{{"alias", object{{"content", s.otherAliases(nil)}}}})
	}
	return s.aliases.get(c)
}

// otherAliases offers as content every alias that is not in it yet, even the alias itself.
func (s *Server) otherAliases(alias item) (offers object) {
	content := alias.lines()
	for _, other := range s.aliases.items {
		if name := other["name"]; !slices.Contains(content, name) {
			offers = append(offers, member{name, object{{"selected", 0}, {"value", name}, {"description", other["description"]}}})
		}
	}
	return offers
}

// tableOptions are the aliases that a rule can add offenders to.
func (s *Server) tableOptions() []option {
	options := each(where(s.aliases.items, hasTable), func(alias item) option { return option{Key: alias.id(), Label: alias["name"]} })
	slices.SortFunc(options, func(a, b option) int { return compareNatural(a.Label, b.Label) })
	return slices.Insert(options, 0, option{Label: "None"})
}

func (s *Server) aliasUUID(c *call) reply {
	alias := s.aliases.find("name", c.param(0))
	if alias == nil {
		return nothing()
	}
	return answer(object{{"uuid", alias.id()}})
}

func (s *Server) exportAliases(*call) reply {
	var aliases object
	for _, alias := range s.aliases.items {
		if isUUID(alias.id()) {
			saved := where(s.aliases.fields, func(f field) bool { return f.Kind != kindComputed })
			aliases = append(aliases, member{alias.id(), object(each(saved, func(f field) member { return member{f.Name, alias[f.Name]} }))})
		}
	}
	return answer(object{{"aliases", object{{"alias", aliases}}}})
}

// reconfigureAliases reloads the rules too, with whatever edits are saved.
func (s *Server) reconfigureAliases(*call) reply {
	s.reload()
	s.refreshTables()
	return status("ok")
}

func (s *Server) checkAlias(alias item, p *problems) {
	name := alias["name"]
	badName := len(name) > 31 || !madeOf(name, nameChars) || leadingDigits(name) > 0 || strings.HasPrefix(name, "__")
	p.addIf(badName, "name", "The name must start with a letter or single underscore, be less than 32 characters "+
		"and only consist of alphanumeric characters or underscores.")
	p.addIf(slices.ContainsFunc(s.aliases.others(alias), func(other item) bool { return other["name"] == name }),
		"name", "An alias with this name already exists.")
	expire := alias["expire"]
	p.addIf(expire != "" && number(expire) < 60, "expire", "Entries cannot expire in less than 60 seconds.")
	for _, entry := range alias.lines() {
		valid, wanted := s.checkEntry(alias["type"], entry)
		p.addIf(!valid, "content", `Entry "`+entry+`" is not `+wanted+".")
	}
}

func (s *Server) checkEntry(aliasType, entry string) (valid bool, wanted string) {
	nested := entry == "" || s.aliases.find("name", entry) != nil
	entry = strings.TrimPrefix(entry, "!")
	_, _, isRange := parseRange(entry)
	switch aliasType {
	case "host":
		return nested || isRange || isAddress(entry) || isHostname(entry), "a valid hostname, IP address or range"
	case "network":
		return nested || isRange || isNetwork(entry), "a network"
	case "networkgroup":
		return nested, "an alias"
	case "port":
		return nested || isPort(entry, ":"), "a port"
	}
	return true, ""
}

// A use is a field that names an alias.
type use struct {
	model     *model
	item      item
	field     string
	separator string
	line      string // in the refusal to delete the alias
}

func (s *Server) uses(name string) (uses []use) {
	inRules := func(m *model, path string) {
		for i, rule := range m.items {
			for _, f := range m.fields {
				if f.takesAlias() && slices.Contains(split(rule[f.Name], ","), name) {
					// It looks for "descr", so a filter rule's description is missing.
					uses = append(uses, use{m, rule, f.Name, ",", fmt.Sprintf("[%s.%d/%s] %s", path, i, f.Name, rule["descr"])})
				}
			}
		}
	}
	inRules(s.legacy, "filter.rule")
	inRules(s.forwards, "nat.rule")
	inRules(s.rules, "OPNsense.Firewall.Filter.rules.rule")
	for _, alias := range s.aliases.items {
		if slices.Contains(alias.lines(), name) {
			uses = append(uses, use{s.aliases, alias, "content", "\n", "[aliases.alias." + alias.id() + "] " + alias["description"]})
		}
	}
	return uses
}

func (s *Server) aliasInUse(alias item) (refusal reply, yes bool) {
	lines := each(s.uses(alias["name"]), func(u use) string { return u.line })
	message := "Cannot delete alias " + alias["name"] + ". Currently in use by \n" + strings.Join(lines, "\n")
	return s.refusal(levelError, "Alias in use", message), len(lines) > 0
}

func (s *Server) renameAlias(before, after item) {
	if before["name"] == "" || before["name"] == after["name"] {
		return
	}
	for _, u := range s.uses(before["name"]) {
		it := u.model.find("uuid", u.item.id()) // another of its fields may have been rewritten
		names := each(split(it[u.field], u.separator), func(name string) string {
			if name == before["name"] {
				return after["name"]
			}
			return name
		})
		u.model.put(it.with(u.field, strings.Join(names, u.separator)))
	}
}
