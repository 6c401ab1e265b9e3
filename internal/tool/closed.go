package tool

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// A tool with an output schema is closed: its arguments and its result must match
// their schemas exactly, and its errors are a fixed set, with nothing of either in them.

// A Failure is an error whose whole text is written in this program.
type Failure struct {
	Class string // for the audit log
	Text  string
}

func (f Failure) Error() string { return f.Text }

// The classes of failure.
const (
	InvalidArguments = "invalid_arguments"
	InvalidResult    = "invalid_result"
	Refused          = "refused"
	NeedsConsent     = "needs_consent"
	Declined         = "declined"
	Unreachable      = "unreachable"
	Unauthorized     = "unauthorized"
	BadReply         = "bad_reply"
	Unavailable      = "unavailable"
	Cancelled        = "cancelled"
	Failed           = "failed"
)

// ClassOf returns the class of any error.
func ClassOf(err error) string {
	var failure Failure
	switch {
	case err == nil:
		return ""
	case errors.As(err, &failure):
		return failure.Class
	case errors.As(err, new(*rest.NetError)):
		return Unreachable
	case errors.Is(err, context.Canceled):
		return Cancelled
	}
	return Failed
}

// fixed returns the Failure in err, or one that says nothing of it.
func fixed(err error) Failure {
	failure := Failure{ClassOf(err), "the call failed"}
	errors.As(err, &failure)
	return failure
}

var resolved sync.Map // a schema's text to its *jsonschema.Resolved

// Conforms checks a JSON value against a schema.
func Conforms(schema string, data []byte) error {
	cached, _ := resolved.Load(schema)
	r, ok := cached.(*jsonschema.Resolved)
	if !ok {
		var s jsonschema.Schema
		err := json.Unmarshal([]byte(schema), &s)
		if err == nil {
			r, err = s.Resolve(nil)
		}
		if err != nil {
			return err
		}
		resolved.Store(schema, r)
	}
	if !gjson.ValidBytes(data) {
		return errors.New("it is not JSON")
	}
	return r.Validate(gjson.ParseBytes(data).Value())
}
