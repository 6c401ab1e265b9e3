package firewall

import (
	"slices"
	"strconv"
	"strings"
)

// A field is one value of a model's items. Whatever its kind, it is saved as a string.
type field struct {
	Name     string
	Kind     kind
	Default  string
	Required bool
	Options  []option

	// liveOptions replaces Options where they depend on the configuration.
	liveOptions func() []option
}

// A kind says how a field is checked and shown. The zero value is free text.
type kind string

const (
	kindFlag     kind = "flag"     // 0 or 1
	kindNumber   kind = "number"   // not negative
	kindChoice   kind = "choice"   // one of the options
	kindChoices  kind = "choices"  // options, with commas between
	kindList     kind = "list"     // free values, with commas between
	kindLines    kind = "lines"    // free values, one on a line
	kindNetwork  kind = "network"  // addresses, aliases and the names of interfaces
	kindPort     kind = "port"     // a number, a name, a range or an alias
	kindComputed kind = "computed" // shown and never saved
	kindStamp    kind = "stamp"    // set by the firewall whenever the item is saved
)

type option struct{ Key, Label, Group string }

// notAnOption is the complaint about a single choice, which leaves the value out.
const notAnOption = "Option [] not in list."

func (f *field) options() []option {
	if f.liveOptions != nil {
		return f.liveOptions()
	}
	return f.Options
}

func (f *field) option(key string) (option, bool) {
	for _, o := range f.options() {
		if o.Key == key {
			return o, true
		}
	}
	return option{}, false
}

// label returns the value itself unless the GUI has another name for it.
func (f *field) label(value string) string {
	if value == "" || f.options() == nil {
		return value
	}
	keys := strings.Split(value, ",")
	labels := each(keys, func(key string) string {
		if o, ok := f.option(key); ok {
			return o.Label
		}
		return key
	})
	if slices.Equal(keys, labels) {
		return value
	}
	return strings.Join(labels, ", ")
}

func (f *field) hasChoices() bool {
	return f.Kind == kindChoice || f.Kind == kindChoices || f.Kind == kindList
}

// choices is the option form of a value. A field of free values offers just
// those, and an empty one offers the empty string.
func (f *field) choices(value string) (form object) {
	separator := ","
	if f.Kind == kindLines {
		separator = "\n"
	}
	selected, options := strings.Split(value, separator), f.options()
	if f.Kind == kindList || f.Kind == kindLines {
		options = each(selected, func(key string) option { return option{Key: key, Label: key} })
	}
	for _, o := range options {
		choice := object{{"value", o.Label}, {"selected", bit(slices.Contains(selected, o.Key))}}
		if o.Group != "" {
			choice = choice.with("optgroup", o.Group)
		}
		if form.index(o.Key) < 0 {
			form = append(form, member{o.Key, choice})
		}
	}
	return form
}

// problem returns what is wrong with a value as far as the kind can tell, or "".
func (f *field) problem(value string) string {
	if value == "" {
		if f.Required {
			return "A value is required."
		}
		return ""
	}
	unknown := func(key string) bool { _, ok := f.option(key); return !ok }
	switch f.Kind {
	case kindFlag:
		if value != "0" && value != "1" {
			return "The value must be 0 or 1."
		}
	case kindNumber:
		if _, err := strconv.ParseUint(value, 10, 31); err != nil {
			return "The value must be a whole number."
		}
	case kindChoice:
		if unknown(value) {
			return notAnOption
		}
	case kindChoices:
		if bad := where(split(value, ","), unknown); bad != nil {
			return "Option [" + strings.Join(bad, ",") + "] not in list."
		}
	}
	return ""
}

func (f *field) takesAlias() bool { return f.Kind == kindNetwork || f.Kind == kindPort }

func (f *field) isWritable() bool { return f.Kind != kindComputed && f.Kind != kindStamp }
