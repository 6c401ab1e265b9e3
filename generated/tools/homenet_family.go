// Code generated from spec/tools/homenet.family.yaml. DO NOT EDIT.

package tools

import (
	"context"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// HomenetListServicesArgs are the arguments of homenet_list_services.
type HomenetListServicesArgs struct {
	Query string
	tool.Paging
}

// HomenetListServicesRow is a row of homenet_list_services.
type HomenetListServicesRow struct {
	Name      string   `json:"name"`
	Category  string   `json:"category"`
	Aliases   []string `json:"aliases,omitzero"`
	Domains   []string `json:"domains,omitzero"`
	AlsoNeeds []string `json:"also_needs,omitzero"`
	Note      string   `json:"note,omitzero"`
}

var homenetListServices = tool.Tool[Family]{
	Def: tool.Def{
		Name:        "homenet_list_services",
		Toolset:     "homenet.family",
		Class:       tool.Read,
		Description: "List the apps and sites that a services argument knows by name, such as YouTube or Roblox, with their categories and domains.",
		Schema:      `{"type":"object","properties":{"query":{"type":"string","description":"A name, category or domain, or part of one. Gives the domains too"},"limit":{"type":"integer"},"offset":{"type":"integer"},"response_format":{"type":"string","enum":["markdown","json"]}}}`,
		Keywords:    "catalogue catalog category app social games streaming",
		Uses:        []*rest.Operation{},
	},
	Bind: func(box Family, in *tool.Input) tool.Run {
		args := HomenetListServicesArgs{
			Query:  tool.Optional(in, "query", tool.Text),
			Paging: in.Paging(100),
		}
		return func(ctx context.Context) (tool.Result, error) {
			return box.ListServices(ctx, args)
		}
	},
}
