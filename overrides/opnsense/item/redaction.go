package item

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense/field"
	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/loose"
)

// A search returns every field of its model, so the list of certificates holds
// their private keys and the list of aliases their feeds' passwords. Typed tools
// show declared fields only. Whatever else is shown goes through Clean.

// SecretField reports whether a field of an operation's reply holds a secret.
// A dotted name counts by its last part, and a label's twin ("%name") as its field.
func SecretField(op *rest.Operation, name string) bool {
	name = strings.TrimPrefix(name[strings.LastIndexByte(name, '.')+1:], "%")
	switch name = opn.Squash(name); {
	// The tokens of IDS subscriptions have names that their plugins choose.
	case op.Path == "/ids/settings/get_rulesetproperties", op.Path == "/ids/settings/get" && name == "value":
		return true
	// From 26.7.8 the settings hold a token for abuse.ch, in a field whose name has not been seen.
	case strings.HasPrefix(op.Path, "/ids/") && (strings.Contains(name, "abuse") || strings.Contains(name, "token")):
		return true
	case name == field.AliasUsername: // half of a feed's login
		return strings.HasPrefix(op.Path, "/firewall/alias/")
	}
	return redact.SecretName(name)
}

// Clean returns a reply with its choice fields flattened and its secrets hidden.
func Clean(op *rest.Operation, body []byte) []byte {
	var clean func(out []byte, v gjson.Result, secret bool) []byte
	clean = func(out []byte, v gjson.Result, secret bool) []byte {
		if value, ok := loose.Selected(v); ok {
			v = gjson.Result{Type: gjson.String, Str: value, Raw: string(jsontext.AppendString(nil, value))}
		}
		switch {
		case v.Type == gjson.JSON:
			return jsontext.AppendEach(out, v, nil, func(out []byte, key string, member gjson.Result) []byte {
				// A section such as preSharedKeys holds secrets among other things.
				section := member.IsObject() && !isChoice(member)
				return clean(out, member, secret && key == "" || !section && SecretField(op, key))
			})
		case secret && (v.Type == gjson.Number || v.Str != ""):
			return jsontext.AppendString(out, redact.Marker)
		}
		return append(out, v.Raw...)
	}
	return clean(nil, gjson.ParseBytes(body), false)
}

func isChoice(v gjson.Result) bool {
	_, ok := loose.Selected(v)
	return ok
}

// Searchable reports whether a phrase may be sent to a grid. The firewall
// searches every field, so its answer would confirm a guess at a hidden one.
func Searchable(op *rest.Operation) bool {
	if strings.HasPrefix(op.Path, "/diagnostics/log/") || strings.HasPrefix(op.Path, "/captiveportal/") { // rows without a model
		return false
	}
	if strings.HasPrefix(op.Path, "/firewall/source_nat/") { // from 26.7.4 its rules hold poolopts_sourcehashkey
		return false
	}
	return !slices.ContainsFunc(strings.Fields(op.Fields), func(field string) bool {
		name, _, _ := strings.Cut(field, "=")
		return SecretField(op, name)
	})
}
