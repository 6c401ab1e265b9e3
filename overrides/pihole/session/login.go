package session

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// FTL allows three password checks in a clock second, across all addresses,
// and tries an app password as the web password first. When the limit falls
// between the two checks, a correct app password is answered with
//
//	401 {"session":{"valid":false,"message":"password incorrect"}}
//
// So a password is blamed only when it also fails in a later second.

// A refusal is a failed login that trying again at once would not mend.
type refusal string

func (r refusal) Error() string { return string(r) }

// ErrNoSeat is the refusal of a login while every seat is taken.
var ErrNoSeat error = refusal("all of the Pi-hole's login seats are taken. End sessions under Settings > Web interface / API, " +
	"raise webserver.api.max_sessions, or wait for idle ones to expire (30 minutes by default)")

// LoginFailed reports whether err says that there is no session to be had.
func LoginFailed(err error) bool { return errors.As(err, new(refusal)) }

// logIn returns a new sid, or "" when the Pi-hole has no password.
func (s *Session) logIn(ctx context.Context, password, agent string) (string, error) {
	// This needs no credential, and keeps ours from an address that is no Pi-hole.
	login, err := s.as("").GetLoginState(ctx)
	if err == nil && login.Session.Valid {
		return "", nil
	} else if err != nil && !wire.IsStatus(err, http.StatusUnauthorized) {
		return "", err
	}

	api := pihole.API{Do: rest.WithHeader(s.Next, "User-Agent", agent)}
	reply, err := api.LogIn(ctx, pihole.LogInBody{Password: password})
	if e := wire.Refusal(err); e.Status == http.StatusUnauthorized || e.Key == "rate_limiting" {
		time.Sleep(time.Second)
		reply, err = api.LogIn(ctx, pihole.LogInBody{Password: password})
	}
	if e, refused := errors.AsType[*wire.Error](err); refused {
		return "", s.explain(e, password)
	}
	return reply.Session.SID, err
}

func (s *Session) explain(e *wire.Error, password string) error {
	const appPassword = "an app password (Settings > Web interface / API in the Pi-hole)"
	switch {
	case e.Key == "api_seats_exceeded":
		return ErrNoSeat
	case e.Key == "rate_limiting":
		return refusal("the Pi-hole is rate-limiting logins, because something else keeps sending it wrong passwords. Stop that, and try again")
	case e.Status == http.StatusBadRequest && strings.Contains(e.Message, "2FA"):
		return refusal("the Pi-hole has two-factor authentication (2FA) on, so its web password is not enough. Use " + appPassword)
	case e.Status != http.StatusUnauthorized:
		return e
	case strings.Trim(password, `"' `+"\t") != password:
		return refusal("the Pi-hole rejected the password, which begins or ends with a quote or a space. Remove those unless they are part of it")
	default:
		return refusal("the Pi-hole rejected the password. Give its web password or " + appPassword + " to `homenet-mcp setup`, or put it in " + s.Env + "_PASSWORD_FILE's file")
	}
}
