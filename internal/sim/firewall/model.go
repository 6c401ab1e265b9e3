package firewall

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A model is one array of the saved configuration, such as the filter rules.
type model struct {
	name    string
	wrapper string // the member of a request or reply that holds an item
	fields  []field
	items   []item // in the order of the configuration file

	// twinsInForm makes the option form carry the labels of addresses too.
	twinsInForm bool

	// What sets one model apart from the others. Any of these may be nil.
	computed func(it item) item                      // the fields that are shown and never saved
	extras   func(it item) object                    // what a row has beside the fields
	offered  func(it item) object                    // what a field of lines offers beside its own
	prepare  func(c *call, it item)                  // adjusts an edited item before it is checked
	check    func(it item, p *problems)              // what no single field can tell
	changed  func(before, after item)                // follows a valid edit up
	deleted  func(it item)                           // follows a delete up
	inUse    func(it item) (refusal reply, yes bool) // stops a delete
}

// An item holds the fields of one element, and its id under "uuid". The names of
// nested fields have dots. An item that is in a model is never changed, only
// replaced, so a copy of the slice is a copy of the configuration.
type item map[string]string

func (it item) id() string { return it["uuid"] }

func (it item) with(name, value string) item {
	it = maps.Clone(it)
	it[name] = value
	return it
}

func (m *model) field(name string) *field {
	if i := slices.IndexFunc(m.fields, func(f field) bool { return f.Name == name }); i >= 0 {
		return &m.fields[i]
	}
	return nil
}

// find returns the first item with the value in that field, or nil.
func (m *model) find(name, value string) item {
	if i := slices.IndexFunc(m.items, func(it item) bool { return it[name] == value }); i >= 0 {
		return m.items[i]
	}
	return nil
}

// editable returns the item with that id, or nil. Built-in items, whose ids are
// not uuids, are listed and cannot be edited.
func (m *model) editable(id string) item {
	if !isUUID(id) {
		return nil
	}
	return m.find("uuid", id)
}

// others returns every item but the given one.
func (m *model) others(it item) []item {
	return where(m.items, func(other item) bool { return other.id() != it.id() })
}

// put replaces the item that has the same id, or adds one.
func (m *model) put(it item) {
	if i := slices.IndexFunc(m.items, func(old item) bool { return old.id() == it.id() }); i >= 0 {
		m.items[i] = it
		return
	}
	m.items = append(m.items, it)
}

// defaults returns an item of default values, overlaid with the given ones.
func (m *model) defaults(given item) item {
	it := make(item, len(m.fields)+1)
	for _, f := range m.fields {
		it[f.Name] = f.Default
	}
	maps.Copy(it, given)
	return it
}

// blank returns a new item. If the model has an order, it goes last.
func (m *model) blank(id string) item {
	it := m.defaults(item{"uuid": id})
	if _, ordered := it["sequence"]; ordered {
		last := 0
		for _, other := range m.items {
			last = max(last, other.sequence())
		}
		it["sequence"] = strconv.Itoa(last + 100)
	}
	return it
}

// shown returns a function that gives a field's value, saved or computed.
func (m *model) shown(it item) func(*field) string {
	var computed item
	if m.computed != nil && it.id() != "" { // the defaults have nothing computed
		computed = m.computed(it)
	}
	return func(f *field) string {
		if f.Kind == kindComputed {
			return computed[f.Name]
		}
		return it[f.Name]
	}
}

// row is an item as a search shows it: flat, with a % twin for each label.
func (m *model) row(it item) object {
	row := packAudit(m.fieldsOf(it))
	if m.extras != nil {
		row = append(row, m.extras(it)...)
	}
	return row
}

func (m *model) fieldsOf(it item) object {
	row := append(make(object, 0, len(m.fields)+16), member{"uuid", it.id()})
	shown := m.shown(it)
	for i := range m.fields {
		f := &m.fields[i]
		value := shown(f)
		row = append(row, member{f.Name, value})
		if label := f.label(value); label != value {
			row = append(row, member{"%" + f.Name, label})
		}
	}
	return row
}

// form is an item as a get shows it: nested, with every choice spelled out.
func (m *model) form(it item) (form object) {
	shown := m.shown(it)
	for i := range m.fields {
		f := &m.fields[i]
		value, path := shown(f), strings.Split(f.Name, ".")
		if f.Kind == kindLines {
			form = form.withPath(path, append(f.choices(value), m.offered(it)...))
			continue
		}
		if f.hasChoices() {
			form = form.withPath(path, f.choices(value))
			continue
		}
		form = form.withPath(path, value)
		if label := f.label(value); label != value && m.twinsInForm {
			path[len(path)-1] = "%" + path[len(path)-1]
			form = form.withPath(path, label)
		}
	}
	return form
}

func (m *model) search(c *call) reply { return answer(modelGrid(c).of(each(m.items, m.row))) }

// get gives the defaults when no id is named.
func (m *model) get(c *call) reply {
	it := m.find("uuid", c.param(0))
	if len(c.params) == 0 {
		it = m.blank("")
	}
	if it == nil {
		return nothing()
	}
	return answer(object{{m.wrapper, m.form(it)}})
}
