package redact

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
)

// JSON returns v, compact and in the same order, without its secrets. All the
// text below a key with a secret's name is one.
func (r *Redactor) JSON(v gjson.Result) []byte { return r.appendJSON(nil, v, false) }

func (r *Redactor) appendJSON(out []byte, v gjson.Result, secret bool) []byte {
	switch {
	case v.Type == gjson.JSON:
		return jsontext.AppendEach(out, v, r.Text, func(out []byte, key string, member gjson.Result) []byte {
			return r.appendJSON(out, member, secret || secretKey(key))
		})
	case v.Type != gjson.String:
		return append(out, v.Raw...)
	case secret && v.Str != "":
		return jsontext.AppendString(out, Marker)
	default:
		return jsontext.AppendString(out, r.Text(v.Str))
	}
}

var secretEndings = []string{"password", "passwd", "passphrase", "pwhash", "secret", "token", "csrf", "psk", "apikey", "api_key", "privkey", "private_key"}

func secretKey(key string) bool {
	key = strings.ToLower(key)
	return key == "sid" || slices.ContainsFunc(secretEndings, func(end string) bool { return strings.HasSuffix(key, end) })
}

var separators = strings.NewReplacer("_", "", "-", "")

// SecretName reports whether a field of that name is taken to hold a secret.
func SecretName(name string) bool {
	name = strings.ToLower(separators.Replace(name))
	has := func(test func(string, string) bool, parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return test(name, part) })
	}
	if has(strings.HasPrefix, "pubkey", "publickey") || has(strings.HasSuffix, "pubkey", "publickey") {
		return false
	}
	return has(strings.Contains, "password", "passwd", "passphrase", "secret") ||
		has(strings.HasSuffix, "key", "keys", "token", "psk", "authpass", "community", "cookie", "seed", "sessionid") ||
		has(strings.HasPrefix, "prv", "otp", "payload") ||
		slices.Contains([]string{"subscription", "mmoniturl"}, name)
}
