package rules

import (
	"context"
	"errors"

	"github.com/homenetmcp/homenet-mcp/internal/change"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/gravity"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// A Store is the requests for one table.
type Store[T Row[T]] interface {
	change.Named
	Load(ctx context.Context, keys []string, names tool.GroupNames) ([]T, error)
	Add(ctx context.Context, rows []T, names tool.GroupNames) error
	// Replace returns an [wire.PathError] when a URL cannot name the row.
	Replace(ctx context.Context, before, after T, names tool.GroupNames) error
	Remove(ctx context.Context, rows []T) error
}

// rowsOf converts the rows that r has just read, from the array of that name. A reply that lacks it is not an empty table.
func rowsOf[From any, T Row[T]](r *gravity.Reader, array string, rows []From, err error, convert func(From) T) ([]T, error) {
	if err == nil && rows == nil {
		err = errors.New("the Pi-hole's reply has no list of rows. Try again, and check any proxy in between")
	}
	converted := make([]T, len(rows))
	for i, members := range gravity.UnknownIn(r, array, rows) {
		converted[i] = convert(rows[i]).carrying(members)
	}
	return converted, err
}

// inBatches sends an item for each row, in as few requests as fit.
func inBatches[T, Item any](ctx context.Context, rows []T, item func(T) Item, send func(context.Context, []Item) error) error {
	for batch := range wire.Batches(slice.Each(rows, item)) {
		if err := send(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}
