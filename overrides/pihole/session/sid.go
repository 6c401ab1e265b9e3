package session

import (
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
	return rest.WithHeader(next, "X-FTL-SID", sid)
}

// as returns the client that the session layer itself uses.
func (s *Session) as(sid string) pihole.API { return pihole.API{Do: withSID(s.Next, sid)} }
