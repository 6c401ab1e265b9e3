package tool

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
)

// JSON returns v as a result: one compact object.
func JSON[T any](v T) Result { return object(jsontext.Of(v)) }

type object gjson.Result

func (o object) Render(r *redact.Redactor, size int) string {
	return string(fit(r.JSON(gjson.Result(o)), size))
}

// fit shortens the longest lists and texts of a JSON value until it has at
// most size bytes. Every cut says so in its place.
func fit(data []byte, size int) []byte {
	if len(data) <= size {
		return data
	}
	v := gjson.ParseBytes(data)
	for most := 1024; len(data) > size && most > 0; most = most * 3 / 4 {
		data = appendCut(nil, v, most)
	}
	if len(data) > size {
		return fmt.Appendf(nil, `{"cut":"this is too large to show (%d KB); ask for less"}`, len(v.Raw)/1000)
	}
	return data
}

func appendCut(out []byte, v gjson.Result, most int) []byte {
	switch longest := max(200, 16*most); {
	case v.Type == gjson.String && len(v.Str) > longest:
		return jsontext.AppendString(out, fmt.Sprintf("%s… (%d more bytes cut)", strings.ToValidUTF8(v.Str[:longest], ""), len(v.Str)-longest))
	case v.IsArray():
		out = append(out, '[')
		for i, item := range v.ForEach {
			if i.Num > 0 {
				out = append(out, ',')
			}
			if int(i.Num) == most {
				out = fmt.Appendf(out, `"… (%d more cut)"`, int(v.Get("#").Num)-most)
				break
			}
			out = appendCut(out, item, most)
		}
		return append(out, ']')
	case v.IsObject():
		return jsontext.AppendEach(out, v, nil, func(out []byte, _ string, member gjson.Result) []byte {
			return appendCut(out, member, most)
		})
	}
	return append(out, v.Raw...)
}
