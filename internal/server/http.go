package server

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// HTTP says how to serve streamable HTTP.
type HTTP struct {
	Path  string
	Token string // when set, every request must bear it
}

// Loopback reports whether a host, with or without a port, is this machine alone.
func Loopback(host string) bool {
	if bare, _, err := net.SplitHostPort(host); err == nil {
		host = bare
	}
	ip, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// Handler serves s without sessions and with plain JSON replies, which any proxy passes.
func (h HTTP) Handler(s *mcp.Server) http.Handler {
	s.AddReceivingMiddleware(endWithRequest)
	protocol := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return s }, &mcp.StreamableHTTPOptions{
		Stateless:                    true,
		JSONResponse:                 true,
		MaxRequestBodyBytes:          MaxMessage,
		PropagateRequestCancellation: true,
		DisableLocalhostProtection:   true, // done below, where a token can vouch for a proxy
	})
	guarded := http.NewCrossOriginProtection().Handler(limitBatches(protocol))
	want := sha256.Sum256([]byte(h.Token))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		got := sha256.Sum256([]byte(strings.TrimSpace(token)))
		switch {
		case h.Token != "" && (!strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare(got[:], want[:]) != 1):
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "send the token of HOMENET_HTTP_TOKEN_FILE as Authorization: Bearer", http.StatusUnauthorized)
		case h.Token == "" && !Loopback(r.Host):
			// A web page can point its own name at 127.0.0.1, and so can a proxy that exposes us.
			http.Error(w, "a Host other than localhost needs a token: set HOMENET_HTTP_TOKEN_FILE", http.StatusForbidden)
		case strings.TrimSuffix(r.URL.Path, "/") != strings.TrimSuffix(h.Path, "/"):
			http.Error(w, "MCP is served at "+h.Path, http.StatusNotFound)
		default:
			guarded.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), requestKey{}, r.Context())))
		}
	})
}

type requestKey struct{}

// endWithRequest cancels a call whose client has hung up. The SDK does that only
// for the newest protocol, but without sessions no reply can follow in any, and
// abandoned calls would hold all the connections to a slow box.
func endWithRequest(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
		if request, ok := ctx.Value(requestKey{}).(context.Context); ok {
			var cancel context.CancelFunc
			ctx, cancel = context.WithCancel(ctx)
			defer cancel()
			defer context.AfterFunc(request, cancel)()
		}
		return next(ctx, method, req)
	}
}

// Serve serves until ctx ends, and then lets the calls under way finish.
func (h HTTP) Serve(ctx context.Context, listener net.Listener, s *mcp.Server) error {
	srv := &http.Server{Handler: h.Handler(s), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	failed := make(chan error, 1)
	go func() { failed <- srv.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	const grace = 2 * time.Minute // a write that restarts FTL can take most of it
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	return srv.Shutdown(ctx)
}
