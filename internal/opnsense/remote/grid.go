package remote

import (
	"context"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/gather"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// Grid starts reading every row of a grid.
func Grid[Reply any](ctx context.Context, g *gather.Group, name string, list func(context.Context, opnsense.Grid) (Reply, error)) *Reply {
	return gather.Go(g, name, func() (Reply, error) { return list(ctx, opnsense.Grid{}) })
}

// OptionalGrid is [Grid] for an endpoint whose absence means that there is nothing to list.
func OptionalGrid[Reply any](ctx context.Context, g *gather.Group, name string, list func(context.Context, opnsense.Grid) (Reply, error)) *Reply {
	return Grid(ctx, g, name, func(ctx context.Context, all opnsense.Grid) (Reply, error) {
		reply, err := list(ctx, all)
		if opn.Absent(err) {
			err = gather.ErrNotThere
		}
		return reply, err
	})
}

// Offer adds a row to a page if it has every word of search.
func Offer[R any](fw *Firewall, page *tool.Page[R], search string, row R) {
	if tool.Matches(search, row, fw.Redactor) {
		page.Add(row)
	}
}
