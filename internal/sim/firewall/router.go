package firewall

import (
	"net/http"
	"strings"
)

type handler func(*call) reply

type route struct {
	required int // path parameters
	serve    handler
}

// anyAction stands for the action in a controller that takes every name.
const anyAction = "{action}"

// handle adds a route for "module/controller/action", followed by a segment such
// as {uuid} for each parameter that is required.
func (s *Server) handle(pattern string, serve handler) {
	segments := strings.Split(pattern, "/")
	s.routes[routeKey(segments[0], segments[1], segments[2])] = route{len(segments) - 3, serve}
}

// routeKey folds the spellings that reach one action. The controller is a file's
// name, so its case counts.
func routeKey(module, controller, action string) string {
	return strings.ToLower(camel(module)) + "/" + camel(controller) + "/" + strings.ToLower(camel(action))
}

func camel(name string) string {
	var out strings.Builder
	for word := range strings.SplitSeq(name, "_") {
		if word != "" {
			out.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	return out.String()
}

// dispatch checks the route, the credentials, the privileges and the body, in
// that order. It neither decodes the path nor resolves its dot segments.
func (s *Server) dispatch(c *call) reply {
	segments := strings.FieldsFunc(c.path, func(r rune) bool { return r == '/' })
	if len(segments) == 0 || segments[0] != "api" {
		return page("<!doctype html><html><head><title>Login | OPNsense</title></head><body></body></html>")
	}
	serve := s.route(c, segments[1:])
	switch {
	case serve == nil:
		return exception(http.StatusNotFound, "Endpoint not found")
	case c.http.Header.Get("Authorization") == "":
		return reply{status: http.StatusFound, contentType: typeHTML, location: "/?url=" + c.Target}
	case !s.authenticate(c):
		return rejection(http.StatusUnauthorized, "Authentication Failed")
	case !s.allows(c):
		return rejection(http.StatusForbidden, "Forbidden")
	case c.isJSON() && c.Body == "":
		return rejection(http.StatusBadRequest, "Invalid JSON syntax")
	}
	return serve(c)
}

// route fills in the call's action and parameters, and returns nil if there is no such route.
func (s *Server) route(c *call, segments []string) handler {
	if len(segments) < 3 {
		return nil
	}
	c.action, c.params = segments[2], segments[3:]
	for _, action := range []string{c.action, anyAction} {
		if r, ok := s.routes[routeKey(segments[0], segments[1], action)]; ok {
			if len(c.params) < r.required {
				return nil
			}
			return r.serve
		}
	}
	return nil
}

// only serves one method. Each action has its own way to answer the others.
func only(method string, otherwise reply, serve handler) handler {
	return func(c *call) reply {
		if c.Method != method {
			return otherwise
		}
		return serve(c)
	}
}

func onlyGet(otherwise reply, serve handler) handler  { return only(http.MethodGet, otherwise, serve) }
func onlyPost(otherwise reply, serve handler) handler { return only(http.MethodPost, otherwise, serve) }

func always(r reply) handler { return func(*call) reply { return r } }
