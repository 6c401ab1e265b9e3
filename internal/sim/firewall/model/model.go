// Package model holds one list of the simulated firewall's configuration: its fields, its items, and how they are shown and edited.
package model

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/syntax"
	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/web"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Model is one array of the saved configuration, such as the filter rules.
type Model struct {
	Name    string
	Wrapper string // the member of a request or reply that holds an item
	Fields  []Field
	Items   []Item // in the order of the configuration file

	// TwinsInForm makes the option form carry the labels of addresses too.
	TwinsInForm bool

	// What sets one model apart from the others. Any of these may be nil.
	Computed func(it Item) Item                          // the fields that are shown and never saved
	Extras   func(it Item) php.Object                    // what a row has beside the fields
	Offered  func(it Item) php.Object                    // what a field of lines offers beside its own
	Prepare  func(c *web.Call, it Item)                  // adjusts an edited item before it is checked
	Check    func(m *Model, it Item, p *Problems)        // what no single field can tell
	Changed  func(before, after Item)                    // follows a valid edit up
	Deleted  func(it Item)                               // follows a delete up
	InUse    func(it Item) (refusal web.Reply, yes bool) // stops a delete
}

// An Item holds the fields of one element, and its id under "uuid". The names of
// nested fields have dots. An item that is in a model is never changed, only
// replaced, so a copy of the slice is a copy of the configuration.
type Item map[string]string

// ID returns the uuid.
func (it Item) ID() string { return it["uuid"] }

// With returns a copy in which the field has the value.
func (it Item) With(name, value string) Item {
	it = maps.Clone(it)
	it[name] = value
	return it
}

// Field returns the field of that name, or nil.
func (m *Model) Field(name string) *Field {
	if i := slices.IndexFunc(m.Fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return &m.Fields[i]
	}
	return nil
}

// Find returns the first item with the value in that field, or nil.
func (m *Model) Find(name, value string) Item {
	return slice.Find(m.Items, func(it Item) bool { return it[name] == value })
}

// Editable returns the item with that id, or nil. Built-in items, whose ids are
// not uuids, are listed and cannot be edited.
func (m *Model) Editable(id string) Item {
	if !syntax.IsUUID(id) {
		return nil
	}
	return m.Find("uuid", id)
}

// Others returns every item but the given one.
func (m *Model) Others(it Item) []Item {
	return slice.Where(m.Items, func(other Item) bool { return other.ID() != it.ID() })
}

// Put replaces the item that has the same id, or adds one.
func (m *Model) Put(it Item) {
	if i := slices.IndexFunc(m.Items, func(old Item) bool { return old.ID() == it.ID() }); i >= 0 {
		m.Items[i] = it
		return
	}
	m.Items = append(m.Items, it)
}

// Defaults returns an item of default values, overlaid with the given ones.
func (m *Model) Defaults(given Item) Item {
	it := make(Item, len(m.Fields)+1)
	for _, f := range m.Fields {
		it[f.Name] = f.Default
	}
	maps.Copy(it, given)
	return it
}

// Blank returns a new item, with any given values laid over the defaults. If the model has an order, it goes last.
func (m *Model) Blank(id string, given Item) Item {
	it := m.Defaults(Item{"uuid": id})
	if _, ordered := it["sequence"]; ordered {
		last := 0
		for _, other := range m.Items {
			last = max(last, other.Sequence())
		}
		it["sequence"] = strconv.Itoa(last + 100)
	}
	maps.Copy(it, given)
	return it
}

// shown returns a function that gives a field's value, saved or computed.
func (m *Model) shown(it Item) func(*Field) string {
	var computed Item
	if m.Computed != nil && it.ID() != "" { // the defaults have nothing computed
		computed = m.Computed(it)
	}
	return func(f *Field) string {
		if f.Kind == KindComputed {
			return computed[f.Name]
		}
		return it[f.Name]
	}
}

// Row is an item as a search shows it: flat, with a % twin for each label.
func (m *Model) Row(it Item) php.Object {
	row := packAudit(m.FieldsOf(it))
	if m.Extras != nil {
		row = append(row, m.Extras(it)...)
	}
	return row
}

// FieldsOf is a row without its extras.
func (m *Model) FieldsOf(it Item) php.Object {
	row := append(make(php.Object, 0, len(m.Fields)+16), php.Member{"uuid", it.ID()})
	shown := m.shown(it)
	for i := range m.Fields {
		f := &m.Fields[i]
		value := shown(f)
		row = append(row, php.Member{f.Name, value})
		if label := f.Label(value); label != value {
			row = append(row, php.Member{"%" + f.Name, label})
		}
	}
	return row
}

// Form is an item as a get shows it: nested, with every choice spelled out.
func (m *Model) Form(it Item) (form php.Object) {
	shown := m.shown(it)
	for i := range m.Fields {
		f := &m.Fields[i]
		value, path := shown(f), strings.Split(f.Name, ".")
		if f.Kind == kindLines {
			form = form.WithPath(path, append(f.choices(value), m.Offered(it)...))
			continue
		}
		if f.Kind == KindChoice || f.Kind == KindChoices || f.Kind == kindList {
			form = form.WithPath(path, f.choices(value))
			continue
		}
		form = form.WithPath(path, value)
		if label := f.Label(value); label != value && m.TwinsInForm {
			path[len(path)-1] = "%" + path[len(path)-1]
			form = form.WithPath(path, label)
		}
	}
	return form
}

// Search answers with a page of rows.
func (m *Model) Search(c *web.Call) web.Reply {
	return web.Answer(web.ModelGrid(c).Of(slice.Each(m.Items, m.Row)))
}

// Get gives the defaults when no id is named.
func (m *Model) Get(c *web.Call) web.Reply {
	it := m.Find("uuid", c.Param(0))
	if len(c.Params) == 0 {
		it = m.Blank("", nil)
	}
	if it == nil {
		return web.Nothing()
	}
	return web.Answer(php.Object{{m.Wrapper, m.Form(it)}})
}

// Lines returns the content of an alias.
func (it Item) Lines() []string { return php.Split(it["content"], "\n") }

// Sequence returns the place of a rule in its list.
func (it Item) Sequence() int { return php.Number(it["sequence"]) }

// HasTable reports whether pf keeps a table for an alias.
func (it Item) HasTable() bool { return it["type"] != "port" }

// Lines describes items in an order of their own, and without their stamps.
func (m *Model) Lines(items []Item) []string {
	return slices.Sorted(slices.Values(slice.Each(items, func(it Item) string {
		line := []string{m.Name, it.ID()}
		for _, f := range m.Fields {
			if it[f.Name] != f.Default && f.Kind != KindStamp {
				line = append(line, fmt.Sprintf("%s=%q", f.Name, strings.Join(slices.Sorted(strings.SplitSeq(it[f.Name], "\n")), "\n")))
			}
		}
		return strings.Join(line, " ")
	})))
}

// DiffersFrom reports whether the saved items differ from these in more than order and stamps.
func (m *Model) DiffersFrom(items []Item) bool {
	return !slices.Equal(m.Lines(m.Items), m.Lines(items))
}

// DropFields removes the fields whose names start with one of the prefixes.
func (m *Model) DropFields(prefixes ...string) {
	m.Fields = slices.DeleteFunc(m.Fields, func(f Field) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(f.Name, prefix) })
	})
}

// AddFields gives every item the new fields' defaults.
func (m *Model) AddFields(fields ...Field) {
	m.Fields = append(m.Fields, fields...)
	m.Items = slice.Each(m.Items, m.Defaults)
}

// AddUnknown gives a field another option, and adds an item that uses it.
func (m *Model) AddUnknown(id, name, value string, fields Item) {
	f := m.Field(name)
	f.Options = append(slices.Clip(f.Options), Option{Key: value, Label: value})
	m.Put(m.Blank(id, fields).With(name, value))
}

func isAudit(name string) bool { return strings.HasPrefix(name, "audit.") }

// packAudit replaces a row's audit members with the one stored value, which is JSON in base64.
func packAudit(row php.Object) php.Object {
	var audit php.Object
	for _, m := range slice.Where(row, func(m php.Member) bool { return isAudit(m.Key) }) {
		audit = audit.WithPath(strings.Split(m.Key, ".")[1:], m.Value)
	}
	if audit == nil {
		return row
	}
	row = slices.DeleteFunc(row, func(m php.Member) bool { return isAudit(m.Key) })
	return append(row, php.Member{"audit", base64.StdEncoding.EncodeToString(php.AppendJSON(nil, audit))})
}
