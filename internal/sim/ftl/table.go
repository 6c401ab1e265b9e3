package ftl

import (
	"cmp"
	"net/netip"
	"slices"
	"time"
)

const (
	allow = "allow"
	deny  = "deny"  // of a domain
	block = "block" // of a list
	exact = "exact"
	regex = "regex"

	defaultGroup = 0
)

// A class is the part of a row's identity that is not its name. Domains have a
// type and a kind, lists a type, groups and clients neither.
type class struct{ typ, kind string }

// covers treats the empty parts of c as wildcards.
func (c class) covers(other class) bool {
	return (c.typ == "" || c.typ == other.typ) && (c.kind == "" || c.kind == other.kind)
}

type key struct {
	name string
	class
}

// A row is a group, a client, a domain or a list.
type row struct {
	key
	id       int
	comment  string
	enabled  bool
	groups   []int // sorted; replaced, never changed in place
	added    time.Time
	modified time.Time
	novelty  *novelty // nil before the Next release; replaced, never changed in place

	subnet   netip.Prefix // of a client given by address
	pattern  *pattern     // of a regex
	download download     // of a list
}

// A table is one of the four tables in the gravity database.
type table struct {
	name    string  // in paths and replies
	field   string  // the member that holds a row's name
	classes []class // that its rows can have
	link    string  // the SQL name that shows in constraint errors

	rows    map[key]*row
	byClass map[class][]*row // each sorted by id
	lastID  int
}

func newTable(name, field, link string, classes ...class) *table {
	return &table{name: name, field: field, link: link, classes: classes, rows: map[key]*row{}, byClass: map[class][]*row{}}
}

func byID(a, b *row) int { return cmp.Compare(a.id, b.id) }

func (t *table) insert(r *row) {
	if r.kind == regex && r.pattern == nil {
		r.pattern, _ = compilePattern(r.name) // nil, and so without effect, if invalid
	}
	t.rows[r.key] = r
	i, _ := slices.BinarySearchFunc(t.byClass[r.class], r, byID)
	t.byClass[r.class] = slices.Insert(t.byClass[r.class], i, r)
}

func (t *table) remove(r *row) {
	delete(t.rows, r.key)
	i, _ := slices.BinarySearchFunc(t.byClass[r.class], r, byID)
	t.byClass[r.class] = slices.Delete(t.byClass[r.class], i, i+1)
}

// create adds an enabled row in the Default group.
func (t *table) create(k key, now time.Time) *row {
	t.lastID++
	r := &row{key: k, id: t.lastID, enabled: true, groups: []int{defaultGroup}, added: now, modified: now}
	if t.name == "clients" {
		r.subnet = parseSubnet(k.name)
	}
	t.insert(r)
	return r
}

// all returns the rows that a filter covers, sorted by id.
func (t *table) all(filter class) []*row {
	var rows []*row
	for _, c := range t.classes {
		if filter.covers(c) {
			rows = append(rows, t.byClass[c]...)
		}
	}
	slices.SortFunc(rows, byID)
	return rows
}

// named returns the rows of that name that a filter covers.
func (t *table) named(name string, filter class) []*row {
	var rows []*row
	for _, c := range t.classes {
		if r := t.rows[key{name, c}]; r != nil && filter.covers(c) {
			rows = append(rows, r)
		}
	}
	return rows
}

func (t *table) clone() *table {
	clone := newTable(t.name, t.field, t.link, t.classes...)
	clone.lastID = t.lastID
	for _, r := range t.all(class{}) {
		clone.insert(new(*r))
	}
	return clone
}

// A database is gravity.db.
type database struct{ groups, clients, domains, lists *table }

func newDatabase(now time.Time) database {
	db := database{
		groups:  newTable("groups", "name", "", class{}),
		clients: newTable("clients", "client", "client", class{}),
		domains: newTable("domains", "domain", "domainlist",
			class{allow, exact}, class{deny, exact}, class{allow, regex}, class{deny, regex}),
		lists: newTable("lists", "address", "adlist", class{typ: allow}, class{typ: block}),
	}
	db.createDefault("The default group", now)
	return db
}

func (db database) createDefault(comment string, now time.Time) {
	db.groups.insert(&row{key: key{name: "Default"}, comment: comment, enabled: true, added: now, modified: now})
}

func (db database) clone() database {
	return database{db.groups.clone(), db.clients.clone(), db.domains.clone(), db.lists.clone()}
}

// group returns the group with that id, or nil.
func (db database) group(id int) *row {
	groups := db.groups.byClass[class{}]
	if i, found := slices.BinarySearchFunc(groups, &row{id: id}, byID); found {
		return groups[i]
	}
	return nil
}

// delete removes a row and reports whether it was there. A group is taken out
// of everything, and Default then comes back empty, so that nothing is blocked.
func (db database) delete(t *table, k key, now time.Time) bool {
	r := t.rows[k]
	if r == nil {
		return false
	}
	t.remove(r)
	if t != db.groups {
		return true
	}
	for _, members := range []*table{db.clients, db.domains, db.lists} {
		for _, member := range members.rows {
			if i := slices.Index(member.groups, r.id); i >= 0 {
				member.groups = slices.Concat(member.groups[:i], member.groups[i+1:])
			}
		}
	}
	if r.id == defaultGroup {
		db.createDefault("", now)
	}
	return true
}
