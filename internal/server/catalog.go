// Package server offers the tools of the configured boxes over MCP.
package server

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/guardian"
	"github.com/homenetmcp/homenet-mcp/internal/journal"
	"github.com/homenetmcp/homenet-mcp/internal/network"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/redact"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

// A Catalog is the tools that a process serves.
type Catalog struct {
	Tools    []tool.Bound
	Redactor *redact.Redactor
	Network  network.Network
	// Detach starts a guardian process. While it is nil, this process keeps the deadlines.
	Detach func(guardian.Task) error

	household bool
	closers   []func(context.Context)
	boxes     []duty
	duties    sync.WaitGroup
	life      context.Context // of the duties
	stop      context.CancelFunc
}

// Open builds the catalog for the settings. It waits for no network.
func Open(s config.Settings) (*Catalog, error) {
	c := &Catalog{Redactor: redact.New(ftl.Secrets()...)}
	c.Redactor.Hold(s.HTTPToken)
	c.life, c.stop = context.WithCancel(context.Background())
	if s.Household {
		c.openHousehold(s)
		return c, nil
	}
	c.openPiholes(s)
	if o := s.OPNsense; o != nil {
		dir := state.For(s.StateDir, o.URL.String())
		opts := opn.Options{Endpoint: o.Endpoint, Key: o.Key, Secret: o.Secret, AllowWrite: o.AllowWrite, WriteModules: o.WriteModules, Redactor: c.Redactor, State: dir}
		opts.Piholes = piholeHosts(s)
		box := opnsense.New(opts)
		c.Network.Firewall = box
		c.add("opnsense", box, duty{dir: dir, watch: box.Watch})
		c.Tools = append(c.Tools, box.Tools()...)
	}
	c.Network.Introduce()
	c.Tools = append(c.Tools, c.Network.Tools()...)
	return c, c.keep(s.Toolsets)
}

type box interface {
	Tools() []tool.Bound
	Journal() *journal.Journal
	ReadOnly() error
	Undo(context.Context, *change.Undo) (tool.Result, error)
	Close(context.Context)
}

func (c *Catalog) add(name string, b box, d duty) {
	d.catalog, d.Box = c, network.Box{Name: name, Journal: b.Journal(), Tools: b.Tools(), ReadOnly: b.ReadOnly(), Undo: b.Undo}
	d.Journal.Guard = d.guard
	c.boxes, c.Network.Boxes = append(c.boxes, d), append(c.Network.Boxes, d.Box)
	c.closers = append(c.closers, b.Close)
}

// Close ends the work in the background, and gives back the logins that no later process could use.
func (c *Catalog) Close() {
	c.stop()
	c.duties.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	for _, closeBox := range c.closers {
		closeBox(ctx)
	}
}

// Audit has every call recorded.
func (c *Catalog) Audit(record func(tool.Event)) {
	for _, tools := range [][]tool.Bound{c.Tools, c.Network.Reachable} {
		for i := range tools {
			tools[i].Audit = record
		}
	}
}

// Find returns the tool of that name.
func (c *Catalog) Find(name string) (tool.Bound, error) {
	var near []string
	for _, t := range c.Tools {
		if t.Name == name {
			return t, nil
		}
		if strings.Contains(t.Name, name[strings.LastIndexByte(name, '_')+1:]) {
			near = append(near, t.Name)
		}
	}
	if near == nil {
		return tool.Bound{}, fmt.Errorf("unknown tool %s", tool.Quote(name))
	}
	return tool.Bound{}, fmt.Errorf("unknown tool %s. Similar: %s", tool.Quote(name), tool.Some(near))
}
