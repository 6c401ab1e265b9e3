package php

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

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
func LeadingDigits(s string) (n int) {
	for n < len(s) && '0' <= s[n] && s[n] <= '9' {
		n++
	}
	return n
}

// CSVLine writes a line as PHP does, which does not double a quote that follows a backslash.
func CSVLine(values []string) string {
	return strings.Join(slice.Each(values, func(value string) string {
		if !strings.ContainsAny(value, ";\"\\ \t\r\n") {
			return value
		}
		return `"` + strings.NewReplacer(`\"`, `\"`, `"`, `""`).Replace(value) + `"`
	}), ";") + "\n"
}
