// Package web reads requests, routes them, and writes replies and grids as OPNsense's web framework does.
package web

import (
	"cmp"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/sim/firewall/php"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// A Call is a request on its way through the router and a controller.
type Call struct {
	Method, Target, ContentType, Body string // as they arrived

	HTTP   *http.Request
	Path   string       // Target without query and fragment
	Query  url.Values   // decoded, unlike the path
	post   gjson.Result // the body of a POST, if its type is one that is parsed
	Action string       // as sent
	Params []string     // the segments after the action

	User     string // once authenticated
	ReadOnly bool   // the user may not save
}

const maxBody = 8 << 20

// NewCall reads a request and its body.
func NewCall(r *http.Request) *Call {
	c := &Call{HTTP: r, Method: r.Method, Target: cmp.Or(r.RequestURI, r.URL.RequestURI()), ContentType: r.Header.Get("Content-Type")}
	if r.Body != nil {
		body, _ := io.ReadAll(io.LimitReader(r.Body, maxBody)) // one cut short is malformed
		c.Body = string(body)
	}
	target, _, _ := strings.Cut(c.Target, "#")
	path, query, _ := strings.Cut(target, "?")
	c.Path = path
	c.Query, _ = url.ParseQuery(query) // PHP keeps the pairs that it can read

	switch {
	case c.Method != http.MethodPost:
	case c.IsJSON() && gjson.Valid(c.Body):
		c.post = gjson.Parse(c.Body)
	case strings.HasPrefix(c.ContentType, "application/x-www-form-urlencoded"):
		c.post = parseForm(c.Body)
	}
	return c
}

// parseForm reads a[b]=c as {"a":{"b":"c"}}.
func parseForm(body string) gjson.Result {
	values, _ := url.ParseQuery(body)
	var form php.Object
	for name := range values {
		form = form.WithPath(strings.Split(strings.ReplaceAll(name, "]", ""), "["), values.Get(name))
	}
	return gjson.ParseBytes(php.AppendJSON(nil, form))
}

// IsJSON reports whether the content type is one of the two that OPNsense takes for JSON.
func (c *Call) IsJSON() bool {
	name := strings.ToLower(strings.ReplaceAll(c.ContentType, " ", ""))
	return name == "application/json" || name == "application/json;charset=utf-8"
}

// Param returns a path parameter, or "" if there are not that many.
func (c *Call) Param(i int) string {
	if i < len(c.Params) {
		return c.Params[i]
	}
	return ""
}

// Posted looks for a value in the body only.
func (c *Call) Posted(name string) gjson.Result { return c.post.Get(name) }

// Given looks for a value in the body and then in the query string.
func (c *Call) Given(name string) gjson.Result {
	if value := c.Posted(name); value.Exists() || !c.Query.Has(name) {
		return value
	}
	return gjson.Result{Type: gjson.String, Str: c.Query.Get(name)}
}

// List reads a given value that is an array or has commas.
func (c *Call) List(name string) []string {
	return php.Split(strings.Join(slice.Each(c.Given(name).Array(), gjson.Result.String), ","), ",")
}

// Author is how the configuration's history names the caller.
func (c *Call) Author() string {
	host, _, _ := net.SplitHostPort(c.HTTP.RemoteAddr)
	return c.User + "@" + cmp.Or(host, "127.0.0.1")
}

// Change is how the configuration's history describes the call.
func (c *Call) Change() string { return c.Path + " made changes" }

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
