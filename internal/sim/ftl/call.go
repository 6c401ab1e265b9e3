package ftl

import (
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
)

// maxBody is the size from which FTL drops a body and reports it as absent.
const maxBody = 65535

// A call is a request as FTL understands it.
type call struct {
	*http.Request
	respond http.Header // the headers of the reply
	target  string      // as sent
	path    string      // decoded once
	query   string      // not decoded
	raw     string      // the body as sent
	body    *node       // nil if absent, too large or malformed
	badJSON string      // the body from the point at which parsing failed

	item    string   // what follows the route's own path
	session *session // nil without a valid sid
}

func newCall(r *http.Request, respond http.Header) *call {
	c := &call{Request: r, respond: respond, target: r.RequestURI}
	if !strings.HasPrefix(c.target, "/") {
		c.target = r.URL.RequestURI()
	}
	path, query, _ := strings.Cut(c.target, "?")
	c.path, c.query = cString(unescape(path)), query
	if r.Body != nil {
		// A body that breaks off fails to parse, which is answer enough.
		raw, _ := io.ReadAll(io.LimitReader(r.Body, 16*maxBody))
		c.raw = string(raw)
	}
	if c.hasBody() {
		c.body, c.badJSON = parseJSON(c.raw)
	}
	return c
}

func (c *call) hasBody() bool { return c.raw != "" && len(c.raw) < maxBody }

// needBody returns the error for a missing or malformed body, or nil.
func (c *call) needBody() *reply {
	switch {
	case !c.hasBody():
		return badRequest("No request body data", "")
	case c.body == nil:
		return badRequest("Invalid request body data (no valid JSON), error at hint", c.badJSON)
	}
	return nil
}

func (c *call) remoteIP() string {
	host, _, err := net.SplitHostPort(c.RemoteAddr)
	if err != nil {
		return "127.0.0.1"
	}
	return host
}

func (c *call) param(name string) string { return formValue(c.query, name) }

// flag reads a boolean parameter. Anything but true or false is ignored.
func (c *call) flag(name string, fallback bool) bool {
	switch strings.ToLower(c.param(name)) {
	case "true":
		return true
	case "false":
		return false
	}
	return fallback
}

// number reads as much of a parameter as is a number, so 2027-01-03 is 2027.
func (c *call) number(name string) (float64, bool) {
	text := c.param(name)
	text = text[:len(text)-len(strings.TrimLeft(text, "+-.0123456789eE"))]
	for ; text != ""; text = text[:len(text)-1] {
		if n, err := strconv.ParseFloat(text, 64); err == nil {
			return n, true
		}
	}
	return 0, false
}

func (c *call) integer(name string, fallback int) int {
	if n, ok := c.number(name); ok && n > -1<<31 && n < 1<<31 {
		return int(n)
	}
	return fallback
}

// unsigned is integer for the parameters that ignore a negative value.
func (c *call) unsigned(name string, fallback int) int {
	if n := c.integer(name, -1); n >= 0 {
		return n
	}
	return fallback
}

// formValue returns the first value of a name, which may be in any case.
func formValue(form, name string) string {
	for pair := range strings.SplitSeq(form, "&") {
		if key, value, ok := strings.Cut(pair, "="); ok && strings.EqualFold(key, name) {
			return unescape(value)
		}
	}
	return ""
}

// unescape decodes as a form does, even in a path: a plus sign is a space. A
// stray percent sign is kept.
func unescape(s string) string {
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
