package gravity

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A PUT of a group, client, domain or list is not a patch. It resets what it omits:
//
//	{"enabled":false}    also clears the comment
//
// A member that a later release adds would be reset in the same way, and the
// generated types drop it. So such members are picked out of each reply, and sent
// back with the row. FTL ignores those that it does not take.

// Unknown is a JSON object with the members of a row that the contract lacks. It is nil if there are none.
type Unknown = json.RawMessage

// A Reader is a client that remembers its last reply. It is not safe for concurrent use.
type Reader struct {
	pihole.API
	last []byte
}

// NewReader returns a Reader that sends its requests through api.
func NewReader(api pihole.API) *Reader {
	r := new(Reader)
	r.Do = func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		reply, err := api.Do(ctx, req)
		if r.last = nil; err == nil {
			r.last = reply.Body
		}
		return reply, err
	}
	return r
}

// UnknownIn returns the unknown members of each of the rows, which were decoded from the array at path in r's last reply.
func UnknownIn[Row any](r *Reader, path string, rows []Row) []Unknown {
	known := map[string]bool{}
	for field := range reflect.TypeFor[Row]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		known[name] = true
	}
	all, i := make([]Unknown, len(rows)), 0
	for _, row := range gjson.GetBytes(r.last, path).ForEach {
		if i == len(rows) {
			break
		}
		for name, value := range row.ForEach {
			if !known[name.Str] {
				all[i] = withMember(all[i], name, value)
			}
		}
		i++
	}
	return all
}

// Carrying returns a client that adds the members to the body of each request.
func Carrying(api pihole.API, members Unknown) pihole.API {
	if members == nil {
		return api
	}
	return pihole.API{Do: func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		out := *req
		out.Body = slices.Clone(req.Body)
		own := gjson.ParseBytes(req.Body).Map()
		for name, value := range gjson.ParseBytes(members).ForEach {
			// FTL would take a member called "sid" for the session.
			if !own[name.Str].Exists() && !strings.EqualFold(name.Str, "sid") {
				out.Body = withMember(out.Body, name, value)
			}
		}
		return api.Do(ctx, &out)
	}}
}

// withMember appends a member to an object that is nil or has some.
func withMember(object []byte, name, value gjson.Result) []byte {
	if object == nil {
		object = []byte("{")
	} else {
		object[len(object)-1] = ','
	}
	// Marshalling escapes "&", since FTL also looks for "&sid=" in a body.
	return append(object, name.Raw+":"+string(rest.JSON(json.RawMessage(value.Raw)))+"}"...)
}
