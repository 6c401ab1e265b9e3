package wire_test

import (
	"fmt"
	"net"
	"net/http"
	"runtime"
	"testing"

	"github.com/homenetmcp/homenet-mcp/generated/pihole"
	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/test/ftltest"
	"github.com/homenetmcp/homenet-mcp/overrides/pihole/wire"
)

// Whether the stall is gone is a timing, which make bench
// measures. This checks that a connection is reused only with prompt ACKs.
func TestConnectionsAreReusedOnlyWithPromptAcks(t *testing.T) {
	b := ftltest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.RemoteAddr) }))
	connections := func(promptAcks func(net.Conn) net.Conn) int {
		w, peers := wire.WithAcks(b.Options().Endpoint, promptAcks), map[string]bool{}
		for range 3 {
			reply, err := w.Do(b.Ctx, &rest.Request{Op: pihole.OpGetSummary})
			b.Must(err)
			peers[string(reply.Body)] = true
		}
		return len(peers)
	}
	ftltest.Equal(t, "connections without them", connections(nil), 3)
	if runtime.GOOS == "linux" {
		ftltest.Equal(t, "connections with them", connections(wire.QuickAck), 1)
	}
}
