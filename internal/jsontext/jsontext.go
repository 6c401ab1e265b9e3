// Package jsontext rewrites JSON without decoding it, so that members keep
// their order and numbers their digits.
package jsontext

import (
	"encoding/json"
	"fmt"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// Of returns v as JSON. The program's own types always encode, so a failure is a bug and panics.
func Of(v any) gjson.Result {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return gjson.ParseBytes(data)
}

// AppendEach appends the object or array v, with each member written by value
// and each key passed through rename unless that is nil. An array's keys are empty.
func AppendEach(out []byte, v gjson.Result, rename func(string) string, value func(out []byte, key string, member gjson.Result) []byte) []byte {
	brackets, first := "[]", true
	if v.IsObject() {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for key, member := range v.ForEach {
		if !first {
			out = append(out, ',')
		}
		first = false
		if name := key.Str; brackets == "{}" {
			if rename != nil {
				name = rename(name)
			}
			out = append(AppendString(out, name), ':')
		}
		out = value(out, key.Str, member)
	}
	return append(out, brackets[1])
}

// AppendString appends s as a JSON string. It leaves "&" and "<" readable, and
// escapes whatever a reader could not see.
func AppendString(out []byte, s string) []byte {
	out = append(out, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case Invisible(r):
			for _, unit := range utf16.AppendRune(nil, r) {
				out = fmt.Appendf(out, `\u%04x`, unit)
			}
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return append(out, '"')
}

// Invisible reports whether r breaks a line, turns text round or cannot be seen.
func Invisible(r rune) bool {
	return r < ' ' || r > '~' && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}
