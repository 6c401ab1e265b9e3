// Code generated from spec/tools. DO NOT EDIT.

package tools

import (
	"context"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Household is the box that the household tools work on. It has a method for each tool with logic of its own.
type Household interface {
	Status(context.Context, PiholeStatusArgs) (tool.Result, error)
	Summary(context.Context, PiholeSummaryArgs) (tool.Result, error)
}

// HouseholdTools lists the tools in the order in which clients see them.
var HouseholdTools = []*tool.Tool[Household]{
	&piholeStatus,
	&piholeSummary,
}
