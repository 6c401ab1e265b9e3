// Package php builds, compares and encodes values as PHP does.
package php

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/tidwall/gjson"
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
