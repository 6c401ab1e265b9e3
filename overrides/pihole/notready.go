package pihole

import (
	"context"
	"errors"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// After a start the API is up before the lists are, which FTL opens only when
// it has imported the query history. Until then, and for an instant in each
// reload, the four list tables answer
//
//	400 {"error":{"key":"database_error","hint":"Database not available"}}
//
// FTL has done nothing at that point, so even a write can be sent again.

func awaitLists(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		for deadline := time.Now().Add(5 * time.Second); ; time.Sleep(10 * time.Millisecond) {
			reply, err := next(ctx, req)
			var e *Error
			if !errors.As(err, &e) || e.Hint != "Database not available" || time.Now().After(deadline) {
				return reply, err
			}
		}
	}
}
