// Package family has the tools for a household's rules about who may use what, and when.
package family

import (
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/network"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// A Family is what the family tools work on.
type Family struct {
	Network *network.Network
}

// Tools returns the tools that work on f.
func (f *Family) Tools() []tool.Bound {
	var readOnly error
	if all := f.boxes(); slice.Every(all, func(b box) bool { return b.ReadOnly() != nil }) && all != nil {
		readOnly = all[0].ReadOnly()
	}
	return tool.BindAll[tools.Family](f, tools.FamilyTools, readOnly)
}
