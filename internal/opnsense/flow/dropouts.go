package flow

import (
	"fmt"
	"slices"

	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
)

// A Dropout is an enabled rule that the firewall leaves out of pf without an error, or that makes pf reject the ruleset.
type Dropout struct {
	UUID, Name string // the name says what sort of rule it is
	Why        string
}

// Dropouts returns the rules that an alias keeps from being loaded.
func (c *Config) Dropouts() (found []Dropout) {
	check := func(uuid, name string, sides ...pf.Side) {
		for _, side := range sides {
			if why := c.misfit(side); why != "" {
				found = append(found, Dropout{uuid, name, why})
				return
			}
		}
	}
	for at := range c.Rules {
		if r := &c.Rules[at]; r.Enabled && r.Origin != pf.OriginAutomatic {
			check(r.UUID, "rule "+deciderOf(r).String(), r.Source, r.Destination)
		}
	}
	for _, n := range c.Forwards {
		check(n.UUID, "port forward "+n.String(), n.Source, n.Destination, n.Target)
	}
	for _, n := range slices.Concat(c.OneToOnes, c.SourceNATs) {
		check(n.UUID, "NAT rule "+n.String(), n.Source, n.Destination, n.Target)
	}
	return found
}

// misfit says why an alias cannot stand where one side of a rule has it, or returns "".
func (c *Config) misfit(side pf.Side) string {
	for _, name := range items(side.Net) {
		if c.Aliases[name].Type == "port" {
			return fmt.Sprintf("%s is a port alias where addresses are needed", name)
		}
	}
	switch alias, ok := c.Aliases[side.Port]; {
	case ok && alias.Type != "port":
		return fmt.Sprintf("%s is a %s alias where ports are needed", side.Port, alias.Type)
	case ok && len(alias.Content) == 0:
		return fmt.Sprintf("the port alias %s is empty", side.Port)
	}
	return ""
}
