// Package pihole holds what FTL really does where that differs from its spec,
// or is not in it. Each file is one quirk, with its test beside it.
// Unless a comment says otherwise, the behaviour was seen on FTL 6.7.
package pihole

import (
	"context"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
)

// Options say how to reach and log in to one Pi-hole.
type Options struct {
	rest.Endpoint
	ReadOnly string // the setting that forbids writes, if one does
	// Password is asked at each login. It returns "" when none is configured.
	Password func() (string, error)
	State    *state.Dir
	Redactor *redact.Redactor
	// Only, unless it is nil, is all that can be sent besides a login and a logout.
	Only []*rest.Operation
}

// A Client is the generated client with every override beneath it.
type Client struct {
	pihole.API
	session   *session
	wire      *wire
	aftermath aftermath
	paths     *pathCheck
}

// New returns a Client. It sends nothing until it is used.
func New(opts Options) *Client {
	w := newWire(opts.Endpoint, quickAck)
	if opts.Only != nil {
		w.Allowed = append([]*rest.Operation{pihole.OpGetLoginState, pihole.OpLogIn, pihole.OpLogOut}, opts.Only...)
	}
	opts.State = opts.State.Address()
	s := &session{Options: opts, next: explainUnknownHost(asErrors(onlyFTL(w.send, w)), opts.Endpoint)}
	after := aftermath{opts.State}
	paths := &pathCheck{do: after.retry(s.do)}

	do := rest.Doer(s.do)
	for _, layer := range []func(rest.Doer) rest.Doer{
		after.retry,
		awaitLists,
		newSearchGate(opts.State).guard,
		paths.guard,
		explainSessionList,
		explainSlowList,
		limitBody,
		checkProcessed,
		absentIsDeleted,
		denyNotBlock,
		dropClientCount,
		redactReplies,
		guardConfigKeys,
	} {
		do = layer(do)
	}
	return &Client{API: pihole.API{Do: rest.Guard(do, opts.ReadOnly != "")}, session: s, wire: w, aftermath: after, paths: paths}
}

// Close frees the login seat if no later process could use it.
func (c *Client) Close(ctx context.Context) {
	c.session.close(ctx)
	c.wire.shared.CloseIdleConnections()
}
