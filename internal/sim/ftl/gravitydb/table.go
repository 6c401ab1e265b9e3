// Package gravitydb is the simulated FTL's groups, clients, domains and lists: their API, their downloads, and their verdict on a name.
package gravitydb

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/sim/ftl/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

const (
	allow = "allow"
	deny  = "deny"  // of a domain
	block = "block" // of a list
	exact = "exact"
	regex = "regex"

	// DefaultGroup is the id of the group that every row starts in.
	DefaultGroup = 0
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
	r := &row{key: k, id: t.lastID, enabled: true, groups: []int{DefaultGroup}, added: now, modified: now}
	if t.name == "clients" {
		r.subnet = syntax.ParseSubnet(k.name)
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
	rows := slice.Each(slice.Where(t.classes, filter.covers), func(c class) *row { return t.rows[key{name, c}] })
	return slice.Where(rows, func(r *row) bool { return r != nil })
}

func (t *table) clone() *table {
	clone := newTable(t.name, t.field, t.link, t.classes...)
	clone.lastID = t.lastID
	for _, r := range t.all(class{}) {
		clone.insert(new(*r))
	}
	return clone
}

// A Database is gravity.db.
type Database struct {
	groups, clients, domains, lists *table
	revision                        *int // of the last row that was labelled; clones share it
}

// New returns a database that has only the Default group.
func New(now time.Time) Database {
	db := Database{
		groups:  newTable("groups", "name", "", class{}),
		clients: newTable("clients", "client", "client", class{}),
		domains: newTable("domains", "domain", "domainlist",
			class{allow, exact}, class{deny, exact}, class{allow, regex}, class{deny, regex}),
		revision: new(0),
		lists:    newTable("lists", "address", "adlist", class{typ: allow}, class{typ: block}),
	}
	db.createDefault("The default group", now)
	return db
}

func (db Database) createDefault(comment string, now time.Time) {
	db.groups.insert(&row{key: key{name: "Default"}, comment: comment, enabled: true, added: now, modified: now})
}

// Clone returns a copy that shares no row.
func (db Database) Clone() Database {
	return Database{db.groups.clone(), db.clients.clone(), db.domains.clone(), db.lists.clone(), db.revision}
}

// group returns the group with that id, or nil.
func (db Database) group(id int) *row {
	return slice.Find(db.groups.byClass[class{}], func(r *row) bool { return r.id == id })
}

// deleteRow removes a row and reports whether it was there. A group is taken out
// of everything, and Default then comes back empty, so that nothing is blocked.
func (db Database) deleteRow(t *table, k key, now time.Time) bool {
	r := t.rows[k]
	if r == nil {
		return false
	}
	t.remove(r)
	if t != db.groups {
		return true
	}
	for _, grouped := range []*table{db.clients, db.domains, db.lists} {
		for _, member := range grouped.rows {
			member.groups = slice.Where(member.groups, func(id int) bool { return id != r.id })
		}
	}
	if r.id == DefaultGroup {
		db.createDefault("", now)
	}
	return true
}

func (db Database) tables() []*table { return []*table{db.groups, db.clients, db.domains, db.lists} }

// Seed adds a row to the named table and returns its id. It panics if the row is there, or is of a type or kind that the table lacks.
func (db Database) Seed(tableName, typ, kind, name, comment string, groups []int, now time.Time) int {
	t, k := slice.Find(db.tables(), func(t *table) bool { return t.name == tableName }), key{name, class{typ, kind}}
	if t.rows[k] != nil || !slices.Contains(t.classes, k.class) {
		panic(fmt.Sprintf("ftl: cannot add %v to %s", k, t.name))
	}
	r := t.create(k, now)
	r.comment = comment
	if len(groups) > 0 {
		r.groups = slices.Sorted(slices.Values(groups))
	}
	return r.id
}

// Ungroup takes a domain out of all its groups.
func (db Database) Ungroup(typ, kind, domain string) {
	db.domains.rows[key{domain, class{typ, kind}}].groups = nil
}

func (db Database) label(r *row, label string) {
	*db.revision++
	r.novelty = &novelty{label, *db.revision}
}

// LabelAll gives every row a label and a new revision.
func (db Database) LabelAll(label string) {
	for _, t := range db.tables() {
		for _, r := range t.rows {
			db.label(r, label)
		}
	}
}

// ClientNames returns the name of every client, in lower case.
func (db Database) ClientNames() []string {
	return slice.Each(db.clients.all(class{}), func(r *row) string { return strings.ToLower(r.name) })
}

// Lines describes each row, without its id and dates.
func (db Database) Lines() (lines []string) {
	names := map[int]string{}
	for _, group := range db.groups.rows {
		names[group.id] = group.name
	}
	for _, t := range db.tables() {
		for _, r := range t.rows {
			groups := slice.Each(r.groups, func(id int) string { return names[id] })
			slices.Sort(groups)
			lines = append(lines, fmt.Sprintf("%s %v %t %q %q", t.name, r.key, r.enabled, r.comment, groups))
		}
	}
	return lines
}

// Sizes is the numbers of rows that /api/info/ftl shows.
type Sizes struct {
	Gravity     int                 `json:"gravity"`
	Antigravity int                 `json:"antigravity"`
	Groups      int                 `json:"groups"`
	Lists       int                 `json:"lists"`
	Clients     int                 `json:"clients"`
	Domains     map[string]rowCount `json:"domains"`
	Regex       map[string]rowCount `json:"regex"`
}

// Sizes counts the rows. The number of blocked domains is that of the last gravity run.
func (db Database) Sizes(blocked int) Sizes {
	entries := func(kind string) map[string]rowCount {
		return map[string]rowCount{"allowed": db.domains.count(class{allow, kind}), "denied": db.domains.count(class{deny, kind})}
	}
	return Sizes{blocked, NoGravity, len(db.groups.rows), len(db.lists.rows), len(db.clients.rows), entries(exact), entries(regex)}
}

// A novelty is what the Next release stores with each group, client, domain and list.
type novelty struct {
	// Label is the owner's. Like a comment, it is cleared by a write that omits it.
	Label string `json:"label"`
	// Revision changes at every save, whatever the write says.
	Revision int `json:"revision"`
}

type rowCount struct {
	Total   int `json:"total"`
	Enabled int `json:"enabled"`
}

func (t *table) count(c class) rowCount {
	return rowCount{len(t.byClass[c]), len(slice.Where(t.byClass[c], func(r *row) bool { return r.enabled }))}
}
