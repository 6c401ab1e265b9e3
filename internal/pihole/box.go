// Package pihole holds the Pi-hole tools that have logic of their own.
package pihole

import (
	"context"
	"errors"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A Box is one Pi-hole.
type Box struct {
	// Peer, unless nil, is asked about devices that Pi-hole does not know.
	Peer tool.Witness

	client  *ftl.Client
	api     pihole.API
	state   *state.Dir
	journal *journal.Journal
	host    string // from its URL: a name or an address
	redact  *redact.Redactor
	cursors cursors
	// readOnly is the refusal of every write, or nil when writes are allowed.
	readOnly error
}

var _ tools.Pihole = (*Box)(nil)

// New returns a Box. It sends nothing until a tool is called.
func New(opts ftl.Options) *Box {
	client := ftl.New(opts)
	b := &Box{client: client, api: client.API, state: opts.State, journal: journal.Open(opts.State), host: opts.URL.Hostname(), redact: opts.Redactor}
	if opts.ReadOnly {
		b.readOnly = errors.New("refused, and nothing was sent: this server is read-only for Pi-hole. Its owner can unset PIHOLE_READ_ONLY")
	}
	return b
}

// Tools returns the Pi-hole tools, working on b.
func (b *Box) Tools() []tool.Bound {
	return tool.BindAll[tools.Pihole](b, tools.PiholeTools, b.readOnly)
}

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
