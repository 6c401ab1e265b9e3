package flow

import (
	"net/netip"

	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// Suspects returns sources that stand for a client whose address is unknown: a
// host in every network that the firewall or a rule knows, and each single host
// that a rule lets in. A host that is only ever blocked is taken to be another one.
func (c *Config) Suspects() (sources []netip.Addr) {
	add := func(e entry) {
		// The last but one is a host, and seldom one that a rule names.
		ip := e.last
		if e.first != e.last {
			ip = ip.Prev()
		}
		if ip.IsGlobalUnicast() && !c.Owns(ip) {
			sources = slice.AppendNew(sources, ip)
		}
	}
	add(entryOf(netip.MustParsePrefix("192.0.2.0/24"))) // somewhere outside
	for ; c != nil; c = c.Before {
		for _, i := range c.Interfaces {
			for _, own := range i.Addresses {
				add(entryOf(own))
			}
		}
		for _, r := range c.Rules {
			for _, v4 := range []bool{true, false} {
				entries, _ := c.written(r.Source.Net, v4)
				for _, e := range entries {
					if r.Enabled && (e.first != e.last || (r.Action == "pass") != r.Source.Not) {
						add(e)
					}
				}
			}
		}
	}
	return sources
}
