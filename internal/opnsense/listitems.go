package opnsense

import (
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/form"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/pf"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/remote"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/item"
)

// ListItems implements opnsense_list_items. It searches here, since the firewall would search the secret fields too.
func (b *Box) ListItems(ctx context.Context, args tools.OPNsenseListItemsArgs) (page tool.Page[tools.OPNsenseListItemsRow], err error) {
	page.Paging = args.Paging
	f, err := formNamed(args.Model)
	if err != nil {
		return page, err
	}
	rows, err := rowsOf(ctx, b.Firewall, f)
	if err != nil {
		return page, err
	}
	for _, row := range rows {
		remote.Offer(b.Firewall, &page, args.Search, tools.OPNsenseListItemsRow{UUID: row["uuid"], Fields: f.Row(row)})
	}
	if len(page.Rows) > 0 {
		page.Notef("Fields that are not shown are empty or have their default.")
	}
	if f.Model == opnsense.ModelSourceNAT && !slices.ContainsFunc(rows, func(row item.Fields) bool { return pf.UUIDForm.MatchString(row["uuid"]) }) {
		page.Notef("While the mode of source NAT is automatic, saved rules are neither listed nor loaded.")
	}
	return page, nil
}

func rowsOf(ctx context.Context, fw *remote.Firewall, f form.Form) ([]item.Fields, error) {
	reply, err := fw.API().Do(remote.Permitting(ctx, f.Search), &rest.Request{Op: f.Search})
	if err != nil {
		return nil, err
	}
	return item.Rows(reply.Body), nil
}
