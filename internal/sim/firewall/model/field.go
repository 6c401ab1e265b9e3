package model

import (
	"slices"
	"strconv"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Field is one value of a model's items. Whatever its kind, it is saved as a string.
type Field struct {
	Name     string
	Kind     kind
	Default  string
	Required bool
	Options  []Option

	// LiveOptions replaces Options where they depend on the configuration.
	LiveOptions func() []Option
}

// A kind says how a field is checked and shown. The zero value is free text.
type kind string

// The kinds of field.
const (
	KindFlag     kind = "flag"     // 0 or 1
	kindNumber   kind = "number"   // not negative
	KindChoice   kind = "choice"   // one of the options
	KindChoices  kind = "choices"  // options, with commas between
	kindList     kind = "list"     // free values, with commas between
	kindLines    kind = "lines"    // free values, one on a line
	KindNetwork  kind = "network"  // addresses, aliases and the names of interfaces
	KindPort     kind = "port"     // a number, a name, a range or an alias
	KindComputed kind = "computed" // shown and never saved
	KindStamp    kind = "stamp"    // set by the firewall whenever the item is saved
)

// An Option is one value that a field offers.
type Option struct{ Key, Label, Group string }

// NotAnOption is the complaint about a single choice, which leaves the value out.
const NotAnOption = "Option [] not in list."

func (f *Field) allOptions() []Option {
	if f.LiveOptions != nil {
		return f.LiveOptions()
	}
	return f.Options
}

// Option finds the option with that key.
func (f *Field) Option(key string) (Option, bool) {
	for _, o := range f.allOptions() {
		if o.Key == key {
			return o, true
		}
	}
	return Option{}, false
}

// Label returns the value itself unless the GUI has another name for it.
func (f *Field) Label(value string) string {
	if value == "" || f.allOptions() == nil {
		return value
	}
	keys := strings.Split(value, ",")
	labels := slice.Each(keys, func(key string) string {
		if o, ok := f.Option(key); ok {
			return o.Label
		}
		return key
	})
	if slices.Equal(keys, labels) {
		return value
	}
	return strings.Join(labels, ", ")
}

// choices is the option form of a value. A field of free values offers just
// those, and an empty one offers the empty string.
func (f *Field) choices(value string) (form php.Object) {
	separator := ","
	if f.Kind == kindLines {
		separator = "\n"
	}
	selected, options := strings.Split(value, separator), f.allOptions()
	if f.Kind == kindList || f.Kind == kindLines {
		options = slice.Each(selected, func(key string) Option { return Option{Key: key, Label: key} })
	}
	for _, o := range options {
		choice := php.Object{{"value", o.Label}, {"selected", php.Bit(slices.Contains(selected, o.Key))}}
		if o.Group != "" {
			choice = choice.With("optgroup", o.Group)
		}
		if form.Index(o.Key) < 0 {
			form = append(form, php.Member{o.Key, choice})
		}
	}
	return form
}

// problem returns what is wrong with a value as far as the kind can tell, or "".
func (f *Field) problem(value string) string {
	if value == "" {
		if f.Required {
			return "A value is required."
		}
		return ""
	}
	unknown := func(key string) bool { _, ok := f.Option(key); return !ok }
	switch f.Kind {
	case KindFlag:
		if value != "0" && value != "1" {
			return "The value must be 0 or 1."
		}
	case kindNumber:
		if _, err := strconv.ParseUint(value, 10, 31); err != nil {
			return "The value must be a whole number."
		}
	case KindChoice:
		if unknown(value) {
			return NotAnOption
		}
	case KindChoices:
		if bad := slice.Where(php.Split(value, ","), unknown); bad != nil {
			return "Option [" + strings.Join(bad, ",") + "] not in list."
		}
	}
	return ""
}

// TakesAlias reports whether the value may be the name of an alias.
func (f *Field) TakesAlias() bool { return f.Kind == KindNetwork || f.Kind == KindPort }

// IsWritable reports whether a client can set the field.
func (f *Field) IsWritable() bool { return f.Kind != KindComputed && f.Kind != KindStamp }
