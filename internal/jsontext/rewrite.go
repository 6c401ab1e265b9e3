package jsontext

import "github.com/tidwall/gjson"

// Rewrite returns a JSON object with one member written anew.
func Rewrite(body []byte, name string, value func([]byte, gjson.Result) []byte) []byte {
	return AppendEach(nil, gjson.ParseBytes(body), nil, func(out []byte, key string, member gjson.Result) []byte {
		if key == name {
			return value(out, member)
		}
		return append(out, member.Raw...)
	})
}
