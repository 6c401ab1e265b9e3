package firewall

import (
	"fmt"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/model"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/validate"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

func (s *Server) asAliases(m *model.Model) *model.Model {
	m.Computed = func(alias model.Item) model.Item {
		t, loaded := s.pf.tables[alias["name"]]
		if !loaded {
			return nil
		}
		shown := model.Item{"current_items": fmt.Sprint(len(t))}
		for _, counter := range tableCounters {
			shown[counter.Key] = php.ScalarText(counter.Value)
		}
		return shown
	}
	m.Extras = func(alias model.Item) php.Object {
		return php.Object{{"categories_uuid", php.Split(alias["categories"], ",")}}
	}
	m.Offered = s.otherAliases
	m.Check = validate.Alias
	m.Changed = s.renameAlias
	m.InUse = s.aliasInUse
	return m
}

func (s *Server) searchAliases(c *web.Call) web.Reply {
	types := c.List("type")
	aliases := slice.Where(s.aliases.Items, func(alias model.Item) bool {
		return (types == nil || slices.Contains(types, alias["type"])) && inCategories(c, alias["categories"])
	})
	return web.Answer(web.ModelGrid(c).Sorted("name").Of(slice.Each(aliases, s.aliases.Row)))
}

// getAlias answers an unknown id with an alias that has nothing but the offers.
func (s *Server) getAlias(c *web.Call) web.Reply {
	if len(c.Params) > 0 && s.aliases.Find("uuid", c.Param(0)) == nil {
		if !s.since(R261) {
			return web.Crash()
		}
		return web.Answer(php.Object{{"alias", php.Object{{"content", s.otherAliases(nil)}}}})
	}
	return s.aliases.Get(c)
}

// otherAliases offers as content every alias that is not in it yet, even the alias itself.
func (s *Server) otherAliases(alias model.Item) (offers php.Object) {
	content := alias.Lines()
	for _, other := range s.aliases.Items {
		if name := other["name"]; !slices.Contains(content, name) {
			offers = append(offers, php.Member{name, php.Object{{"selected", 0}, {"value", name}, {"description", other["description"]}}})
		}
	}
	return offers
}

// tableOptions are the aliases that a rule can add offenders to.
func (s *Server) tableOptions() []model.Option {
	options := slice.Each(slice.Where(s.aliases.Items, model.Item.HasTable), func(alias model.Item) model.Option { return model.Option{Key: alias.ID(), Label: alias["name"]} })
	slices.SortFunc(options, func(a, b model.Option) int { return php.CompareNatural(a.Label, b.Label) })
	return slices.Insert(options, 0, model.Option{Label: "None"})
}

func (s *Server) aliasUUID(c *web.Call) web.Reply {
	alias := s.aliases.Find("name", c.Param(0))
	if alias == nil {
		return web.Nothing()
	}
	return web.Answer(php.Object{{"uuid", alias.ID()}})
}

func (s *Server) exportAliases(*web.Call) web.Reply {
	var aliases php.Object
	for _, alias := range s.aliases.Items {
		if syntax.IsUUID(alias.ID()) {
			saved := slice.Where(s.aliases.Fields, func(f model.Field) bool { return f.Kind != model.KindComputed })
			aliases = append(aliases, php.Member{alias.ID(), php.Object(slice.Each(saved, func(f model.Field) php.Member { return php.Member{f.Name, alias[f.Name]} }))})
		}
	}
	return web.Answer(php.Object{{"aliases", php.Object{{"alias", aliases}}}})
}

// reconfigureAliases reloads the rules too, with whatever edits are saved.
func (s *Server) reconfigureAliases(*web.Call) web.Reply {
	s.reload()
	s.refreshTables()
	return web.Status("ok")
}

// A use is a field that names an alias.
type use struct {
	model     *model.Model
	item      model.Item
	field     string
	separator string
	line      string // in the refusal to delete the alias
}

func (s *Server) uses(name string) (uses []use) {
	inRules := func(m *model.Model, path string) {
		for i, rule := range m.Items {
			for _, f := range m.Fields {
				if f.TakesAlias() && slices.Contains(php.Split(rule[f.Name], ","), name) {
					// It looks for "descr", so a filter rule's description is missing.
					uses = append(uses, use{m, rule, f.Name, ",", fmt.Sprintf("[%s.%d/%s] %s", path, i, f.Name, rule["descr"])})
				}
			}
		}
	}
	inRules(s.legacy, "filter.rule")
	inRules(s.forwards, "nat.rule")
	inRules(s.rules, "OPNsense.Firewall.Filter.rules.rule")
	for _, alias := range s.aliases.Items {
		if slices.Contains(alias.Lines(), name) {
			uses = append(uses, use{s.aliases, alias, "content", "\n", "[aliases.alias." + alias.ID() + "] " + alias["description"]})
		}
	}
	return uses
}

func (s *Server) aliasInUse(alias model.Item) (refusal web.Reply, yes bool) {
	lines := slice.Each(s.uses(alias["name"]), func(u use) string { return u.line })
	message := "Cannot delete alias " + alias["name"] + ". Currently in use by \n" + strings.Join(lines, "\n")
	return s.refusal(levelError, "Alias in use", message), len(lines) > 0
}

func (s *Server) renameAlias(before, after model.Item) {
	if before["name"] == "" || before["name"] == after["name"] {
		return
	}
	for _, u := range s.uses(before["name"]) {
		it := u.model.Find("uuid", u.item.ID()) // another of its fields may have been rewritten
		names := slice.Each(php.Split(it[u.field], u.separator), func(name string) string {
			if name == before["name"] {
				return after["name"]
			}
			return name
		})
		u.model.Put(it.With(u.field, strings.Join(names, u.separator)))
	}
}
