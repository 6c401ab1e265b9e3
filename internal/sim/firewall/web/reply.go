package web

import (
	"net/http"
	"strings"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
)

// OPNsense spells the JSON type in two ways, by the layer that answers.
const (
	typeJSON      = "application/json; charset=UTF-8"
	typeErrorJSON = "application/json;charset=utf-8"
	TypeHTML      = "text/html; charset=UTF-8"
)

// A Reply is an answer that can be written without holding the server's lock.
type Reply struct {
	Code        int
	ContentType string
	Location    string
	body        any    // the body, unless nil
	Text        string // the body otherwise
}

func (r Reply) Write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", r.ContentType)
	if r.Location != "" {
		w.Header().Set("Location", r.Location)
	}
	body := []byte(r.Text)
	if r.body != nil {
		body = php.AppendJSON(nil, r.body)
	}
	w.WriteHeader(r.Code)
	_, _ = w.Write(body) // a client that has gone is not the firewall's concern
}

// Answer is a 200 with a JSON body. OPNsense sends that for most failures too.
func Answer(body any) Reply { return Reply{Code: http.StatusOK, ContentType: typeJSON, body: body} }

// Result answers with an object whose "result" is the word.
func Result(word string, more ...php.Member) Reply {
	return Answer(append(php.Object{{"result", word}}, more...))
}

// Status answers with an object whose "status" is the word.
func Status(word string, more ...php.Member) Reply {
	return Answer(append(php.Object{{"status", word}}, more...))
}

// Nothing is [], which stands for a missing item as well as for an empty one.
func Nothing() Reply { return Answer(php.Object{}) }

// Page is a 200 that is not JSON. An empty one comes from an action that returned no value.
func Page(html string) Reply { return Reply{Code: http.StatusOK, ContentType: TypeHTML, Text: html} }

// Rejection comes from the checks that run before any controller.
func Rejection(code int, message string) Reply {
	return Reply{Code: code, ContentType: typeJSON, body: php.Object{{"status", code}, {"message", message}}}
}

// Exception is an error that a controller throws.
func Exception(code int, message string, more ...php.Member) Reply {
	message = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(message)
	return Reply{Code: code, ContentType: typeErrorJSON, body: append(php.Object{{"errorMessage", message}}, more...)}
}

// Unexpected is the message of an exception whose own text is withheld.
const Unexpected = "Unexpected error, check log for details"

// Crash is an uncaught PHP exception.
func Crash() Reply { return Exception(http.StatusInternalServerError, Unexpected) }

// WithUnknownMember adds a member to a reply that is a JSON object.
func WithUnknownMember(r Reply) Reply {
	if body, ok := r.body.(php.Object); ok && len(body) > 0 {
		r.body = body.With("served_by", "api2")
	}
	return r
}
