package firewall

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/tidwall/gjson"
)

// An object is a PHP associative array: its members keep their order, rows of
// one grid need not have the same ones, and an empty one is sent as [].
type object []member

type member struct {
	key   string
	value any // whatever appendJSON takes
}

// parse reads recorded JSON. What the simulator never looks into stays raw.
func parse(r gjson.Result) any {
	switch {
	case r.Type == gjson.String:
		return r.Str
	case r.Type == gjson.Number:
		return json.Number(r.Raw)
	case r.IsObject():
		return parseObject(r)
	default:
		return json.RawMessage(r.Raw)
	}
}

func parseObject(r gjson.Result) (o object) {
	for key, value := range r.ForEach {
		o = append(o, member{key.Str, parse(value)})
	}
	return o
}

func (o object) index(key string) int {
	return slices.IndexFunc(o, func(m member) bool { return m.key == key })
}

// at follows a path of keys, and returns nil if it leads nowhere.
func (o object) at(path ...string) any {
	i := o.index(path[0])
	if i < 0 {
		return nil
	}
	if len(path) == 1 {
		return o[i].value
	}
	inner, _ := o[i].value.(object)
	return inner.at(path[1:]...)
}

// text returns a string or a number as text, and "" for anything else.
func (o object) text(path ...string) string { return scalarText(o.at(path...)) }

// flag reports whether a member is true, be it recorded or computed.
func (o object) flag(key string) bool { return string(appendJSON(nil, o.at(key))) == "true" }

func scalarText(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case json.Number, int, int64:
		return fmt.Sprint(value)
	}
	return ""
}

// with returns a copy of o in which key has the value. Objects are never
// changed in place, so a reply can be encoded after the server is unlocked.
func (o object) with(key string, value any) object {
	i := o.index(key)
	if i < 0 {
		return append(slices.Clip(o), member{key, value})
	}
	o = slices.Clone(o)
	o[i].value = value
	return o
}

// withPath is like with, for a member of a nested object.
func (o object) withPath(path []string, value any) object {
	if len(path) > 1 {
		inner, _ := o.at(path[0]).(object)
		value = inner.withPath(path[1:], value)
	}
	return o.with(path[0], value)
}

func (o object) without(key string) object {
	return slices.DeleteFunc(slices.Clone(o), func(m member) bool { return m.key == key })
}

// appendJSON encodes as PHP does, which escapes slashes and all that is not ASCII.
func appendJSON(b []byte, value any) []byte {
	switch value := value.(type) {
	case object:
		if len(value) == 0 {
			return append(b, "[]"...)
		}
		b = append(b, '{')
		for _, m := range value {
			b = append(appendString(b, m.key), ':')
			b = append(appendJSON(b, m.value), ',')
		}
		return append(b[:len(b)-1], '}')
	case []object:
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
		b = appendJSON(b, item)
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

func each[T, U any](list []T, f func(T) U) []U {
	out := make([]U, len(list))
	for i, item := range list {
		out[i] = f(item)
	}
	return out
}

// where returns a new slice of the items that keep accepts.
func where[T any](list []T, keep func(T) bool) (out []T) {
	for _, item := range list {
		if keep(item) {
			out = append(out, item)
		}
	}
	return out
}

// split is strings.Split, except that an empty text has no parts.
func split(text, separator string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, separator)
}

// number reads an integer, and anything else as 0.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// bit is 1 or 0.
func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}
