// Package php builds, compares and encodes values as PHP does.
package php

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// An Object is a PHP associative array: its members keep their order, rows of
// one grid need not have the same ones, and an empty one is sent as [].
type Object []Member

// A Member is a key and its value. The struct has no name of its own, so that go vet allows {"key", value} in other packages.
type Member = struct {
	Key   string
	Value any // whatever appendJSON takes
}

// parse reads recorded JSON. What the simulator never looks into stays raw.
func parse(r gjson.Result) any {
	switch {
	case r.Type == gjson.String:
		return r.Str
	case r.Type == gjson.Number:
		return json.Number(r.Raw)
	case r.IsObject():
		return ParseObject(r)
	default:
		return json.RawMessage(r.Raw)
	}
}

// ParseObject reads a recorded JSON object.
func ParseObject(r gjson.Result) (o Object) {
	for key, value := range r.ForEach {
		o = append(o, Member{key.Str, parse(value)})
	}
	return o
}

// Index returns the position of a member, or -1.
func (o Object) Index(key string) int {
	return slices.IndexFunc(o, func(m Member) bool { return m.Key == key })
}

// At follows a path of keys, and returns nil if it leads nowhere.
func (o Object) At(path ...string) any {
	i := o.Index(path[0])
	if i < 0 {
		return nil
	}
	if len(path) == 1 {
		return o[i].Value
	}
	inner, _ := o[i].Value.(Object)
	return inner.At(path[1:]...)
}

// Text returns a string or a number as text, and "" for anything else.
func (o Object) Text(path ...string) string { return ScalarText(o.At(path...)) }

// Flag reports whether a member is true, be it recorded or computed.
func (o Object) Flag(key string) bool { return string(AppendJSON(nil, o.At(key))) == "true" }

// ScalarText returns a string or a number as text, and "" for anything else.
func ScalarText(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case json.Number, int, int64:
		return fmt.Sprint(value)
	}
	return ""
}

// With returns a copy of o in which key has the value. Objects are never
// changed in place, so a reply can be encoded after the server is unlocked.
func (o Object) With(key string, value any) Object {
	i := o.Index(key)
	if i < 0 {
		return append(slices.Clip(o), Member{key, value})
	}
	o = slices.Clone(o)
	o[i].Value = value
	return o
}

// WithPath is like with, for a member of a nested object.
func (o Object) WithPath(path []string, value any) Object {
	if len(path) > 1 {
		inner, _ := o.At(path[0]).(Object)
		value = inner.WithPath(path[1:], value)
	}
	return o.With(path[0], value)
}

// Without returns a copy of o that lacks the key.
func (o Object) Without(key string) Object {
	return slices.DeleteFunc(slices.Clone(o), func(m Member) bool { return m.Key == key })
}

// AppendJSON encodes as PHP does, which escapes slashes and all that is not ASCII.
func AppendJSON(b []byte, value any) []byte {
	switch value := value.(type) {
	case Object:
		if len(value) == 0 {
			return append(b, "[]"...)
		}
		b = append(b, '{')
		for _, m := range value {
			b = append(appendString(b, m.Key), ':')
			b = append(AppendJSON(b, m.Value), ',')
		}
		return append(b[:len(b)-1], '}')
	case []Object:
		return appendList(b, value)
	case []string:
		return appendList(b, value)
	case string:
		return appendString(b, value)
	case int:
		return strconv.AppendInt(b, int64(value), 10)
	}
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // the simulator builds every value itself
	}
	return append(b, text...)
}

func appendList[T any](b []byte, list []T) []byte {
	b = append(b, '[')
	for i, item := range list {
		if i > 0 {
			b = append(b, ',')
		}
		b = AppendJSON(b, item)
	}
	return append(b, ']')
}

func appendString(b []byte, s string) []byte {
	b = append(b, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\' || r == '/':
			b = append(b, '\\', byte(r))
		case r == '\n':
			b = append(b, `\n`...)
		case r >= ' ' && r <= '~':
			b = append(b, byte(r))
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				b = fmt.Appendf(b, `\u%04x`, unit)
			}
		}
	}
	return append(b, '"')
}

// Split is strings.Split, except that an empty text has no parts.
func Split(text, separator string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, separator)
}

// Number reads an integer, and anything else as 0.
func Number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// Bit is 1 or 0.
func Bit(on bool) int {
	if on {
		return 1
	}
	return 0
}

// String casts a JSON value to a string.
func String(value gjson.Result) string {
	switch value.Type {
	case gjson.True:
		return "1"
	case gjson.False:
		return ""
	}
	return value.String()
}

// CompareNatural orders runs of digits by value and the rest in upper case, which
// puts an underscore after the letters. As in PHP, a run that starts with a zero is
// compared as a fraction, unless it starts the text.
func CompareNatural(a, b string) int {
	a, b = strings.ToUpper(a), strings.ToUpper(b)
	for first := true; a != "" && b != ""; first = false {
		m, n := LeadingDigits(a), LeadingDigits(b)
		order := cmp.Compare(a[0], b[0])
		switch {
		case m == 0 || n == 0:
		case !first && (a[0] == '0' || b[0] == '0'):
			order = cmp.Compare(a[:m], b[:n])
		default:
			order = cmp.Compare(Number(a[:m]), Number(b[:n]))
		}
		if order != 0 {
			return order
		}
		a, b = a[max(m, 1):], b[max(n, 1):]
	}
	return cmp.Compare(len(a), len(b))
}

// LeadingDigits counts the digits at the start of s.
func LeadingDigits(s string) int { return len(s) - len(strings.TrimLeft(s, "0123456789")) }

// CSVLine writes a line as PHP does, which does not double a quote that follows a backslash.
func CSVLine(values []string) string {
	return strings.Join(slice.Each(values, func(value string) string {
		if !strings.ContainsAny(value, ";\"\\ \t\r\n") {
			return value
		}
		return `"` + strings.NewReplacer(`\"`, `\"`, `"`, `""`).Replace(value) + `"`
	}), ";") + "\n"
}
