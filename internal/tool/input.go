package tool

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/redact"
)

// An Input is the arguments of one call. Reading them collects every problem,
// so that a model can fix them all in one retry.
type Input struct {
	raw       string
	values    map[string]gjson.Result
	known     []string
	errs      []error
	confirmed bool
	now       time.Time // when the call came, so that "07:00" is the same day for every box
	// strict refuses a blank value. On a write, an empty client or duration that
	// passed for an absent one would mean everyone, or for good.
	strict bool
}

// NewInput takes a JSON object, a string that holds one, or nothing.
func NewInput(arguments []byte) *Input {
	in := &Input{raw: "{}", values: map[string]gjson.Result{}, now: time.Now()}
	v := unwrap(gjson.ParseBytes(arguments))
	if v.Type == gjson.Null {
		return in
	}
	if !v.IsObject() {
		in.errs = append(in.errs, errors.New("the arguments must be a JSON object"))
		return in
	}
	in.raw = v.Raw
	for name, value := range v.ForEach {
		const plenty = 100 // no tool takes so many, so the call fails whatever the rest are
		if len(in.values)+len(in.errs) > plenty {
			in.errs = []error{errors.New("there are too many arguments")}
			break
		}
		if _, twice := in.values[name.Str]; twice {
			in.errs = append(in.errs, fmt.Errorf("%s is given twice", Quote(name.Str)))
		}
		if holdsMarker(value) && !slices.Contains(takesMarker, name.Str) {
			in.errs = append(in.errs, fmt.Errorf("%s holds %s, which stands for a hidden secret. Give the real value, or use the id", Quote(name.Str), redact.Marker))
		}
		in.values[name.Str] = value
	}
	return in
}

// takesMarker holds the arguments that are checked later: a list can be named by its url as that
// was shown, and the arguments for another tool are read by that tool.
var takesMarker = []string{"url", "arguments"}

// holdsMarker also sees a marker that is spelt with JSON escapes.
func holdsMarker(v gjson.Result) bool {
	return strings.Contains(v.Raw, redact.Marker) || strings.Contains(v.Raw, `\u00`) && strings.Contains(fmt.Sprint(unwrap(v).Value()), redact.Marker)
}

// Again returns the same arguments, unread.
func (in *Input) Again() *Input {
	return &Input{raw: in.raw, values: in.values, now: in.now, strict: in.strict}
}

// Failf records a problem with the arguments.
func (in *Input) Failf(format string, args ...any) {
	in.errs = append(in.errs, fmt.Errorf(format, args...))
}

// Has reports whether an argument was given.
func (in *Input) Has(name string) bool { return in.values[name].Type != gjson.Null }

// unwrap returns the object or array that some clients send as a string.
func unwrap(v gjson.Result) gjson.Result {
	if v.Type == gjson.String && gjson.Valid(v.Str) {
		if inner := gjson.Parse(v.Str); inner.Type == gjson.JSON {
			return inner
		}
	}
	return v
}

// Err reports what was wrong, including arguments that nothing read.
func (in *Input) Err() error {
	errs := in.errs
	for _, name := range slices.Sorted(maps.Keys(in.values)) {
		if !slices.Contains(in.known, name) {
			errs = append(errs, fmt.Errorf("unknown argument %s. Valid: %s", Quote(name), cmp.Or(strings.Join(in.known, ", "), "none")))
			break
		}
	}
	if errs == nil {
		return nil
	}
	return errors.New(strings.ReplaceAll(errors.Join(errs...).Error(), "\n", "; "))
}

// A Parser reads one kind of argument. Its errors say what is valid.
type Parser[T any] func(gjson.Result) (T, error)

// Pointer reads an argument whose absence differs from its zero value.
// Null is absent, and for a read so is blank text where it would not parse.
func Pointer[T any](in *Input, name string, parse Parser[T]) *T {
	in.known = append(in.known, name)
	v := in.values[name]
	if v.Type == gjson.Null {
		return nil
	}
	out, err := parse(v)
	if err == nil {
		return &out
	}
	if !blank(v) || in.strict {
		in.errs = append(in.errs, fmt.Errorf("%s: %w", name, err))
	}
	return nil
}

// Optional reads an argument, or returns its zero value.
func Optional[T any](in *Input, name string, parse Parser[T]) (out T) {
	if in.strict && blank(in.values[name]) {
		in.known, in.errs = append(in.known, name), append(in.errs, fmt.Errorf("%s is empty. Give a value, or leave it out", name))
	} else if p := Pointer(in, name, parse); p != nil {
		out = *p
	}
	return out
}

// Required reads an argument that must be given.
func Required[T any](in *Input, name string, parse Parser[T]) T {
	if v := in.values[name]; v.Type == gjson.Null || blank(v) {
		in.errs = append(in.errs, fmt.Errorf("%s is required", name))
		delete(in.values, name)
	}
	return Optional(in, name, parse)
}

func blank(v gjson.Result) bool { return v.Type == gjson.String && strings.TrimSpace(v.Str) == "" }

// Confirm reads the confirm argument.
func (in *Input) Confirm() bool {
	in.confirmed = Optional(in, "confirm", Bool)
	return in.confirmed
}
