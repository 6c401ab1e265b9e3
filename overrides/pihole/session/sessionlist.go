package session

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// Only its own row in GET /auth/sessions tells a session which password opened it.
// From 6.9 on, by its release notes, that request is a 403 for the CLI password and
// for an app password without app_sudo. The login is good all the same, and the
// refusal itself says that it is one of those two.

// ErrSessionsHidden is that refusal.
var ErrSessionsHidden = errors.New("the Pi-hole shows its sessions only to the web password, " +
	"or to an app password while webserver.api.app_sudo is on. " +
	"Its web interface lists them under Settings > Web interface / API")

// ExplainSessionList replaces that 403 with [ErrSessionsHidden].
func ExplainSessionList(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		reply, err := next(ctx, req)
		if req.Op == pihole.OpListSessions && wire.IsStatus(err, http.StatusForbidden) {
			return nil, ErrSessionsHidden
		}
		return reply, err
	}
}

// A Credential is the sort of password that opened a session.
type Credential int

// The credentials.
const (
	NoPassword Credential = iota // the Pi-hole has none
	WebPassword
	AppPassword
	CLIPassword
	// LimitedPassword is the CLI password, or an app password without app_sudo. FTL does not say which.
	LimitedPassword
)

// A Login is what FTL tells of the session in use.
type Login struct {
	Credential Credential
	Others     int // the seats that others hold; not known with a LimitedPassword
}

// ReadLogin asks which sort of session is in use.
func ReadLogin(ctx context.Context, api pihole.API) (Login, error) {
	reply, err := api.ListSessions(ctx)
	if errors.Is(err, ErrSessionsHidden) {
		return Login{Credential: LimitedPassword}, nil
	}
	var login Login
	for _, s := range slices.DeleteFunc(reply.Sessions, func(s pihole.Session) bool { return !s.Valid }) {
		switch {
		case !s.CurrentSession:
			login.Others++
		case s.CLI:
			login.Credential = CLIPassword
		case s.App:
			login.Credential = AppPassword
		default:
			login.Credential = WebPassword
		}
	}
	return login, err
}
