// Code generated from spec/tools. DO NOT EDIT.

package tools

import (
	"context"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Fleet is the box that the fleet tools work on. It has a method for each tool with logic of its own.
type Fleet interface {
	Diff(context.Context, PiholeDiffArgs) (tool.Page[PiholeDiffRow], error)
	Sync(context.Context, PiholeSyncArgs) (tool.Result, error)
}

// FleetTools lists the tools in the order in which clients see them.
var FleetTools = []*tool.Tool[Fleet]{
	&piholeDiff,
	&piholeSync,
}
