package server

import (
	"net/http"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
)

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
