package web

import (
	"net/http"
	"strings"
)

// A Handler answers one action.
type Handler func(*Call) Reply

// A Router holds the handler of each action.
type Router map[string]route

type route struct {
	required int // path parameters
	serve    Handler
}

// AnyAction stands for the action in a controller that takes every name.
const AnyAction = "{action}"

// Handle adds a route for "module/controller/action", followed by a segment such
// as {uuid} for each parameter that is required.
func (rt Router) Handle(pattern string, serve Handler) {
	segments := strings.Split(pattern, "/")
	rt[routeKey(segments[0], segments[1], segments[2])] = route{len(segments) - 3, serve}
}

// HandleIfNew is like Handle, but keeps a route that is already there.
func (rt Router) HandleIfNew(pattern string, serve Handler) {
	segments := strings.Split(pattern, "/")
	if _, served := rt[routeKey(segments[0], segments[1], segments[2])]; !served {
		rt.Handle(pattern, serve)
	}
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

// Find fills in the call's action and parameters, and returns nil if there is no such route.
func (rt Router) Find(c *Call, segments []string) Handler {
	if len(segments) < 3 {
		return nil
	}
	c.Action, c.Params = segments[2], segments[3:]
	for _, action := range []string{c.Action, AnyAction} {
		if r, ok := rt[routeKey(segments[0], segments[1], action)]; ok {
			if len(c.Params) < r.required {
				return nil
			}
			return r.serve
		}
	}
	return nil
}

// only serves one method. Each action has its own way to answer the others.
func only(method string, otherwise Reply, serve Handler) Handler {
	return func(c *Call) Reply {
		if c.Method != method {
			return otherwise
		}
		return serve(c)
	}
}

// OnlyGet serves GET, and gives any other method the fixed reply.
func OnlyGet(otherwise Reply, serve Handler) Handler { return only(http.MethodGet, otherwise, serve) }

// OnlyPost serves POST, and gives any other method the fixed reply.
func OnlyPost(otherwise Reply, serve Handler) Handler { return only(http.MethodPost, otherwise, serve) }

// Always gives every call the same reply.
func Always(r Reply) Handler { return func(*Call) Reply { return r } }
