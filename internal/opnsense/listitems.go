package opnsense

import (
	"context"
	"slices"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/generated/tools"
	"github.com/homenetmcp/homenet-mcp/internal/opnsense/form"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// ListItems implements opnsense_list_items. It searches here, since the firewall would search the secret fields too.
func (b *Box) ListItems(ctx context.Context, args tools.OPNsenseListItemsArgs) (page tool.Page[tools.OPNsenseListItemsRow], err error) {
	page.Paging = args.Paging
	f, err := formNamed(args.Model)
	if err != nil {
		return page, err
	}
	rows, err := b.rowsOf(ctx, f)
	if err != nil {
		return page, err
	}
	for _, row := range rows {
		offer(b, &page, args.Search, tools.OPNsenseListItemsRow{UUID: row["uuid"], Fields: f.Row(row)})
	}
	if len(page.Rows) > 0 {
		page.Notef("Fields that are not shown are empty or have their default.")
	}
	if f.Model == opnsense.ModelSourceNAT && !slices.ContainsFunc(rows, func(row opn.Item) bool { return uuidForm.MatchString(row["uuid"]) }) {
		page.Notef("While the mode of source NAT is automatic, saved rules are neither listed nor loaded.")
	}
	return page, nil
}

func (b *Box) rowsOf(ctx context.Context, f form.Form) ([]opn.Item, error) {
	reply, err := b.api.Do(permitting(ctx, f.Search), &rest.Request{Op: f.Search})
	if err != nil {
		return nil, err
	}
	return opn.Rows(reply.Body), nil
}
