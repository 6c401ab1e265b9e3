// Package pihole holds the Pi-hole tools that have logic of their own.
package pihole

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A Box is one Pi-hole.
type Box struct {
	// Instance is its name among several Pi-holes, and empty for the only one.
	Instance string
	// Peer, unless nil, is asked about devices that this Pi-hole does not know.
	Peer device.Peer
	// Hosts are those of all the configured boxes, whose names must keep resolving.
	Hosts []string

	client   *ftl.Client
	api      pihole.API
	state    *state.Dir
	journal  *journal.Journal
	endpoint rest.Endpoint
	redact   *redact.Redactor
	cursors  cursors
	// lastCounts holds the sizes of the tables when the keeper last looked for rows that the owner has removed.
	lastCounts atomic.Value
	// readOnly is the refusal of every write, or nil when writes are allowed.
	readOnly error
}

var _ tools.Pihole = (*Box)(nil)

// New returns a Box. It sends nothing until a tool is called.
func New(opts ftl.Options) *Box {
	client := ftl.New(opts)
	b := &Box{client: client, api: client.API, state: opts.State, journal: journal.Open(opts.State), endpoint: opts.Endpoint, redact: opts.Redactor}
	opts.State.Identify("pihole", opts.Env, client.Identity)
	if opts.ReadOnly != "" {
		b.readOnly = fmt.Errorf("refused, and nothing was sent: this server is read-only for %s. Its owner can unset %s", b, opts.ReadOnly)
	}
	return b
}

// Tools returns the Pi-hole tools, working on b.
func (b *Box) Tools() []tool.Bound {
	return tool.BindAll[tools.Pihole](b, tools.PiholeTools, b.readOnly)
}

// String returns what messages call it.
func (b *Box) String() string { return b.endpoint.Box }

// Timeout returns how long it may take to answer.
func (b *Box) Timeout() time.Duration { return b.endpoint.Timeout }

// Journal returns the changes made to b.
func (b *Box) Journal() *journal.Journal { return b.journal }

// ReadOnly returns the refusal of every write, or nil when writes are allowed.
func (b *Box) ReadOnly() error { return b.readOnly }

// Close ends the login if no later process could use it.
func (b *Box) Close(ctx context.Context) { b.client.Close(ctx) }

// API implements [tools.Pihole].
func (b *Box) API() pihole.API { return b.api }

// GroupNames implements [tool.Names].
func (b *Box) GroupNames(ctx context.Context) (tool.GroupNames, error) {
	reply, err := b.api.ListGroups(ctx)
	names := tool.GroupNames{}
	for _, g := range reply.Groups {
		names[g.ID] = g.Name
	}
	return names, err
}

// override replaces a field when its argument was given.
func override[T any](field, arg *T) {
	if arg != nil {
		*field = *arg
	}
}
