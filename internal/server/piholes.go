package server

import (
	"cmp"
	"slices"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/config"
	"github.com/homenetmcp/homenet-mcp/internal/fleet"
	"github.com/homenetmcp/homenet-mcp/internal/household"
	"github.com/homenetmcp/homenet-mcp/internal/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/state"
	ftl "github.com/homenetmcp/homenet-mcp/overrides/pihole"
)

func (c *Catalog) piholeOptions(s config.Settings, p config.Pihole) ftl.Options {
	return ftl.Options{Endpoint: p.Endpoint, ReadOnly: p.ReadOnly, Password: p.Password, State: state.For(s.StateDir, p.URL.String()), Redactor: c.Redactor}
}

func piholeHosts(s config.Settings) []string {
	return slice.Each(s.Piholes, func(p config.Pihole) string { return p.URL.Hostname() })
}

func (c *Catalog) openPiholes(s config.Settings) {
	hosts := piholeHosts(s)
	if s.OPNsense != nil {
		hosts = append(hosts, s.OPNsense.URL.Hostname())
	}
	var counted household.Boxes
	var dirs []*state.Dir
	for _, p := range s.Piholes {
		opts := c.piholeOptions(s, p)
		box := pihole.New(opts)
		dirs = append(dirs, opts.State)
		c.boxNames[opts.State.URL()] = strings.TrimSpace("the Pi-hole "+p.Name) + " at " + p.URL.Host
		box.Instance, box.Hosts, box.ServicesFile = p.Name, hosts, s.ServicesFile
		c.add(cmp.Or(p.Name, "pihole"), box)
		totals := household.New(p.Name, box.API())
		totals.Disarmed = box.Disarmed
		c.Network.Piholes, counted = append(c.Network.Piholes, box), append(counted, totals)
	}
	state.SideBySide(dirs)
	c.Tools = slices.Concat(c.Network.Piholes.Tools(), fleet.Household(counted))
}

// openHousehold makes clients that can send only what the household tools use.
func (c *Catalog) openHousehold(s config.Settings) {
	var counted household.Boxes
	for _, p := range s.Piholes {
		opts := c.piholeOptions(s, p)
		opts.ReadOnly, opts.Only = "HOMENET_PROFILE", household.Operations()
		client := ftl.New(opts)
		c.closers, counted = append(c.closers, client.Close), append(counted, household.New(p.Name, client.API))
	}
	c.Tools, c.household = fleet.Household(counted), true
}
