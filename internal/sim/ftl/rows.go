package ftl

import (
	"net/http"
	"slices"
	"strings"
)

func (s *Server) serveGroups(c *call) *reply  { return s.serveTable(c, s.db.groups, class{}) }
func (s *Server) serveClients(c *call) *reply { return s.serveTable(c, s.db.clients, class{}) }

// serveDomains takes a type and a kind off the path where it finds them. Any
// other word, such as "block", is the start of a domain.
func (s *Server) serveDomains(c *call) *reply {
	take := func(words ...string) string {
		for _, word := range words {
			if rest, found := cutSegments(c.item, word); found {
				c.item = rest
				return word
			}
		}
		return ""
	}
	typ := take(allow, deny)
	filter := class{typ, take(exact, regex)}
	if c.Method != http.MethodGet && !c.isBatch() && !slices.Contains(s.db.domains.classes, filter) {
		return rejected("uri_error", "Invalid request: Specify list to modify more precisely", c.path)
	}
	return s.serveTable(c, s.db.domains, filter)
}

// serveLists reads the type from the query alone.
func (s *Server) serveLists(c *call) *reply {
	const choices = ` type parameter (should be either "allow" or "block")`
	typ := strings.ToLower(c.param("type"))
	switch {
	case typ == "" && c.Method != http.MethodGet && !c.isBatch():
		return badRequest("Invalid request: Specify"+choices, c.query)
	case typ != "" && typ != allow && typ != block:
		return badRequest("Invalid request: Invalid"+choices, c.query)
	case typ != "" && c.isBatch():
		return deleted(false) // FTL then looks for the item in the path
	}
	return s.serveTable(c, s.db.lists, class{typ: typ})
}

func (c *call) isBatch() bool {
	name, _, _ := strings.Cut(strings.TrimPrefix(c.path, "/api/"), "/")
	return strings.HasSuffix(name, ":batchDelete")
}

func (s *Server) serveTable(c *call, t *table, filter class) *reply {
	switch {
	case c.isBatch():
		return s.batchDelete(c, t)
	case c.Method == http.MethodDelete:
		return deleted(s.db.delete(t, key{c.item, filter}, s.now))
	case c.Method != http.MethodGet:
		return s.writeRows(c, t, filter)
	case c.item != "":
		return s.sendRows(http.StatusOK, t, t.named(c.item, filter), nil)
	}
	return s.sendRows(http.StatusOK, t, t.all(filter), nil)
}

// batchDelete succeeds if any row went, and does not say which.
func (s *Server) batchDelete(c *call, t *table) *reply {
	if c.body == nil {
		return rejected("database_error", "Could not remove entries from table", "Argument is not an array")
	}
	keys := make([]key, len(c.body.children))
	for i, item := range c.body.children {
		var need string
		if keys[i], need = batchKey(t, item); need != "" {
			return badRequest("Invalid request: Batch delete requires "+need, "")
		}
	}
	found := false
	for _, k := range keys {
		found = s.db.delete(t, k, s.now) || found
	}
	return deleted(found)
}

// batchKey returns the row that an item names, or what the item lacks.
func batchKey(t *table, item *node) (k key, need string) {
	if !item.isObject() {
		return k, "an array of objects"
	}
	name, named := scalar[string](item.member("item"))
	if !named {
		return k, `an array of objects with "item" as string`
	}
	given := classOf(item)
	switch {
	case t.name == "lists":
		return key{name, class{typ: given.typ}}, ""
	case t.name != "domains":
		return key{name: name}, ""
	case given.typ == "" || given.kind == "":
		return k, `an array of objects with "type" and "kind" as string`
	case !slices.Contains(t.classes, given):
		return k, `an valid combination of "type" and "kind" for each object`
	}
	return key{name, given}, ""
}

func classOf(object *node) class {
	return class{strings.ToLower(object.member("type").text()), strings.ToLower(object.member("kind").text())}
}
