package family

import (
	"context"
	"strings"

	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/services"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
)

// ListServices implements homenet_list_services. The whole catalogue comes without domains, to keep it short.
func (f *Family) ListServices(_ context.Context, args tools.HomenetListServicesArgs) (tool.Page[tools.HomenetListServicesRow], error) {
	page := tool.Page[tools.HomenetListServicesRow]{Paging: args.Paging}
	catalog, err := services.Load(f.Network.ServicesFile)
	if err != nil {
		return page, err
	}
	found, isSearch := catalog.Search(args.Query), strings.TrimSpace(args.Query) != ""
	if found == nil {
		found = catalog.Near(args.Query)
		page.Summary = "No service matches " + tool.Quote(args.Query) + "."
		if found != nil {
			page.Summary += " These have similar names."
		}
		page.Notef("The categories are %s. The owner can add a service in HOMENET_SERVICES_FILE.", strings.Join(catalog.Categories(), ", "))
	}
	for _, s := range found {
		row := tools.HomenetListServicesRow{Name: s.Name, Category: s.Category, Aliases: s.Aliases}
		if isSearch {
			row.Domains, row.AlsoNeeds, row.Note = s.Domains, s.Needs, s.Note
		}
		page.Add(row)
	}
	return page, nil
}
