// Package opnsense holds the OPNsense tools that have logic of their own.
package opnsense

import (
	"context"
	"errors"
	"net"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/device"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// A Box is one firewall.
type Box struct {
	// Peer, unless nil, is asked about devices that the firewall does not know.
	Peer device.Peer

	client       *opn.Client
	api          opnsense.API
	redact       *redact.Redactor
	journal      *journal.Journal
	state        *state.Dir
	host         string
	writeModules []string
	piholes      []string
	rolledBack   *atomic.Pointer[rollbackReload] // the last that this process made
	// readOnly is the refusal of every write, or nil when writes are allowed.
	readOnly error
}

// New returns a Box. It sends nothing until a tool is called.
func New(opts opn.Options) *Box {
	client := opn.New(opts)
	b := &Box{client: client, api: client.API, redact: opts.Redactor, state: opts.State, journal: journal.Open(opts.State)}
	b.piholes, b.rolledBack = opts.Piholes, new(atomic.Pointer[rollbackReload])
	b.host, b.writeModules = opts.URL.Hostname(), opts.WriteModules
	opts.State.Identify("opnsense", opts.Env, client.Identity)
	if !opts.AllowWrite {
		b.readOnly = errors.New("refused, and nothing was sent: writes to the firewall are off. Its owner can set OPNSENSE_ALLOW_WRITE=true")
	}
	return b
}

// Tools returns the OPNsense tools, working on b.
func (b *Box) Tools() []tool.Bound {
	return tool.BindAll[tools.OPNsense](b, tools.OPNsenseTools, b.readOnly)
}

// Journal returns the changes made to b. It also makes a scope that embeds b a [change.Scope].
func (b *Box) Journal() *journal.Journal { return b.journal }

// ReadOnly returns the refusal of every write, or nil when writes are allowed.
func (b *Box) ReadOnly() error { return b.readOnly }

// Close ends the connections that are kept open.
func (b *Box) Close(context.Context) { b.client.Close() }

// API implements [tools.OPNsense].
func (b *Box) API() opnsense.API { return b.api }

// grid starts reading every row of a grid.
func grid[Reply any](ctx context.Context, g *tool.Gather, name string, list func(context.Context, opnsense.Grid) (Reply, error)) *Reply {
	return tool.Go(g, name, func() (Reply, error) { return list(ctx, opnsense.Grid{}) })
}

// optionalGrid is grid for an endpoint whose absence means that there is nothing to list.
func optionalGrid[Reply any](ctx context.Context, g *tool.Gather, name string, list func(context.Context, opnsense.Grid) (Reply, error)) *Reply {
	return grid(ctx, g, name, func(ctx context.Context, all opnsense.Grid) (Reply, error) {
		reply, err := list(ctx, all)
		if opn.Absent(err) {
			err = tool.ErrNotThere
		}
		return reply, err
	})
}

// offer adds a row to a page if it has every word of search.
func offer[R any](b *Box, page *tool.Page[R], search string, row R) {
	if tool.Matches(search, row, b.redact) {
		page.Add(row)
	}
}

// list splits a model's list field.
func list(field string) []string {
	return strings.FieldsFunc(field, func(r rune) bool { return r == ',' || r == '\n' })
}

// words joins the texts that are not empty.
func words(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(s string) bool { return s == "" }), " ")
}

// when returns text if the condition holds.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// labelled returns "name=value" unless value is empty.
func labelled(name, value string) string { return when(value != "", name+"="+value) }

func hostPort(host, port string) string {
	if port == "" {
		return host
	}
	return net.JoinHostPort(host, port)
}
