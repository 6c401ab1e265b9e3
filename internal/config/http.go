package config

import "github.com/homenetmcp/homenet-mcp/internal/state"

// HTTP says who may call over HTTP.
type HTTP struct {
	// Token is that of HOMENET_HTTP_TOKEN_FILE. Without one, a token is kept in Dir.
	Token, TokenFile string
	Dir              string
	// Open says that loopback needs no token.
	Open bool
}

func (r *reader) http(s Settings) HTTP {
	const name = "HOMENET_HTTP_TOKEN_FILE"
	h := HTTP{TokenFile: r.path(name), Dir: s.StateDir}
	auth := r.choice("HOMENET_HTTP_AUTH", "token", "none")
	// The household profile tells nothing that another user of the machine must not know.
	h.Open = auth == "none" || auth == "" && s.Household && h.TokenFile == ""
	if h.TokenFile == "" {
		return h
	}
	var err error
	h.Token, err = readSecret(name, h.TokenFile)
	if err != nil {
		r.errs = append(r.errs, err)
	} else if len(h.Token) < state.MinToken {
		r.errorf("%s: the token must have at least %d characters. Make one with `openssl rand -hex 32`", name, state.MinToken)
	}
	return h
}
