// Package quirktest holds what the tests of OPNsense's quirks share.
package quirktest

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
)

// Serve returns the endpoint of a handler, and a context that permits everything.
func Serve(t *testing.T, h http.Handler) (rest.Endpoint, context.Context) {
	srv := httptest.NewServer(h)
	t.Cleanup(srv.Close)
	u := &url.URL{Scheme: "http", Host: srv.Listener.Addr().String()}
	ctx := rest.WithPermit(t.Context(), rest.Permit{Uses: opnsense.Operations, Write: true})
	return rest.Endpoint{Box: "OPNsense", Env: "OPNSENSE", URL: u, Timeout: 5 * time.Second}, ctx
}

// Answering gives every request the same reply.
func Answering(status int, body string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	})
}

// Fails checks that an error holds want, or that there is none if want is empty.
func Fails(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("error = %v, want %q", err, want)
	}
}

// Equal checks that two values are the same.
func Equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
