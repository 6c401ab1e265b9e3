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
	c := &Call{HTTP: r}
	c.Method = r.Method
	c.Target = cmp.Or(r.RequestURI, r.URL.RequestURI())
	c.ContentType = r.Header.Get("Content-Type")
	if r.Body != nil {
		body, _ := io.ReadAll(io.LimitReader(r.Body, maxBody)) // one cut short is malformed
		c.Body = string(body)
	}
	target, _, _ := strings.Cut(c.Target, "#")
	path, query, _ := strings.Cut(target, "?")
	c.Path = path
	c.Query, _ = url.ParseQuery(query) // PHP keeps the pairs that it can read

	switch {
	case !c.isPost():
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

func (c *Call) isPost() bool { return c.Method == http.MethodPost }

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
