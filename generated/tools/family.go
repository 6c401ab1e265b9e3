// Code generated from spec/tools. DO NOT EDIT.

package tools

import (
	"context"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Family is the box that the family tools work on. It has a method for each tool with logic of its own.
type Family interface {
	Restrict(context.Context, HomenetRestrictArgs) (tool.Result, error)
	LiftRestriction(context.Context, HomenetLiftRestrictionArgs) (tool.Result, error)
	ListRestrictions(context.Context, HomenetListRestrictionsArgs) (tool.Page[HomenetListRestrictionsRow], error)
	ListServices(context.Context, HomenetListServicesArgs) (tool.Page[HomenetListServicesRow], error)
}

// FamilyTools lists the tools in the order in which clients see them.
var FamilyTools = []*tool.Tool[Family]{
	&homenetRestrict,
	&homenetLiftRestriction,
	&homenetListRestrictions,
	&homenetListServices,
}
