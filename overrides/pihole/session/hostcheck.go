package session

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// From 6.8 on, a Pi-hole without a password is reported to answer only under an
// address or one of its own names. Any other Host gets a 401 whose message speaks
// of another website. No login mends that, so it must not pass for a missing or
// wrong password.

// ExplainUnknownHost replaces that 401 with its cause and cure.
func ExplainUnknownHost(next rest.Doer, at rest.Endpoint) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		reply, err := next(ctx, req)
		if e := wire.Refusal(err); e.Status == http.StatusUnauthorized && strings.Contains(e.Message+e.Hint, "website") {
			return nil, refusal(fmt.Sprintf("the Pi-hole has no password, so it answers only under its own names, and %s is not one. "+
				"Put its IP address in %s_URL, or set a password with `pihole setpassword`", at.URL.Hostname(), at.Env))
		}
		return reply, err
	}
}
