package gravitydb

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"
	"golang.org/x/net/idna"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/wire"
)

// processed reports on each item of a write. The status is an error only if all
// of them failed.
type processed struct {
	Errors  []outcome `json:"errors"`
	Success []outcome `json:"success"`
}

type outcome struct {
	Item  string         `json:"item"`
	Error syntax.Problem `json:"error,omitempty"`
}

const duplicate syntax.Problem = "The item is already present"

// writeRows serves POST and PUT. Its reply shows the last item only.
func (a View) writeRows(c *wire.Call, t *table, filter class) *wire.Reply {
	names, refusal := namesToWrite(c, t)
	if refusal != nil {
		return refusal
	}
	for i, name := range names {
		if names[i], refusal = checkName(t, key{name, filter}); refusal != nil {
			return refusal
		}
	}

	write, status := a.post, http.StatusCreated
	if c.Method == http.MethodPut {
		write, status = a.put, http.StatusOK
	}
	body := c.JSON.Map()
	done := &processed{Errors: []outcome{}, Success: []outcome{}}
	for _, name := range names {
		if p := write(t, key{name, filter}, body); p != "" {
			done.Errors = append(done.Errors, outcome{name, p})
		} else {
			done.Success = append(done.Success, outcome{Item: name})
		}
	}
	if len(done.Success) == 0 {
		return wire.Rejected("database_error", "Could not add to gravity database", string(done.Errors[len(names)-1].Error))
	}
	last := names[len(names)-1]
	c.Respond.Set("Location", strings.TrimSuffix(strings.TrimSuffix(c.Path, c.Item), "/")+"/"+last)
	return a.sendRows(status, t, t.named(last, filter), done)
}

func namesToWrite(c *wire.Call, t *table) ([]string, *wire.Reply) {
	isPut := c.Method == http.MethodPut
	switch {
	case isPut && c.Item == "":
		return nil, wire.Rejected("uri_error", "Invalid request: Specify item in URI", "")
	case !isPut && c.Item != "":
		return nil, wire.Rejected("uri_error", "Invalid request: Specify item in payload, not as URI parameter", c.Item)
	}
	if refusal := c.NeedBody(); refusal != nil {
		return nil, refusal
	}
	field := c.JSON.Get(t.field)
	if name := cmp.Or(c.Item, wire.Text(field)); name != "" {
		return []string{name}, nil
	}
	if !field.IsArray() || len(field.Array()) == 0 {
		return nil, wire.BadRequest(`Invalid request: No valid "`+t.field+`" in payload (must be either string or array)`, "")
	}
	names, allText := wire.Texts(field)
	if !allText {
		return nil, wire.BadRequest("all array items must be strings", "")
	}
	return names, nil
}

// checkName returns the name as it will be stored, or the refusal.
func checkName(t *table, k key) (string, *wire.Reply) {
	switch {
	case strings.ContainsAny(k.name, " \t") && t.name != "groups" && k.kind != regex:
		return "", wire.BadRequest("Spaces and tabs are not allowed in domains and URLs", k.name)
	case strings.ContainsAny(k.name, "\r\n"):
		return "", wire.BadRequest("Newlines and carriage returns are not allowed in any input", k.name)
	case k.kind == regex:
		if _, p := compilePattern(k.name); p != "" {
			return "", wire.Rejected("regex_error", "Regex validation failed", string(p))
		}
	case k.kind == exact:
		name, refusal := toASCII(k.name)
		if refusal == nil && !syntax.ValidDomain(name) {
			refusal = wire.BadRequest("Invalid domain", "")
		}
		return name, refusal
	}
	return k.name, nil
}

func (a View) post(t *table, k key, body members) syntax.Problem {
	if t.rows[k] != nil {
		return duplicate
	}
	return a.fill(t, t.create(k, a.Now), body)
}

// put creates or replaces a row. The body can also name a new name for a group,
// or the class that a domain is to move from.
func (a View) put(t *table, k key, body members) syntax.Problem {
	if name := wire.Text(body["name"]); t == a.groups && name != "" {
		switch {
		case t.rows[k] == nil && a.Since69:
			return "No such group"
		case t.rows[k] == nil:
			return ""
		}
		return a.move(t, t.rows[k], key{name: name}, body)
	}
	from := k
	if source := classOf(body); t == a.domains && source != (class{}) {
		switch {
		case source.kind == "":
			return "Field oldkind missing from request"
		case source.typ == "":
			return "Field oldtype missing from request"
		case !slices.Contains(t.classes, source):
			return "Cannot interpret oldtype/oldkind"
		}
		from.class = source
	}
	r := t.rows[from]
	if r == nil {
		return a.post(t, from, body) // FTL creates it in the class that it was to move from
	}
	p := a.move(t, r, k, body)
	if p != duplicate {
		t.lastID++ // SQLite spends an id on an upsert that updates
	}
	return p
}

func (a View) move(t *table, r *row, to key, body members) syntax.Problem {
	if to != r.key {
		if t.rows[to] != nil {
			return duplicate
		}
		t.remove(r)
		r.key = to
		t.insert(r)
	}
	return a.fill(t, r, body)
}

// fill replaces a row's fields. An omitted comment is cleared, and an omitted "enabled" means true.
// Only omitted groups are kept.
func (a View) fill(t *table, r *row, body members) syntax.Problem {
	r.enabled = body["enabled"].Type != gjson.False
	r.comment = wire.Text(body["comment"])
	r.modified = a.Now
	if a.Labelled {
		a.label(r, wire.Text(body["label"]))
	}
	if groups := body["groups"]; groups.Exists() && t != a.groups {
		return a.assign(t, r, groups)
	}
	return ""
}

// assign sets a row's groups. It is not a transaction, so after a failure the row has lost its old groups.
// An item that is not a number is skipped without an error.
func (a View) assign(t *table, r *row, groups gjson.Result) syntax.Problem {
	r.groups = nil
	for _, item := range groups.Array() {
		id, isNumber := item.Value().(float64)
		if !isNumber || !groups.IsArray() {
			continue
		}
		i, repeated := slices.BinarySearch(r.groups, int(id))
		switch {
		case repeated:
			return syntax.Problemf("UNIQUE constraint failed: %[1]s_by_group.%[1]s_id, %[1]s_by_group.group_id", t.link)
		case a.group(int(id)) == nil:
			return "FOREIGN KEY constraint failed"
		}
		r.groups = slices.Insert(r.groups, i, int(id))
	}
	return ""
}

// toASCII returns a name in lower case and punycode, or the refusal.
func toASCII(name string) (string, *wire.Reply) {
	if !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(name), nil
	}
	ascii, err := idna.Lookup.ToASCII(name)
	if err != nil {
		return "", wire.BadRequest("Invalid request: Invalid domain name", err.Error())
	}
	return ascii, nil
}

func toUnicode(name string) string {
	if decoded, err := idna.ToUnicode(name); err == nil {
		return decoded
	}
	return name
}
