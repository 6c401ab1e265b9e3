package endurance

import (
	"bytes"
	"context"
	"io"
	"maps"
	"math"
	"net/http"
	"net/http/httptest"
	"strconv"
)

// A fault is what happens to a request instead of a proper answer.
type fault struct {
	name   string
	strike func(exchange)
	lasts  int    // for how many requests; 0 means one
	only   string // the kind of box that can have it, or ""
	// costly is for a fault that takes a second or 64 MB each time.
	costly bool
}

type exchange struct {
	*rig
	box *box
	w   http.ResponseWriter
	req *http.Request
}

// act lets the box carry the request out, and keeps its reply.
func (e exchange) act() *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	e.box.ServeHTTP(reply, e.req)
	return reply
}

// actLater leaves the request in the box's queue until the call has ended.
func (e exchange) actLater() {
	body, _ := io.ReadAll(e.req.Body)
	e.req = e.req.Clone(context.WithoutCancel(e.req.Context()))
	e.req.Body = io.NopCloser(bytes.NewReader(body))
	e.mu.Lock()
	defer e.mu.Unlock()
	e.delayed = append(e.delayed, func() { e.act() })
}

func (e exchange) drop() { panic(http.ErrAbortHandler) }

func (e exchange) proxyError(status int) {
	http.Error(e.w, "<html><h1>"+http.StatusText(status)+"</h1></html>", status)
}

// half sends the first half of the box's reply. Unless announced, nothing in
// HTTP shows that more was to come, as when a proxy's own connection broke.
func (e exchange) half(announced bool) {
	reply := e.act()
	maps.Copy(e.w.Header(), reply.Header())
	if e.w.Header().Del("Content-Length"); announced {
		e.w.Header().Set("Content-Length", strconv.Itoa(reply.Body.Len()))
	}
	e.w.WriteHeader(reply.Code)
	_, _ = e.w.Write(reply.Body.Bytes()[:reply.Body.Len()/2])
}

func (e exchange) endless() {
	e.act()
	for chunk, err := bytes.Repeat([]byte(`{"a":[1,`), 1<<17), error(nil); err == nil; {
		_, err = e.w.Write(chunk)
	}
}

const rotated = "another horse"

var faults = []fault{
	{name: "dropped before", strike: exchange.drop},
	{name: "dropped after", strike: func(e exchange) { e.act(); e.drop() }},
	{name: "dropped and done late", strike: func(e exchange) { e.actLater(); e.drop() }},
	{name: "502 before", strike: func(e exchange) { e.proxyError(http.StatusBadGateway) }},
	{name: "502 after", strike: func(e exchange) { e.act(); e.proxyError(http.StatusBadGateway) }},
	{name: "504 and done late", strike: func(e exchange) { e.actLater(); e.proxyError(http.StatusGatewayTimeout) }},
	{name: "truncated", strike: func(e exchange) { e.half(true) }},
	{name: "truncated unnoticed", strike: func(e exchange) { e.half(false) }},
	{name: "endless", strike: exchange.endless, costly: true},

	{name: "restart", only: pihole, strike: func(e exchange) { e.box.pihole.Restart(); e.box.ServeHTTP(e.w, e.req) }},
	{name: "restart that ends sessions", only: pihole, strike: func(e exchange) {
		e.act()
		e.box.pihole.Restart()
		e.box.pihole.EndSessions()
		e.drop()
	}},
	{name: "password rotated", only: pihole, strike: func(e exchange) {
		e.savePassword(e.box, rotated)
		e.box.pihole.SetPassword(rotated)
		e.box.ServeHTTP(e.w, e.req)
	}},
	{name: "password rotated behind our back", only: pihole, costly: true, strike: func(e exchange) {
		e.box.pihole.SetPassword(rotated)
		e.mu.Lock()
		e.delayed = append(e.delayed, func() { e.savePassword(e.box, rotated) })
		e.mu.Unlock()
		e.box.ServeHTTP(e.w, e.req)
	}},

	{name: "restart", only: opnsense, lasts: 3, strike: exchange.drop},
	{name: "key revoked", only: opnsense, lasts: math.MaxInt, strike: func(e exchange) {
		e.req.SetBasicAuth("revoked", "revoked")
		e.box.ServeHTTP(e.w, e.req)
	}},
}
