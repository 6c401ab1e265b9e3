package ftlconfig

import (
	"context"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// FTL gives any session the password hashes, in every reply that holds the
// config. GET /info/client echoes the request's headers, sid included. With
// debugging on, its logs hold other people's sids, hashes and the 2FA secret.
// The replies are cleaned here, before any handler sees them; the shapes that
// turn up in free text are left to the redactor.

// Secrets returns the redactor's rules for FTL's own shapes of secret.
func Secrets() []redact.Rule {
	return []redact.Rule{
		redact.Pattern(`\$BALLOON[^\s"']*`, redact.Marker, "$BALLOON"),
		// How debug.api logs a hash as it checks a password.
		redact.Pattern(`\b(Hash|Salt): '[^']*'?`, "$1: "+redact.Marker, "Hash: ", "Salt: "),
		// A sid or a CSRF token.
		redact.Pattern(`(^|[^\w+/])[A-Za-z0-9+/]{22}=`, "${1}"+redact.Marker, "="),
	}
}

// RedactReplies hides the secrets in replies that hold the config or the request's headers.
func RedactReplies(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		reply, err := next(ctx, req)
		if err != nil {
			return nil, err
		}
		switch req.Op {
		case pihole.OpGetConfig, pihole.OpGetConfigPart, pihole.OpPatchConfig:
			reply.Body = jsontext.Rewrite(reply.Body, "config", func(out []byte, tree gjson.Result) []byte { return appendConfig(out, tree, "") })
		case pihole.OpGetOwnRequest:
			reply.Body = jsontext.Rewrite(reply.Body, "headers", appendHeaders)
		}
		return reply, nil
	}
}

// appendConfig hides the text of the secret keys, and of every key that the
// contract lacks: the next release's secret is among those.
func appendConfig(out []byte, v gjson.Result, name string) []byte {
	if v.IsObject() && !detailedLeaf(v) {
		return jsontext.AppendEach(out, v, nil, func(out []byte, key string, child gjson.Result) []byte {
			return appendConfig(out, child, strings.TrimPrefix(name+"."+key, "."))
		})
	}
	if key, known := Lookup(name); known && !key.Secret {
		return append(out, v.Raw...)
	}
	if v.IsObject() {
		return append(out, jsontext.Rewrite([]byte(v.Raw), "value", appendHidden)...)
	}
	return appendHidden(out, v)
}

func appendHidden(out []byte, v gjson.Result) []byte {
	switch {
	case v.Type == gjson.JSON:
		return jsontext.AppendEach(out, v, nil, func(out []byte, _ string, member gjson.Result) []byte { return appendHidden(out, member) })
	case v.Str != "":
		return jsontext.AppendString(out, redact.Marker)
	}
	return append(out, v.Raw...)
}

// appendHeaders shows only the harmless ones, since a proxy may add credentials of its own.
func appendHeaders(out []byte, headers gjson.Result) []byte {
	return jsontext.AppendEach(out, headers, nil, func(out []byte, _ string, header gjson.Result) []byte {
		switch strings.ToLower(header.Get("name").Str) {
		case "host", "user-agent", "connection", "x-forwarded-for", "x-forwarded-proto", "x-real-ip":
			return append(out, header.Raw...)
		}
		return append(out, jsontext.Rewrite([]byte(header.Raw), "value", appendHidden)...)
	})
}
