package ftl

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// processed reports on each item of a write. The status is an error only if all
// of them failed.
type processed struct {
	Errors  []outcome `json:"errors"`
	Success []outcome `json:"success"`
}

type outcome struct {
	Item  string  `json:"item"`
	Error problem `json:"error,omitempty"`
}

// A problem is FTL's wording of what is wrong. The empty problem is success.
type problem string

const duplicate problem = "The item is already present"

func problemf(format string, args ...any) problem { return problem(fmt.Sprintf(format, args...)) }

// writeRows serves POST and PUT. Its reply shows the last item only.
func (s *Server) writeRows(c *call, t *table, filter class) *reply {
	names, refusal := namesToWrite(c, t)
	if refusal != nil {
		return refusal
	}
	for i, name := range names {
		if names[i], refusal = checkName(t, key{name, filter}); refusal != nil {
			return refusal
		}
	}

	write, status := s.post, http.StatusCreated
	if c.Method == http.MethodPut {
		write, status = s.put, http.StatusOK
	}
	done := &processed{Errors: []outcome{}, Success: []outcome{}}
	for _, name := range names {
		if p := write(t, key{name, filter}, c.body); p != "" {
			done.Errors = append(done.Errors, outcome{name, p})
		} else {
			done.Success = append(done.Success, outcome{Item: name})
		}
	}
	if len(done.Success) == 0 {
		return rejected("database_error", "Could not add to gravity database", string(done.Errors[len(names)-1].Error))
	}
	last := names[len(names)-1]
	c.respond.Set("Location", strings.TrimSuffix(strings.TrimSuffix(c.path, c.item), "/")+"/"+last)
	return s.sendRows(status, t, t.named(last, filter), done)
}

func namesToWrite(c *call, t *table) ([]string, *reply) {
	isPut := c.Method == http.MethodPut
	switch {
	case isPut && c.item == "":
		return nil, rejected("uri_error", "Invalid request: Specify item in URI", "")
	case !isPut && c.item != "":
		return nil, rejected("uri_error", "Invalid request: Specify item in payload, not as URI parameter", c.item)
	}
	if refusal := c.needBody(); refusal != nil {
		return nil, refusal
	}
	field := c.body.member(t.field)
	if name := cmp.Or(c.item, field.text()); name != "" {
		return []string{name}, nil
	}
	if !field.isArray() || len(field.children) == 0 {
		return nil, badRequest(`Invalid request: No valid "`+t.field+`" in payload (must be either string or array)`, "")
	}
	names, allText := field.texts()
	if !allText {
		return nil, badRequest("all array items must be strings", "")
	}
	return names, nil
}

// checkName returns the name as it will be stored, or the refusal.
func checkName(t *table, k key) (string, *reply) {
	switch {
	case strings.ContainsAny(k.name, " \t") && t.name != "groups" && k.kind != regex:
		return "", badRequest("Spaces and tabs are not allowed in domains and URLs", k.name)
	case strings.ContainsAny(k.name, "\r\n"):
		return "", badRequest("Newlines and carriage returns are not allowed in any input", k.name)
	case k.kind == regex:
		if _, p := compilePattern(k.name); p != "" {
			return "", rejected("regex_error", "Regex validation failed", string(p))
		}
	case k.kind == exact:
		name, refusal := toASCII(k.name)
		if refusal == nil && !validDomain(name) {
			refusal = badRequest("Invalid domain", "")
		}
		return name, refusal
	}
	return k.name, nil
}

func (s *Server) post(t *table, k key, body *node) problem {
	if t.rows[k] != nil {
		return duplicate
	}
	return s.fill(t, t.create(k, s.now), body)
}

// put creates or replaces a row. The body can also name a new name for a group,
// or the class that a domain is to move from.
func (s *Server) put(t *table, k key, body *node) problem {
	if name := body.member("name").text(); t == s.db.groups && name != "" {
		switch {
		case t.rows[k] == nil && s.since(V69):
			return "No such group"
		case t.rows[k] == nil:
			return ""
		}
		return s.move(t, t.rows[k], key{name: name}, body)
	}
	from := k
	if source := classOf(body); t == s.db.domains && source != (class{}) {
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
		return s.post(t, from, body) // on the side that it was to leave
	}
	p := s.move(t, r, k, body)
	if p != duplicate {
		t.lastID++ // SQLite spends an id on an upsert that updates
	}
	return p
}

func (s *Server) move(t *table, r *row, to key, body *node) problem {
	if to != r.key {
		if t.rows[to] != nil {
			return duplicate
		}
		t.remove(r)
		r.key = to
		t.insert(r)
	}
	return s.fill(t, r, body)
}

// fill is no patch: it clears an omitted comment and enables unless told not to.
// Only omitted groups are kept.
func (s *Server) fill(t *table, r *row, body *node) problem {
	enabled, given := scalar[bool](body.member("enabled"))
	r.enabled = enabled || !given
	r.comment = body.member("comment").text()
	r.modified = s.now
	s.stamp(r, body)
	if groups := body.member("groups"); groups != nil && t != s.db.groups {
		return s.assign(t, r, groups)
	}
	return ""
}

// assign is not a transaction: on failure the row has lost its old groups. Null
// and names are no failure, and mean no group.
func (s *Server) assign(t *table, r *row, groups *node) problem {
	r.groups = nil
	for _, item := range groups.children {
		id, isNumber := scalar[float64](item)
		if !isNumber {
			continue
		}
		i, repeated := slices.BinarySearch(r.groups, int(id))
		switch {
		case repeated:
			return problemf("UNIQUE constraint failed: %[1]s_by_group.%[1]s_id, %[1]s_by_group.group_id", t.link)
		case s.db.group(int(id)) == nil:
			return "FOREIGN KEY constraint failed"
		}
		r.groups = slices.Insert(r.groups, i, int(id))
	}
	return ""
}
