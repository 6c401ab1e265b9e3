package wire

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// parseJSON skips a byte-order mark and ignores whatever follows the value. On
// failure it returns an absent value and the text that it could not read.
func parseJSON(text string) (value gjson.Result, rest string) {
	text = strings.TrimPrefix(text, "\ufeff")
	dec := json.NewDecoder(strings.NewReader(text))
	for depth := 0; ; {
		switch token, err := dec.Token(); {
		case err != nil:
			return gjson.Result{}, text[dec.InputOffset():]
		case token == json.Delim('{') || token == json.Delim('['):
			depth++
		case token == json.Delim('}') || token == json.Delim(']'):
			depth--
		}
		if depth == 0 {
			return gjson.Parse(text[:dec.InputOffset()]), ""
		}
	}
}

// AnyCase follows a path of member names in any case. The first of duplicate members wins.
func AnyCase(v gjson.Result, path ...string) gjson.Result {
	if len(path) == 0 {
		return v
	}
	for name, member := range v.ForEach {
		if strings.EqualFold(Text(name), path[0]) {
			return AnyCase(member, path[1:]...)
		}
	}
	return gjson.Result{}
}

// Text returns the value of a string, which ends at \u0000, and "" for anything else.
func Text(v gjson.Result) string { return cString(v.Str) }

// Texts returns the items of an array, and whether all are strings.
func Texts(array gjson.Result) (texts []string, ok bool) {
	items := array.Array()
	return slice.Each(items, Text), slice.Every(items, func(item gjson.Result) bool { return item.Type == gjson.String })
}
