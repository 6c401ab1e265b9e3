// Code generated from spec/tools/homenet.answers.yaml. DO NOT EDIT.

package tools

import (
	"context"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"slices"
)

// HomenetHealthArgs are the arguments of homenet_health.
type HomenetHealthArgs struct {
	Offset int64
}

var homenetHealth = tool.Tool[Homenet]{
	Def: tool.Def{
		Name:        "homenet_health",
		Toolset:     "homenet.answers",
		Class:       tool.Read,
		Description: "Is everything healthy? Checks DNS upstreams, blocking, lists, gateways, services, disks, certificates, updates and unfinished changes. Gives a verdict, ranked findings with fixes, and what it could not check.",
		Schema:      `{"type":"object","properties":{"offset":{"type":"integer","description":"From next_offset"}}}`,
		Uses:        slices.Concat(piholeOverview.Uses, piholeListLists.Uses, piholeMessages.Uses, piholeSystemInfo.Uses, piholeQueryLog.Uses, piholeGetConfig.Uses, opnsenseGetSystemStatus.Uses, opnsenseGetFirmwareStatus.Uses, opnsenseListServices.Uses, opnsenseListCertificates.Uses, opnsenseGetGateways.Uses, opnsenseGetPFStatistics.Uses),
	},
	Bind: func(box Homenet, in *tool.Input) tool.Run {
		args := HomenetHealthArgs{
			Offset: tool.Optional(in, "offset", tool.Int),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.Health(ctx, args)
		}
	},
}
