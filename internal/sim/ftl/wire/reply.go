package wire

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"
	"time"
)

// A Reply is an encoded answer, ready to be written without holding the lock.
type Reply struct {
	Status      int
	ContentType string
	Body        []byte
	Stream      func(http.ResponseWriter) // replaces all of the above
}

func (r *Reply) Write(w http.ResponseWriter) {
	if r.Stream != nil {
		r.Stream(w)
		return
	}
	if r.ContentType != "" {
		w.Header().Set("Content-Type", r.ContentType)
	}
	w.WriteHeader(r.Status)
	_, _ = w.Write(r.Body) // a client that has left needs no answer
}

// Send encodes an object and adds the "took" member that ends every reply.
func Send[T any](status int, object T) *Reply {
	var buf bytes.Buffer
	enc := json.NewEncoder(&buf)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(object); err != nil {
		return Plain(http.StatusInternalServerError, err.Error())
	}
	body := bytes.TrimSuffix(buf.Bytes(), []byte("}\n"))
	if len(body) > len("{") {
		body = append(body, ',')
	}
	body = append(body, `"took":0.0001}`...)
	return &Reply{Status: status, ContentType: "application/json; charset=utf-8", Body: body}
}

// OK is a 200.
func OK[T any](object T) *Reply { return Send(http.StatusOK, object) }

// OKAs answers with an object that has one member.
func OKAs[T any](name string, value T) *Reply { return OK(map[string]T{name: value}) }

// Bare answers with nothing but "took".
func Bare(status int) *Reply { return Send(status, struct{}{}) }

// Deleted is 204 if something was found to delete, and otherwise a 404 that
// has no error object.
func Deleted(found bool) *Reply {
	if !found {
		return Bare(http.StatusNotFound)
	}
	return &Reply{Status: http.StatusNoContent}
}

// Plain is an error from the web server in front of the API.
func Plain(status int, text string) *Reply {
	return &Reply{Status: status, ContentType: "text/plain; charset=utf-8", Body: []byte(text)}
}

// Failure answers with FTL's error object.
func Failure(status int, key, message, hint string) *Reply {
	type apiError struct {
		Key     string   `json:"key"`
		Message string   `json:"message"`
		Hint    Nullable `json:"hint"`
	}
	return Send(status, map[string]apiError{"error": {key, message, Nullable(hint)}})
}

// Rejected is a 400 with the given error key.
func Rejected(key, message, hint string) *Reply {
	return Failure(http.StatusBadRequest, key, message, hint)
}

// BadRequest is a 400 with the usual error key.
func BadRequest(message, hint string) *Reply { return Rejected("bad_request", message, hint) }

// Forbidden is a 403.
func Forbidden(message, hint string) *Reply {
	return Failure(http.StatusForbidden, "forbidden", message, hint)
}

// Unauthorized is a 401.
func Unauthorized(message, hint string) *Reply {
	return Failure(http.StatusUnauthorized, "unauthorized", message, hint)
}

// NotFound is the 404 for an unknown path.
func NotFound(c *Call) *Reply {
	return Failure(http.StatusNotFound, "not_found", "Not found", c.Path)
}

// Nullable is a string that is written as null when empty.
type Nullable string

// MarshalJSON implements [json.Marshaler].
func (n Nullable) MarshalJSON() ([]byte, error) {
	if n == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(n))
}

// Epoch returns t in fractional seconds.
func Epoch(t time.Time) float64 { return float64(t.Unix()) + float64(t.Nanosecond())/1e9 }

// Succeeded is the reply to an action.
func Succeeded() *Reply { return OKAs("status", "success") }

// TooMany is a 429.
func TooMany(key, message, hint string) *Reply {
	return Failure(http.StatusTooManyRequests, key, message, hint)
}

// WithZeros adds a zero for each of the names that counts lacks.
func WithZeros(counts map[string]int, names string) map[string]int {
	for name := range strings.FieldsSeq(names) {
		counts[name] += 0
	}
	return counts
}
