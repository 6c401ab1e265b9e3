package testbed

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
)

// A Proxy sees each request before a box does, and reports whether it has answered it.
type Proxy = func(http.ResponseWriter, *http.Request) bool

// ServeBehind is [Serve] for a box with a proxy in front of it.
func ServeBehind(t testing.TB, proxy Proxy, box http.Handler) string {
	return Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !proxy(w, r) {
			box.ServeHTTP(w, r)
		}
	}))
}

// Answer returns a Proxy that gives one reply to the requests for a path, or for any path below one that ends in a slash.
func Answer(path string, status int, body string) Proxy {
	return func(w http.ResponseWriter, r *http.Request) bool {
		matches := r.URL.Path == path || strings.HasSuffix(path, "/") && strings.HasPrefix(r.URL.Path, path)
		if matches {
			w.WriteHeader(status)
			fmt.Fprint(w, body)
		}
		return matches
	}
}

// DecodePath treats a request's path as nginx does when proxy_pass ends in a slash. It
// decodes the path, merges its slashes, and escapes again only what a path cannot hold.
// It is a [Proxy] that never answers itself.
func DecodePath(_ http.ResponseWriter, r *http.Request) (answered bool) {
	r.URL = &url.URL{Path: path.Clean(r.URL.Path), RawQuery: r.URL.RawQuery}
	r.RequestURI = r.URL.RequestURI()
	return false
}
