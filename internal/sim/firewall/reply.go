package firewall

import (
	"net/http"
	"strings"
)

// OPNsense spells the JSON type in two ways, by the layer that answers.
const (
	typeJSON      = "application/json; charset=UTF-8"
	typeErrorJSON = "application/json;charset=utf-8"
	typeHTML      = "text/html; charset=UTF-8"
)

type reply struct {
	status      int
	contentType string
	location    string
	json        any    // the body, unless nil
	text        string // the body otherwise
}

func (r reply) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", r.contentType)
	if r.location != "" {
		w.Header().Set("Location", r.location)
	}
	body := []byte(r.text)
	if r.json != nil {
		body = appendJSON(nil, r.json)
	}
	w.WriteHeader(r.status)
	_, _ = w.Write(body) // a client that has gone is not the firewall's concern
}

// answer is a 200, which says nothing about whether the call did anything.
func answer(body any) reply { return reply{status: http.StatusOK, contentType: typeJSON, json: body} }

func result(word string, more ...member) reply {
	return answer(append(object{{"result", word}}, more...))
}

func status(word string, more ...member) reply {
	return answer(append(object{{"status", word}}, more...))
}

// nothing is [], which stands for a missing item as well as for an empty one.
func nothing() reply { return answer(object{}) }

// page is a 200 that is not JSON. An empty one comes from an action that returned no value.
func page(html string) reply { return reply{status: http.StatusOK, contentType: typeHTML, text: html} }

// rejection comes from the checks that run before any controller.
func rejection(code int, message string) reply {
	return reply{status: code, contentType: typeJSON, json: object{{"status", code}, {"message", message}}}
}

func exception(code int, message string, more ...member) reply {
	message = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(message)
	return reply{status: code, contentType: typeErrorJSON, json: append(object{{"errorMessage", message}}, more...)}
}

const unexpected = "Unexpected error, check log for details"

// crash is an uncaught PHP exception.
func crash() reply { return exception(http.StatusInternalServerError, unexpected) }

// The levels of a refusal.
const (
	levelError   = "error"
	levelWarning = "warning"
)

// refusal is a deliberate 500. 26.7 gives it a level, and loses the text of a warning.
func (s *Server) refusal(level, title, message string) reply {
	more := object{{"errorTitle", title}}
	if s.since(R267) {
		more = more.with("errorLevel", level)
		if level == levelWarning {
			message = unexpected
		}
	}
	return exception(http.StatusInternalServerError, message, more...)
}
