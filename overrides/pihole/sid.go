package pihole

import (
	"context"
	"net/http"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// The spec offers four places for the session id. A cookie also needs a CSRF
// token, a query ends up in logs, and a bare "sid" header is ambiguous to
// proxies. X-FTL-SID has none of these problems.

func withSID(next rest.Doer, sid string) rest.Doer {
	if sid == "" {
		return next
	}
	return withHeader(next, "X-FTL-SID", sid)
}

func withHeader(next rest.Doer, name, value string) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		out := *req
		if out.Header = req.Header.Clone(); out.Header == nil {
			out.Header = http.Header{}
		}
		out.Header.Set(name, value)
		return next(ctx, &out)
	}
}

// as returns the client that the session layer itself uses.
func (s *session) as(sid string) pihole.API { return pihole.API{Do: withSID(s.next, sid)} }
