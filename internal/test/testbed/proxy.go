package testbed

import (
	"net/http"
	"net/url"
	"path"
)

// DecodePath treats a request's path as nginx does when proxy_pass ends in a slash. It
// decodes the path, merges its slashes, and escapes again only what a path cannot hold.
// It has the form of a test's proxy, and never answers itself.
func DecodePath(_ http.ResponseWriter, r *http.Request) (answered bool) {
	r.URL = &url.URL{Path: path.Clean(r.URL.Path), RawQuery: r.URL.RawQuery}
	r.RequestURI = r.URL.RequestURI()
	return false
}
