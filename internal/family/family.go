// Package family has the tools for a household's rules about who may use what, and when.
package family

import (
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/fleet"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A Family is what the family tools work on.
type Family struct {
	Piholes  fleet.Fleet
	Firewall *opnsense.Box // nil when not configured
	// ServicesFile is the path of the owner's additions to the catalogue of services, or "".
	ServicesFile string
}

// Tools returns the tools that work on f.
func (f *Family) Tools() []tool.Bound {
	return tool.BindAll[tools.Family](f, tools.FamilyTools, nil)
}
