package report

import (
	"encoding/json"
	"maps"
	"reflect"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/jsontext"
	"github.com/homenetmcp/homenet-mcp/internal/timing"
)

// A Fix is a tool call that an answer proposes, ready to be sent. The Fix
// method of a tool's generated arguments makes one. A nil Fix proposes nothing,
// and its methods return nil.
type Fix struct {
	To        string                     `json:"to,omitempty"` // what the call achieves
	Tool      string                     `json:"tool"`
	Arguments map[string]json.RawMessage `json:"arguments"`
	// NeedsConfirm says why the tool will ask for the user's consent, if that is known beforehand.
	NeedsConfirm string `json:"needs_confirm,omitempty"`
}

// NewFix is for generated code. It returns nil if an argument holds text that
// the tool could read as more than the one name that was seen.
func NewFix(name string, arguments ...Argument) *Fix {
	f := &Fix{Tool: name, Arguments: map[string]json.RawMessage{}}
	for _, a := range arguments {
		if a.unsafe {
			return nil
		}
		if a.value != nil {
			f.Arguments[a.name] = a.value
		}
	}
	return f
}

// For returns the call with words for what it achieves.
func (f *Fix) For(purpose string) *Fix {
	return f.with(func(f *Fix) { f.To = purpose })
}

// Risky returns the call with the reason why it needs confirm. An empty reason says that it does not.
func (f *Fix) Risky(why string) *Fix {
	return f.with(func(f *Fix) { f.NeedsConfirm = why })
}

// On returns the call with an instance argument, unless that is empty, the call has one, or its tool is for all boxes.
func (f *Fix) On(instance string) *Fix {
	if instance == "" || f != nil && strings.HasPrefix(f.Tool, "homenet_") {
		return f
	}
	return f.with(func(f *Fix) {
		arguments := map[string]json.RawMessage{"instance": Required("instance", instance).value}
		maps.Copy(arguments, f.Arguments)
		f.Arguments = arguments
	})
}

// with returns an edited copy, since findings share calls.
func (f *Fix) with(edit func(*Fix)) *Fix {
	if f == nil {
		return nil
	}
	edited := *f
	edit(&edited)
	return &edited
}

// An Argument is one argument of a Fix. The zero value is left out of the call.
type Argument struct {
	name   string
	value  json.RawMessage
	unsafe bool
}

// Required returns an argument that is always given.
func Required[T any](name string, value T) Argument {
	return Argument{name: name, value: json.RawMessage(jsontext.Of(value).Raw)}
}

// Optional returns an argument that is left out when it is zero.
func Optional[T any](name string, value T) Argument {
	if reflect.ValueOf(value).IsZero() {
		return Argument{}
	}
	return Required(name, value)
}

// Until returns the argument that says when a change ends.
func Until(end timing.End) Argument { return Optional(end.Argument()) }
