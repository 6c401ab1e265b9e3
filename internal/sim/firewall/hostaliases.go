package firewall

import (
	"cmp"
	"slices"
	"strings"
)

// AddHostAlias gives the Unbound host override with that uuid another name. An
// empty domain stands for the override's own.
func (s *Server) AddHostAlias(override, hostname, domain string) (uuid string) {
	defer s.lock()()
	alias := s.newHostAlias(override, hostname, domain)
	s.reflectHostAliases()
	return alias.id()
}

func (s *Server) newHostAlias(override, hostname, domain string) item {
	alias := s.hostAliases.defaults(item{"uuid": s.newUUID(), "host": override, "hostname": hostname, "domain": domain})
	s.hostAliases.put(alias)
	return alias
}

// seedHostAliases ties the aliases to their overrides. From 26.1 an override also
// shows them in its field "aliases", and writing that field adds and deletes them.
func (s *Server) seedHostAliases() {
	s.hostAliases = &model{name: "host_aliases", wrapper: "alias", fields: []field{
		{Name: "enabled", Kind: kindFlag, Default: "1", Required: true},
		{Name: "host", Kind: kindChoice, Required: true, liveOptions: s.overrideOptions},
		{Name: "hostname"}, {Name: "domain"}, {Name: "description"},
	}}
	s.hostAliases.changed = func(_, _ item) { s.reflectHostAliases() }
	s.hostAliases.deleted = func(item) { s.reflectHostAliases() }
	s.overrides.extras = s.overrideChildren
	s.overrides.changed = s.writeHostAliases
	s.overrides.deleted = func(override item) {
		s.hostAliases.items = where(s.hostAliases.items, func(alias item) bool { return alias["host"] != override.id() })
	}
}

func (s *Server) overrideOptions() []option {
	return each(s.overrides.items, func(override item) option { return option{Key: override.id(), Label: fullName(override, override)} })
}

func (s *Server) aliasesOf(override item) []item {
	return where(s.hostAliases.items, func(alias item) bool { return alias["host"] == override.id() })
}

func fullName(alias, override item) string {
	return strings.TrimPrefix(alias["hostname"]+"."+cmp.Or(alias["domain"], override["domain"]), ".")
}

func (s *Server) reflectHostAliases() {
	for _, override := range s.overrides.items {
		names := each(s.aliasesOf(override), func(alias item) string { return fullName(alias, override) })
		s.overrides.put(override.with("aliases", strings.Join(names, ",")))
	}
}

func (s *Server) writeHostAliases(before, after item) {
	had, wanted := split(before["aliases"], ","), split(after["aliases"], ",")
	s.hostAliases.items = where(s.hostAliases.items, func(alias item) bool {
		return alias["host"] != after.id() || slices.Contains(wanted, fullName(alias, before))
	})
	for _, name := range where(wanted, func(name string) bool { return !slices.Contains(had, name) }) {
		hostname, domain, _ := strings.Cut(name, ".")
		if domain == after["domain"] {
			domain = ""
		}
		s.newHostAlias(after.id(), hostname, domain)
	}
	s.reflectHostAliases()
}

// overrideChildren lists each alias as a copy of its override under another name.
func (s *Server) overrideChildren(override item) object {
	extras := object{{"isAlias", false}}
	children := each(s.aliasesOf(override), func(alias item) object {
		child := s.overrides.fieldsOf(override).without("aliases").with("isAlias", true)
		for _, name := range []string{"uuid", "enabled", "hostname", "domain", "description"} {
			child = child.with(name, alias[name])
		}
		return child
	})
	if len(children) > 0 {
		extras = extras.with("_children", children)
	}
	return extras
}

func (s *Server) searchHostAliases(c *call) reply {
	host := c.given("host").String()
	aliases := where(s.hostAliases.items, func(alias item) bool { return host == "" || alias["host"] == host })
	return answer(modelGrid(c).of(each(aliases, s.hostAliases.row)))
}
