// Package wire holds the quirks of getting any request to FTL and its reply back: paths, proxies, connections and errors.
package wire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// The spec has one shape of error and says which success each operation
// answers with. FTL has four shapes:
//
//	{"error":{"key":"bad_request","message":"…","hint":null},"took":0.1}
//	{"session":{"valid":false,"message":"password incorrect"},"took":0.1}
//	{"took":0.1}                  404 for a missing item
//	Error 400: Bad Request        from the web server in front of the API
//
// and succeeds with 200, 201 or 204, with or without a body.

// An Error is FTL's refusal of a request.
type Error struct {
	Status  int
	Key     string
	Message string
	Hint    string
}

func (e *Error) Error() string {
	switch {
	case strings.Contains(e.Hint, "app_sudo"):
		return "the Pi-hole does not let an app password change settings, which include local DNS, CNAMEs and reservations. " +
			"Turn on webserver.api.app_sudo in its web interface, under Settings > All settings"
	case strings.Contains(e.Hint, "allow_destructive"):
		return "the Pi-hole forbids restarts and flushes over the API. Turn on webserver.api.allow_destructive in its web interface"
	case e.Key == "dns_failure":
		return "the Pi-hole's DNS resolver is not running. pihole_messages and pihole_logs say why"
	case e.Key == "not_found":
		return "this Pi-hole has no such endpoint; its release may be older or newer than the one that does (" + strconv.Quote(e.Hint) + ")"
	}
	text := "the Pi-hole answered: " + strconv.Quote(e.Message)
	if e.Hint != "" {
		text += " (" + strconv.Quote(e.Hint) + ")"
	}
	return text
}

// Refusal returns FTL's refusal in err, or the zero Error if there is none.
func Refusal(err error) Error {
	refusal := new(Error)
	errors.As(err, &refusal)
	return *refusal
}

// IsStatus reports whether err is FTL's refusal with that status.
func IsStatus(err error, status int) bool { return Refusal(err).Status == status }

// AsErrors turns every reply that is no success into an [Error].
func AsErrors(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		reply, err := next(ctx, req)
		if err != nil || reply.Status/100 == 2 {
			return reply, err
		}
		body := gjson.ParseBytes(reply.Body)
		e := &Error{
			Status:  reply.Status,
			Key:     body.Get("error.key").Str,
			Message: cmp.Or(body.Get("error.message").Str, body.Get("session.message").Str, fmt.Sprint(reply.Status, " ", http.StatusText(reply.Status))),
			Hint:    body.Get("error.hint").Str,
		}
		// This hint quotes the request from where parsing failed, password and all.
		if strings.Contains(e.Message, "no valid JSON") {
			e.Hint = ""
		}
		return nil, e
	}
}
