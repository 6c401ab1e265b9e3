package opnsense

import (
	"context"
	"net/http"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A JSON content type without a body is a 400 on any method, so a GET has
// neither, and a POST has at least {}.

func contentType(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		out := *req
		if req.Op.Method == http.MethodGet {
			out.Body = nil
		} else if len(req.Body) == 0 {
			out.Body = []byte("{}")
		}
		if req.Op.Class == rest.Read {
			// Most reads are POSTs. This header, which is not sent, lets net/http
			// repeat one on a connection that the server has just closed.
			out.Header = http.Header{"Idempotency-Key": nil}
		}
		return next(ctx, &out)
	}
}
