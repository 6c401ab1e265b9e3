// Code generated from spec/tools. DO NOT EDIT.

package tools

import (
	"context"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// Homenet is the box that the homenet tools work on. It has a method for each tool with logic of its own.
type Homenet interface {
	Health(context.Context, HomenetHealthArgs) (tool.Result, error)
	ListDevices(context.Context, HomenetListDevicesArgs) (tool.Page[HomenetListDevicesRow], error)
	InspectDevice(context.Context, HomenetInspectDeviceArgs) (tool.Result, error)
	Diagnose(context.Context, HomenetDiagnoseArgs) (tool.Result, error)
	FindDNSBypass(context.Context, HomenetFindDNSBypassArgs) (tool.Result, error)

	ListChanges(context.Context, HomenetListChangesArgs) (tool.Page[HomenetListChangesRow], error)
	UndoChange(context.Context, HomenetUndoChangeArgs) (tool.Result, error)

	FindTools(context.Context, HomenetFindToolsArgs) (tool.Page[HomenetFindToolsRow], error)
	CallRead(context.Context, HomenetCallReadArgs) (tool.Result, error)
	CallWrite(context.Context, HomenetCallWriteArgs) (tool.Result, error)
}

// HomenetTools lists the tools in the order in which clients see them.
var HomenetTools = []*tool.Tool[Homenet]{
	&homenetHealth,
	&homenetListDevices,
	&homenetInspectDevice,
	&homenetDiagnose,
	&homenetFindDNSBypass,
	&homenetListChanges,
	&homenetUndoChange,
	&homenetFindTools,
	&homenetCallRead,
	&homenetCallWrite,
}
