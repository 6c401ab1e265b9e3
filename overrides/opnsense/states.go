package opnsense

import (
	"bytes"
	"context"
	"net/http"
	"reflect"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/overrides/opnsense/loose"
)

// The firewall reads its whole state table for every page that is asked of it,
// so small pages cost it the square of the table. A large one is tens of
// megabytes, so its rows are decoded as they arrive, and none is kept.

// EachState visits the states that the firewall finds for a search phrase.
// After an error, those visited may not be all.
func EachState(ctx context.Context, api opnsense.API, phrase string, visit func(opnsense.State)) error {
	const size = 50_000 // 100,000 can be more than one reply may hold
	for number := int64(1); ; number++ {
		var state opnsense.State
		rows := &rowStream{visit: func(row gjson.Result) {
			state = opnsense.State{}
			loose.Assign(reflect.ValueOf(&state).Elem(), row)
			visit(state)
		}}
		streamed := opnsense.API{Do: func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
			req.Stream, req.Timed = rows, true
			return api.Do(ctx, req)
		}}
		reply, err := streamed.ListStates(ctx, opnsense.ListStatesBody{Current: number, RowCount: size, SearchPhrase: phrase})
		for _, s := range reply.Rows { // PHP writes a list with gaps as an object
			visit(s)
		}
		if err != nil || rows.count+len(reply.Rows) < size || number*size >= reply.Total {
			return err
		}
	}
}

// streamRows shows the layers above a streamed grid as one without rows.
func streamRows(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		reply, err := next(ctx, req)
		if rows, ok := req.Stream.(*rowStream); ok && err == nil && reply.Status == http.StatusOK {
			reply.Body = rows.rest
		}
		return reply, err
	}
}

// A rowStream takes the members of "rows" out of a JSON object that is written to it.
type rowStream struct {
	visit func(gjson.Result)
	count int
	rest  []byte // all else, with the row that is arriving, or one that is not JSON

	start           int // where the rows belong in rest; 0 outside them
	depth           int
	quoted, escaped bool
}

func (s *rowStream) Write(data []byte) (int, error) {
	if len(s.rest) > rest.MaxReply/4 { // it is no grid, and will be refused as too large or as not JSON
		return len(data), nil
	}
	const inRows = 2 // the depth
	from := 0        // the first byte that is not yet in rest
	for i, c := range data {
		switch {
		case s.escaped:
			s.escaped = false
		case c == '"':
			s.quoted = !s.quoted
		case s.quoted:
			s.escaped = c == '\\'
		case c == '{' || c == '[':
			if s.depth++; s.depth == inRows {
				s.rest, from, s.start = append(s.rest, data[from:i+1]...), i+1, 0
				if bytes.HasSuffix(s.rest, []byte(`"rows":[`)) {
					s.start = len(s.rest)
				}
			}
		case c == '}' || c == ']':
			if s.depth--; s.depth == inRows && s.start > 0 {
				s.rest, from = append(s.rest, data[from:i+1]...), i+1
				if row := strings.TrimPrefix(string(s.rest[s.start:]), ","); gjson.Valid(row) {
					s.rest, s.count = s.rest[:s.start], s.count+1
					s.visit(gjson.Parse(row))
				} else {
					s.start = 0
				}
			}
		}
	}
	s.rest = append(s.rest, data[from:]...)
	return len(data), nil
}
