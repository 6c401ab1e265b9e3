package firewall

import (
	"cmp"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"
)

// A call is a request on its way through the router and a controller.
type call struct {
	Request
	http   *http.Request
	path   string       // Target without query and fragment
	query  url.Values   // decoded, unlike the path
	post   gjson.Result // the body of a POST, if its type is one that is parsed
	action string       // as sent
	params []string     // the segments after the action
	user   User
}

const maxBody = 8 << 20

func newCall(r *http.Request) *call {
	c := &call{http: r}
	c.Method = r.Method
	c.Target = cmp.Or(r.RequestURI, r.URL.RequestURI())
	c.ContentType = r.Header.Get("Content-Type")
	if r.Body != nil {
		body, _ := io.ReadAll(io.LimitReader(r.Body, maxBody)) // one cut short is malformed
		c.Body = string(body)
	}
	target, _, _ := strings.Cut(c.Target, "#")
	path, query, _ := strings.Cut(target, "?")
	c.path = path
	c.query, _ = url.ParseQuery(query) // PHP keeps the pairs that it can read

	switch {
	case !c.isPost():
	case c.isJSON() && gjson.Valid(c.Body):
		c.post = gjson.Parse(c.Body)
	case strings.HasPrefix(c.ContentType, "application/x-www-form-urlencoded"):
		c.post = parseForm(c.Body)
	}
	return c
}

// parseForm reads a[b]=c as {"a":{"b":"c"}}.
func parseForm(body string) gjson.Result {
	values, _ := url.ParseQuery(body)
	var form object
	for name := range values {
		form = form.withPath(strings.Split(strings.ReplaceAll(name, "]", ""), "["), values.Get(name))
	}
	return gjson.ParseBytes(appendJSON(nil, form))
}

func (c *call) isPost() bool { return c.Method == http.MethodPost }

func (c *call) isJSON() bool {
	name := strings.ToLower(strings.ReplaceAll(c.ContentType, " ", ""))
	return name == "application/json" || name == "application/json;charset=utf-8"
}

// param returns a path parameter, or "" if there are not that many.
func (c *call) param(i int) string {
	if i < len(c.params) {
		return c.params[i]
	}
	return ""
}

// posted looks for a value in the body only.
func (c *call) posted(name string) gjson.Result { return c.post.Get(name) }

// given looks for a value in the body and then in the query string.
func (c *call) given(name string) gjson.Result {
	if value := c.posted(name); value.Exists() || !c.query.Has(name) {
		return value
	}
	return gjson.Result{Type: gjson.String, Str: c.query.Get(name)}
}

// list reads a given value that is an array or has commas.
func (c *call) list(name string) []string {
	return split(strings.Join(each(c.given(name).Array(), gjson.Result.String), ","), ",")
}

// author is how the configuration's history names the caller.
func (c *call) author() string {
	host, _, _ := net.SplitHostPort(c.http.RemoteAddr)
	return c.user.Name + "@" + cmp.Or(host, "127.0.0.1")
}

// change is how the configuration's history describes the call.
func (c *call) change() string { return c.path + " made changes" }
