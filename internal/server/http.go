package server

import (
	"bytes"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
)

// HTTP says how to serve streamable HTTP.
type HTTP struct {
	Path  string
	Token string // when set, every request must bear it
	// Sessions gives a session to the older clients that need one to ask a person.
	Sessions bool
}

// Loopback reports whether a host, with or without a port, is this machine alone.
func Loopback(host string) bool {
	if bare, _, err := net.SplitHostPort(host); err == nil {
		host = bare
	}
	ip, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// Handler serves s without sessions and with plain JSON replies, which any proxy passes, wherever it can.
func (h HTTP) Handler(s *mcp.Server) http.Handler {
	s.AddReceivingMiddleware(endWithRequest)
	protocol := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return s }, &mcp.StreamableHTTPOptions{
		Stateless:                    true,
		JSONResponse:                 true,
		MaxRequestBodyBytes:          MaxMessage,
		PropagateRequestCancellation: true,
		DisableLocalhostProtection:   true, // the Host header is checked below, where a request with a token may come through a proxy
	})
	sessions := sessionHandler(s)
	guarded := http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body := peek(r)
		switch _, err := batchItems(body); {
		case err != nil: // the SDK would take a batch of any length
			http.Error(w, err.Error(), http.StatusRequestEntityTooLarge)
		case h.Sessions && needsSession(r, body):
			sessions.ServeHTTP(w, r)
		default:
			protocol.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), requestKey{}, r.Context())))
		}
	}))
	base := strings.TrimSuffix(h.Path, "/")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// For a client that cannot send a header, the token follows the path.
		last, below := strings.CutPrefix(r.URL.Path, base+"/")
		inPath := below && (h.isToken(last) || h.isToken(strings.TrimSuffix(last, "/")))
		scheme, bearer, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		inHeader := strings.EqualFold(scheme, "Bearer") && h.isToken(strings.TrimSpace(bearer))
		switch {
		case h.Token != "" && !inHeader && !inPath:
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "send the token as Authorization: Bearer, or add it to the path as a last segment. `homenet-mcp doctor` names its file", http.StatusUnauthorized)
		case h.Token == "" && !Loopback(r.Host):
			// A web page can point its own name at 127.0.0.1, and so can a proxy that exposes us.
			http.Error(w, "a Host other than localhost needs a token: set HOMENET_HTTP_AUTH=token", http.StatusForbidden)
		case !inPath && strings.TrimSuffix(r.URL.Path, "/") != base:
			http.Error(w, "MCP is served at "+h.Path, http.StatusNotFound)
		default:
			guarded.ServeHTTP(w, r)
		}
	})
}

// isToken compares in constant time.
func (h HTTP) isToken(text string) bool {
	got, want := sha256.Sum256([]byte(text)), sha256.Sum256([]byte(h.Token))
	return h.Token != "" && subtle.ConstantTimeCompare(got[:], want[:]) == 1
}

// peek returns a request's body, and leaves it to be read again.
func peek(r *http.Request) []byte {
	var head bytes.Buffer
	_, _ = head.ReadFrom(io.LimitReader(r.Body, MaxMessage+1)) // the SDK meets the same error, or its own limit
	r.Body = io.NopCloser(io.MultiReader(bytes.NewReader(head.Bytes()), r.Body))
	return head.Bytes()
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

// Before the protocol's revision of July 2026, a question is a request from the server, sent in the middle of its
// reply. That takes a session and an event stream. Only the clients that say they can ask a person get those.

// sessionLife is how long an idle session is kept. A client that comes back later shakes hands again.
const sessionLife = 7 * 24 * time.Hour

func sessionHandler(s *mcp.Server) http.Handler {
	return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return s }, &mcp.StreamableHTTPOptions{
		SessionTimeout:             sessionLife,
		MaxRequestBodyBytes:        MaxMessage,
		DisableLocalhostProtection: true, // see [HTTP.Handler]
	})
}

// needsSession reports whether a request belongs to a session, or should open one.
// A GET never does: there is nothing to say between calls, and its open stream would hold up a shutdown.
func needsSession(r *http.Request, body []byte) bool {
	if r.Method == http.MethodGet || r.Header.Get("Mcp-Protocol-Version") >= firstRetrying {
		return false
	}
	if r.Header.Get("Mcp-Session-Id") != "" {
		return true
	}
	return gjson.GetBytes(body, "method").Str == "initialize" && gjson.GetBytes(body, "params.capabilities.elicitation").IsObject()
}
