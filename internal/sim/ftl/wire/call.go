// Package wire reads requests and writes replies as FTL's web server and JSON parser do.
package wire

import (
	"cmp"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// maxBody is the size from which FTL drops a body and reports it as absent.
const maxBody = 65535

// A Call is a request as FTL understands it.
type Call struct {
	*http.Request
	Respond http.Header  // the headers of the reply
	Target  string       // as sent
	Path    string       // decoded once
	Query   string       // not decoded
	Raw     string       // the body as sent
	JSON    gjson.Result // absent if too large or malformed
	badJSON string       // the body from the point at which parsing failed

	Route string // the path of the route that matched
	Item  string // what follows that path
}

// NewCall reads a request and its body.
func NewCall(r *http.Request, respond http.Header) *Call {
	c := &Call{Request: r, Respond: respond, Target: r.RequestURI}
	if !strings.HasPrefix(c.Target, "/") {
		c.Target = r.URL.RequestURI()
	}
	path, query, _ := strings.Cut(c.Target, "?")
	c.Path, c.Query = cString(Unescape(path)), query
	if r.Body != nil {
		// A body that breaks off fails to parse, which is answer enough.
		raw, _ := io.ReadAll(io.LimitReader(r.Body, 16*maxBody))
		c.Raw = string(raw)
	}
	if c.hasBody() {
		c.JSON, c.badJSON = parseJSON(c.Raw)
	}
	return c
}

func (c *Call) hasBody() bool { return c.Raw != "" && len(c.Raw) < maxBody }

// NeedBody returns the error for a missing or malformed body, or nil.
func (c *Call) NeedBody() *Reply {
	switch {
	case !c.hasBody():
		return BadRequest("No request body data", "")
	case !c.JSON.Exists():
		return BadRequest("Invalid request body data (no valid JSON), error at hint", c.badJSON)
	}
	return nil
}

// RemoteIP returns the client's address.
func (c *Call) RemoteIP() string {
	host, _, _ := net.SplitHostPort(c.RemoteAddr)
	return cmp.Or(host, "127.0.0.1")
}

// Param returns a parameter of the query string, or "".
func (c *Call) Param(name string) string { return formValue(c.Query, name) }

// Flag reads a boolean parameter. Anything but true or false is ignored.
func (c *Call) Flag(name string, fallback bool) bool {
	switch strings.ToLower(c.Param(name)) {
	case "true":
		return true
	case "false":
		return false
	}
	return fallback
}

// Number reads as much of a parameter as is a number, so 2027-01-03 is 2027.
func (c *Call) Number(name string) (float64, bool) {
	text := c.Param(name)
	text = text[:len(text)-len(strings.TrimLeft(text, "+-.0123456789eE"))]
	for ; text != ""; text = text[:len(text)-1] {
		if n, err := strconv.ParseFloat(text, 64); err == nil {
			return n, true
		}
	}
	return 0, false
}

// Integer reads a parameter that fits 32 bits, and ignores any other.
func (c *Call) Integer(name string, fallback int) int {
	if n, ok := c.Number(name); ok && n > -1<<31 && n < 1<<31 {
		return int(n)
	}
	return fallback
}

// Unsigned is integer for the parameters that ignore a negative value.
func (c *Call) Unsigned(name string, fallback int) int {
	if n := c.Integer(name, -1); n >= 0 {
		return n
	}
	return fallback
}

// formValue returns the first value of a name, which may be in any case.
func formValue(form, name string) string {
	for pair := range strings.SplitSeq(form, "&") {
		if key, value, ok := strings.Cut(pair, "="); ok && strings.EqualFold(key, name) {
			return Unescape(value)
		}
	}
	return ""
}

// Unescape decodes as a form does, even in a path: a plus sign is a space. A
// stray percent sign is kept.
func Unescape(s string) string {
	var out strings.Builder
	for i := 0; i < len(s); i++ {
		b := s[i]
		if b == '+' {
			b = ' '
		} else if b == '%' && i+2 < len(s) {
			if n, err := strconv.ParseUint(s[i+1:i+3], 16, 8); err == nil {
				b = byte(n)
				i += 2
			}
		}
		out.WriteByte(b)
	}
	return out.String()
}

// cString cuts s where C would see it end.
func cString(s string) string {
	s, _, _ = strings.Cut(s, "\x00")
	return s
}

// Segments splits the item at its slashes.
func (c *Call) Segments() []string {
	return strings.FieldsFunc(c.Item, func(r rune) bool { return r == '/' })
}

// SID looks in the body first, read as a form whatever it is. So "&sid=" inside
// a JSON string hides the valid sid in the headers.
func (c *Call) SID() (sid string, fromCookie bool) {
	if c.hasBody() {
		sid = cmp.Or(formValue(c.Raw, "sid"), Text(AnyCase(c.JSON, "sid")))
	}
	if sid = cmp.Or(sid, c.Header.Get("Sid"), c.Header.Get("X-Ftl-Sid")); sid != "" {
		return sid, false
	}
	if cookie, err := c.Cookie("sid"); err == nil {
		return cookie.Value, true
	}
	return c.Param("sid"), false
}

// CutSegments removes whole leading segments from a path.
func CutSegments(path, prefix string) (rest string, found bool) {
	rest, found = strings.CutPrefix(path, prefix)
	if !found || rest != "" && rest[0] != '/' {
		return path, false
	}
	return strings.TrimPrefix(rest, "/"), true
}
