package gravity

import (
	"context"
	"net/http"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// A :batchDelete answers 204 when at least one row went and 404 {"took":…} when
// none did, so neither status says that a given row is gone. Both count as
// sent, and the write engine reads back.

// AbsentIsDeleted turns that 404 into a success.
func AbsentIsDeleted(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		reply, err := next(ctx, req)
		if e := wire.Refusal(err); strings.HasSuffix(req.Op.Path, ":batchDelete") && e.Status == http.StatusNotFound && e.Key == "" {
			return &rest.Reply{Status: http.StatusNoContent}, nil
		}
		return reply, err
	}
}
