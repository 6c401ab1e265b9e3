package gravity

import (
	"context"
	"net/http"
	"time"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// After a start the API is up before the lists are, which FTL opens only when
// it has imported the query history. Until then, and for an instant in each
// reload, the four list tables answer
//
//	400 {"error":{"key":"database_error","hint":"Database not available"}}
//
// FTL has done nothing at that point, so even a write can be sent again.
//
// A reload can also close the database in the middle of a read, or of the read that
// ends a write. The hint is then SQLite's for no database, "out of memory". A write
// may have been made, so only a GET or a PUT is sent again.

// AwaitLists sends such a request again, for up to five seconds.
func AwaitLists(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		for deadline := time.Now().Add(5 * time.Second); ; time.Sleep(10 * time.Millisecond) {
			reply, err := next(ctx, req)
			if !reloading(wire.Refusal(err), req) || time.Now().After(deadline) {
				return reply, err
			}
		}
	}
}

func reloading(e wire.Error, req *rest.Request) bool {
	repeatable := req.Op.Method == http.MethodGet || req.Op.Method == http.MethodPut
	return e.Hint == "Database not available" || e.Hint == "out of memory" && repeatable
}
