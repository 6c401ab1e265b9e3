package gravity

import (
	"context"
	"fmt"
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// When only some items of a POST can be stored, FTL answers with success:
//
//	201 {"processed":{"errors":[{"item":"a.example","error":"The item is already present"}],"success":[…]}}
//
// Up to 6.4.1 it does so even when all of them fail.

// CheckProcessed turns such a reply into an error.
func CheckProcessed(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		reply, err := next(ctx, req)
		if err != nil || req.Op.Class != rest.Write {
			return reply, err
		}
		failed := gjson.GetBytes(reply.Body, "processed.errors").Array()
		if len(failed) == 0 {
			return reply, nil
		}
		return nil, &wire.Error{
			Status:  http.StatusBadRequest,
			Key:     "database_error",
			Message: fmt.Sprintf("%d of the items could not be stored", len(failed)),
			Hint:    failed[0].Get("item").Str + ": " + failed[0].Get("error").Str,
		}
	}
}
