package opnsense

import (
	"context"
	"encoding/json"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A grid is asked for by page number and size; there is no offset. Without a
// size, some give everything, some 9999 rows, and none says that it stopped.

// allRows asks for every row unless the request says otherwise.
func allRows(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		if !req.Op.Grid {
			return next(ctx, req)
		}
		body := map[string]json.RawMessage{"current": []byte("1"), "rowCount": []byte("-1")}
		if req.Op == opnsense.OpListAlerts { // for which -1 means none
			body["rowCount"] = []byte("1000")
		}
		for name, value := range gjson.ParseBytes(req.Body).ForEach {
			body[name.Str] = []byte(value.Raw)
		}
		out := *req
		out.Body = rest.JSON(body)
		return next(ctx, &out)
	}
}

// Window returns the smallest page that holds limit rows from offset, and how
// many of its rows come before them.
func Window(offset, limit int) (page, size int64, skip int) {
	n := limit
	for offset/n != (offset+limit-1)/n {
		n++
	}
	return int64(offset/n + 1), int64(n), offset % n
}

// MaxTail is the most rows that a log gives at once. The system log and the IDS
// alerts are always read from their start: a later page repeats the last row of
// the one before, and the total counts only one row past the page.
const MaxTail = 9999
