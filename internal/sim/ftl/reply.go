package ftl

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

// A reply is an encoded answer, ready to be written without holding the lock.
type reply struct {
	status      int
	contentType string
	body        []byte
	stream      func(http.ResponseWriter) // replaces all of the above
}

func (r *reply) write(w http.ResponseWriter) {
	if r.stream != nil {
		r.stream(w)
		return
	}
	if r.contentType != "" {
		w.Header().Set("Content-Type", r.contentType)
	}
	w.WriteHeader(r.status)
	_, _ = w.Write(r.body) // a client that has left needs no answer
}

// send encodes an object and adds the "took" member that ends every reply.
func send[T any](status int, object T) *reply {
	var buf bytes.Buffer
	enc := json.NewEncoder(&buf)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(object); err != nil {
		return plain(http.StatusInternalServerError, err.Error())
	}
	body := bytes.TrimSuffix(buf.Bytes(), []byte("}\n"))
	if len(body) > len("{") {
		body = append(body, ',')
	}
	body = append(body, `"took":0.0001}`...)
	return &reply{status: status, contentType: "application/json; charset=utf-8", body: body}
}

func ok[T any](object T) *reply { return send(http.StatusOK, object) }

// okAs answers with an object that has one member.
func okAs[T any](name string, value T) *reply { return ok(map[string]T{name: value}) }

// bare answers with nothing but "took".
func bare(status int) *reply { return send(status, struct{}{}) }

// deleted is 204 if something was found to delete, and otherwise a 404 that
// has no error object.
func deleted(found bool) *reply {
	if !found {
		return bare(http.StatusNotFound)
	}
	return &reply{status: http.StatusNoContent}
}

// plain is an error from the web server in front of the API.
func plain(status int, text string) *reply {
	return &reply{status: status, contentType: "text/plain; charset=utf-8", body: []byte(text)}
}

func failure(status int, key, message, hint string) *reply {
	type apiError struct {
		Key     string   `json:"key"`
		Message string   `json:"message"`
		Hint    nullable `json:"hint"`
	}
	return send(status, map[string]apiError{"error": {key, message, nullable(hint)}})
}

// rejected is a 400 with the given error key.
func rejected(key, message, hint string) *reply {
	return failure(http.StatusBadRequest, key, message, hint)
}

func badRequest(message, hint string) *reply { return rejected("bad_request", message, hint) }

func forbidden(message, hint string) *reply {
	return failure(http.StatusForbidden, "forbidden", message, hint)
}

func unauthorized(message, hint string) *reply {
	return failure(http.StatusUnauthorized, "unauthorized", message, hint)
}

func notFound(c *call) *reply {
	return failure(http.StatusNotFound, "not_found", "Not found", c.path)
}

// nullable is a string that is written as null when empty.
type nullable string

func (n nullable) MarshalJSON() ([]byte, error) {
	if n == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(n))
}

// epoch returns t in fractional seconds.
func epoch(t time.Time) float64 { return float64(t.Unix()) + float64(t.Nanosecond())/1e9 }
