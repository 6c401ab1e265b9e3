package gravitydb

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A View is the database together with what its answers depend on at one moment.
type View struct {
	Database
	Now      time.Time
	NameOf   func(address string) string
	Since69  bool // the release is 6.9 or later
	Labelled bool // rows have a label and a revision, as in the invented next release
}

// Serve answers a call under /api/groups, /api/clients, /api/domains, /api/lists or /api/search.
func (a View) Serve(c *wire.Call) *wire.Reply {
	switch strings.TrimSuffix(c.Route, ":batchDelete") {
	case "/api/groups":
		return a.serveTable(c, a.groups, class{})
	case "/api/clients":
		return a.serveTable(c, a.clients, class{})
	case "/api/domains":
		return a.serveDomains(c)
	case "/api/lists":
		return a.serveLists(c)
	}
	return a.search(c)
}

// serveDomains takes a type and a kind off the path where it finds them. Any
// other word, such as "block", is the start of a domain.
func (a View) serveDomains(c *wire.Call) *wire.Reply {
	take := func(words ...string) string {
		for _, word := range words {
			if rest, found := wire.CutSegments(c.Item, word); found {
				c.Item = rest
				return word
			}
		}
		return ""
	}
	typ := take(allow, deny)
	filter := class{typ, take(exact, regex)}
	if c.Method != http.MethodGet && !isBatch(c) && !slices.Contains(a.domains.classes, filter) {
		return wire.Rejected("uri_error", "Invalid request: Specify list to modify more precisely", c.Path)
	}
	return a.serveTable(c, a.domains, filter)
}

// serveLists reads the type from the query alone.
func (a View) serveLists(c *wire.Call) *wire.Reply {
	const choices = ` type parameter (should be either "allow" or "block")`
	typ := strings.ToLower(c.Param("type"))
	switch {
	case typ == "" && c.Method != http.MethodGet && !isBatch(c):
		return wire.BadRequest("Invalid request: Specify"+choices, c.Query)
	case typ != "" && typ != allow && typ != block:
		return wire.BadRequest("Invalid request: Invalid"+choices, c.Query)
	case typ != "" && isBatch(c):
		return wire.Deleted(false) // FTL then looks for the item in the path
	}
	return a.serveTable(c, a.lists, class{typ: typ})
}

func isBatch(c *wire.Call) bool { return strings.HasSuffix(c.Route, ":batchDelete") }

func (a View) serveTable(c *wire.Call, t *table, filter class) *wire.Reply {
	switch {
	case isBatch(c):
		return a.batchDelete(c, t)
	case c.Method == http.MethodDelete:
		return wire.Deleted(a.deleteRow(t, key{c.Item, filter}, a.Now))
	case c.Method != http.MethodGet:
		return a.writeRows(c, t, filter)
	case c.Item != "":
		return a.sendRows(http.StatusOK, t, t.named(c.Item, filter), nil)
	}
	return a.sendRows(http.StatusOK, t, t.all(filter), nil)
}

// batchDelete succeeds if any row went, and does not say which.
func (a View) batchDelete(c *wire.Call, t *table) *wire.Reply {
	if !c.JSON.Exists() {
		return wire.Rejected("database_error", "Could not remove entries from table", "Argument is not an array")
	}
	var keys []key
	for _, item := range c.JSON.ForEach {
		k, need := batchKey(t, item)
		if need != "" {
			return wire.BadRequest("Invalid request: Batch delete requires "+need, "")
		}
		keys = append(keys, k)
	}
	found := false
	for _, k := range keys {
		found = a.deleteRow(t, k, a.Now) || found
	}
	return wire.Deleted(found)
}

// batchKey returns the row that an item names, or what the item lacks.
func batchKey(t *table, item gjson.Result) (k key, need string) {
	if !item.IsObject() {
		return k, "an array of objects"
	}
	name, named := item.Get("item").Value().(string)
	if !named {
		return k, `an array of objects with "item" as string`
	}
	given := classOf(item.Map())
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

// members are those of a JSON object. The first of duplicates wins.
type members = map[string]gjson.Result

func classOf(object members) class {
	return class{strings.ToLower(wire.Text(object["type"])), strings.ToLower(wire.Text(object["kind"]))}
}

// rowView has the members of all four tables; each uses its own.
type rowView struct {
	Domain   string        `json:"domain,omitempty"`
	Unicode  string        `json:"unicode,omitempty"`
	Address  string        `json:"address,omitempty"`
	Client   string        `json:"client,omitempty"`
	Name     *string       `json:"name,omitempty"`
	Type     string        `json:"type,omitempty"`
	Kind     string        `json:"kind,omitempty"`
	Comment  wire.Nullable `json:"comment"`
	Groups   []int         `json:"groups,omitzero"`
	Enabled  *bool         `json:"enabled,omitempty"`
	ID       int           `json:"id"`
	Added    int64         `json:"date_added"`
	Modified int64         `json:"date_modified"`
	*listFigures
	*novelty
}

func (r *row) view() rowView {
	return rowView{
		Type: r.typ, Kind: r.kind, Comment: wire.Nullable(r.comment), Groups: append([]int{}, r.groups...),
		Enabled: &r.enabled, ID: r.id, Added: r.added.Unix(), Modified: r.modified.Unix(), novelty: r.novelty,
	}
}

func (r *row) groupView() rowView {
	v := r.view()
	v.Name, v.Groups = &r.name, nil
	return v
}

func (a View) clientView(r *row) rowView {
	v := r.view()
	v.Client, v.Name, v.Enabled = r.name, new(a.NameOf(r.name)), nil
	return v
}

func (r *row) domainView() rowView {
	v := r.view()
	v.Domain, v.Unicode = r.name, toUnicode(r.name)
	return v
}

func (r *row) listView() rowView {
	v := r.view()
	v.Address, v.listFigures = r.name, &r.download.listFigures
	return v
}

func (a View) sendRows(status int, t *table, rows []*row, done *processed) *wire.Reply {
	body := struct {
		Groups    []rowView  `json:"groups,omitzero"`
		Clients   []rowView  `json:"clients,omitzero"`
		Domains   []rowView  `json:"domains,omitzero"`
		Lists     []rowView  `json:"lists,omitzero"`
		Processed *processed `json:"processed,omitempty"`
	}{Processed: done}
	switch t {
	case a.groups:
		body.Groups = slice.Each(rows, (*row).groupView)
	case a.clients:
		body.Clients = slice.Each(rows, a.clientView)
	case a.domains:
		body.Domains = slice.Each(rows, (*row).domainView)
	case a.lists:
		body.Lists = slice.Each(rows, (*row).listView)
	}
	return wire.Send(status, body)
}
