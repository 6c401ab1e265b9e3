package change

import (
	"context"

	"github.com/homenetmcp/homenet-mcp/internal/journal"
)

type jointKey struct{}

// Together returns a context in which the changes to several boxes are one:
// each box journals its part under the same id.
func Together(ctx context.Context) context.Context {
	return context.WithValue(ctx, jointKey{}, journal.NewID())
}

// Joint returns that id, or "" for a change to one box.
func Joint(ctx context.Context) string {
	id, _ := ctx.Value(jointKey{}).(string)
	return id
}
