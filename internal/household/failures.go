package household

import (
	"context"
	"errors"
	"net/http/httptrace"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/session"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// The only errors that the tools give.
var (
	errUnreachable = tool.Failure{Class: tool.Unreachable, Text: "Pi-hole does not answer"}
	errSlow        = tool.Failure{Class: tool.Unreachable, Text: "Pi-hole began to answer but did not finish. Try again"}
	errTLS         = tool.Failure{Class: tool.Unauthorized, Text: "no trusted TLS connection to Pi-hole could be made. Its owner should check PIHOLE_URL and PIHOLE_TLS_FINGERPRINT"}
	errLogin       = tool.Failure{Class: tool.Unauthorized, Text: "the login to Pi-hole failed. Its owner should check the password (an app password with 2FA), and that a login seat is free"}
	errShape       = tool.Failure{Class: tool.BadReply, Text: "Pi-hole's reply is not what its API should give. Its owner should check PIHOLE_URL and Pi-hole's own diagnosis page"}
	errSentinel    = tool.Failure{Class: tool.Unavailable, Text: "Pi-hole has no figure for a count, as after a failed blocklist update. Its owner should update gravity"}
	errPrivacy     = tool.Failure{Class: tool.Unavailable, Text: "Pi-hole's privacy level stores no queries, so there are no counts for a period"}
	errNotStored   = tool.Failure{Class: tool.Unavailable, Text: "Pi-hole has stored none of its queries. It is under two minutes old, or its database is switched off"}
	errZone        = tool.Failure{Class: tool.Unavailable, Text: "this server's TZ is not a zone name such as Europe/Berlin, so it cannot tell when today began"}
)

const (
	// firstByteTimeout is how long a Pi-hole may take to say anything before it counts as unreachable.
	firstByteTimeout = 2500 * time.Millisecond
	// replyTimeout applies once it has begun to answer. A small machine takes seconds to check a password.
	replyTimeout = 20 * time.Second
)

// ask runs requests, and turns whatever goes wrong into one of the fixed errors.
func (b *Box) ask(caller context.Context, requests func(context.Context) error) error {
	start := time.Now().UnixNano()
	heard := func() bool { return b.answered.Load() >= start }
	ctx, cancel := context.WithTimeout(caller, replyTimeout)
	defer cancel()
	defer time.AfterFunc(firstByteTimeout, func() {
		if !heard() {
			cancel()
		}
	}).Stop()
	err := requests(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotFirstResponseByte: func() { b.answered.Store(time.Now().UnixNano()) }}))

	var (
		failure tool.Failure
		broken  *rest.NetError
	)
	switch unanswered := errors.As(err, &broken) || ctx.Err() != nil; {
	case err == nil:
		return nil
	case caller.Err() != nil:
		return caller.Err()
	case errors.As(err, &failure):
		return failure
	case session.LoginFailed(err):
		return errLogin
	case broken != nil && broken.TLS():
		return errTLS
	case unanswered && !heard(), errors.Is(err, wire.ErrBehindProxy):
		return errUnreachable
	case unanswered:
		return errSlow
	}
	return errShape
}
